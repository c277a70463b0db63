package laststick.features.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import org.junit.jupiter.api.Test;

/** A press names the real person, whom the platform may not know as an admin. So everything can be typed. */
class AnonymousAdminTest extends GameTestBase {
    private final User hidden =
            world.user(world.telegram, "Group").asAdmin(true).asAnonymous();

    @Test
    void aRefusedPressLeadsToWordsThatAllWork() {
        Message card = hidden.sends(group, "/settings");
        assertThat(refused(ben, card, "Admin")).contains("anonymous admin");

        String examples = card.text()
                .lines()
                .filter(line -> line.startsWith("boards=5"))
                .findFirst()
                .orElseThrow();
        for (String typed : examples.split(" ", -1)) {
            int before = world.messagesIn(group).size();
            hidden.sends(group, "/settings " + typed);
            assertThat(world.messagesIn(group).get(before).text()).startsWith("✅");
        }
    }

    @Test
    void aMatchIsEndedAndTheLeaderboardResetByTyping() {
        playOut(ratedMatch());
        Message card = match("");
        String words = hidden.sends(group, "/settings end")
                .text()
                .lines()
                .filter(line -> line.contains("Ada"))
                .findFirst()
                .orElseThrow()
                .split("  ", -1)[0];

        ben.sends(group, "/settings " + words);
        ben.sends(group, "/settings top reset");
        assertThat(card.takes()).isNotEmpty();
        assertThat(ben.sends(group, "/top").text()).contains("Ada");

        hidden.sends(group, "/settings " + words);
        hidden.sends(group, "/settings top reset");
        assertThat(card.text()).contains("An admin ended this match");
        assertThat(ben.sends(group, "/top").text()).contains("Nobody is rated");
    }

    @Test
    void aTournamentIsStartedAndEndedByTyping() {
        Message card = hidden.sends(group, "/tournament");
        Stream.of(ada, ben, cleo)
                .forEach(user -> user.follows(user.presses(card, "Join").link()));
        assertThat(ben.sends(group, "/tournament start").text()).contains("Only an admin");

        hidden.sends(group, "/tournament start");
        assertThat(card.text()).contains("Semi-finals");
        assertThat(ben.sends(group, "/tournament cancel").text()).contains("Only this group's admins");

        hidden.sends(group, "/tournament cancel");
        assertThat(card.text()).contains("ended early");
    }

    private Message ratedMatch() {
        return match("starts=coin boards=1");
    }

    @Test
    void whatNeedsNoAdminRightGoesOnWhenThePlatformWillNotSay() {
        ben.asAdmin(null);
        assertThat(ben.sends(group, "/settings").text()).contains("Best of 3", "could not check");
        assertThat(ben.sends(group, "/tournament").text()).contains("could not check");

        ada.sends(group, "/settings tournaments=on");
        Message card = ben.sends(group, "/tournament");
        assertThat(refused(cleo.asAdmin(null), card, "Cancel")).contains("could not check");
        ben.presses(card, "Cancel");
        assertThat(card.text()).contains("called off");
    }
}
