package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import laststick.GameTestBase;
import laststick.features.rush.RushAtTable;
import laststick.platform.PageRequest;
import laststick.platform.Scene;
import laststick.rules.rush.Rush;
import org.junit.jupiter.api.Test;

/** Dares, Share and the puzzle's reminder at the table. */
class ComingBackTest extends GameTestBase {
    private RushAtTable.Result finish(OpenPage page, int right) {
        for (int answer = 0; answer < right + Rush.LIVES; answer++) {
            page.ask(new RushPage(world, page).answer(answer < right));
        }
        return page.latest(SoloScreens.Run.class).orElseThrow().progress().result();
    }

    @Test
    void aBestIsSharedAndDaredAndAVisitorIsToldHowToTakeItUp() {
        world.serveTable();
        OpenPage host = OpenPage.at(world, ada, "rush");
        host.ask(new RushPage(world, host).go());
        Scene first = new RushPage(world, host).scene().orElseThrow();
        RushAtTable.Result result = finish(host, 2);
        assertThat(result.mayDare()).isTrue();
        assertThat(OpenPage.at(world, ada, result.share())
                        .latest(ShareScreen.Share.class)
                        .orElseThrow()
                        .text())
                .contains("Ada", "2 solved", "https:");
        assertThat(OpenPage.at(world, ben, result.share()).latest(ShareScreen.Share.class))
                .isEmpty();

        host.ask(new PageRequest("dare", world.nextId(), first.id(), first.step() + 5, 0, "", 0, 0, "", Map.of()));
        SoloScreens.Dare dare = host.latest(SoloScreens.Dare.class).orElseThrow();
        assertThat(OpenPage.at(world, ben, dare.place()).latest(SoloScreens.Dare.class))
                .isEmpty();

        OpenPage visitor = OpenPage.inBrowser(world, "k".repeat(43), dare.link().address());
        Visits.Invited invited = visitor.latest(Visits.Invited.class).orElseThrow();
        assertThat(invited.refusal()).contains("Ada dares you", "account");
        assertThat(invited.code()).isEqualTo(dare.link().code());
        assertThat(visitor.visits("Vic")).contains("account");

        String secret = dare.link().address().replaceFirst(".*=", "");
        assertThat(OpenPage.at(world, ben, "visit-" + secret).latest(SoloScreens.Rush.class))
                .isPresent();
        OpenPage friend = OpenPage.at(world, yan, "join");
        friend.taps("join", "", dare.link().code());
        String id = friend.latest(SoloScreens.Rush.class).orElseThrow().intro().dare();
        friend.taps("rush", "", id);
        assertThat(new RushPage(world, friend).rows()).isEqualTo(first.rows());
        assertThat(finish(friend, 1).versus()).contains("Ada wins", "Yan · 1 solved");
        assertThat(friend.taps("rush", "", id)).contains("already");
        assertThat(world.latestIn(ada.direct()).text()).contains("Yan took up your dare");
        assertThat(world.messagesIn(yan.direct())).isEmpty();
    }

    @Test
    void theReminderIsSwitchedOnAndOff() {
        world.serveTable();
        OpenPage page = OpenPage.at(world, ada, "puzzle");
        assertThat(page.taps("remind", "", "start")).contains("one direct message");
        assertThat(page.latest(PuzzleScreen.Puzzle.class).orElseThrow().reminded())
                .isTrue();
        page.taps("remind", "", "stop");
        assertThat(page.latest(PuzzleScreen.Puzzle.class).orElseThrow().reminded())
                .isFalse();
    }

    @Test
    void someoneWithNoChatIsOfferedNeither() {
        world.serveTable();
        OpenPage page = OpenPage.local(world, "en");
        page.open("puzzle");
        assertThat(page.latest(PuzzleScreen.Puzzle.class).orElseThrow().reminded())
                .isNull();
        page.ask(new RushPage(world, page).go());
        assertThat(finish(page, 0).mayDare()).isFalse();
    }
}
