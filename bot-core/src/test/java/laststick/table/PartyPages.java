package laststick.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import laststick.features.party.TableParties;

/** Reads and presses a party's screens on an open page. */
public final class PartyPages {
    private PartyPages() {}

    /** The party that the page shows, started or not, or else an empty id. */
    public static String idOn(OpenPage page) {
        return signUp(page).map(PartyScreens.Signup::id).orElseGet(page::match);
    }

    public static Optional<TableParties.SignUp> signUpOn(OpenPage page) {
        return signUp(page).map(PartyScreens.Signup::party);
    }

    /** Does one of the sign-up's actions, and returns what the person was told. */
    public static String presses(OpenPage page, String action) {
        return page.taps("signup", idOn(page), action);
    }

    /** The whole of the first row that has any sticks. */
    public static String firstRow(OpenPage page) {
        List<Integer> rows = page.rows();
        int row = IntStream.range(0, rows.size())
                .filter(each -> rows.get(each) > 0)
                .findFirst()
                .orElseThrow();
        return (char) ('A' + row) + "" + rows.get(row);
    }

    private static Optional<PartyScreens.Signup> signUp(OpenPage page) {
        return page.latestOf(PartyScreens.Signup.class, PageMessages.Game.class, PageMessages.Home.class)
                .filter(PartyScreens.Signup.class::isInstance)
                .map(PartyScreens.Signup.class::cast);
    }
}
