package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Friend;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An open page keeps up with all of its person's matches and challenges. */
class LiveHomeTest extends GameTestBase {
    @BeforeEach
    void serveTheTable() {
        world.serveTable();
    }

    private static List<PageMessages.Entry> listOn(OpenPage page) {
        return page.latest(PageMessages.Home.class).orElseThrow().matches();
    }

    private static List<String> linesOn(OpenPage page) {
        return listOn(page).stream()
                .map(entry -> entry.title() + "|" + entry.score() + "|" + entry.awaits())
                .toList();
    }

    @Test
    void matchesAndChallengesComeAndGoWithTheMostUrgentFirst() {
        OpenPage home = OpenPage.at(world, ben, "");
        Message card = match("rows=1-2 pass=off");
        assertThat(linesOn(home)).containsExactly("Ada|0 – 0|nothing");

        play(card, "B2, A1");
        cleo.sends(group, "/challenge", ben);
        assertThat(linesOn(home)).containsExactly("Cleo||challenge", "Ada|0 – 1|turn");

        Message timed = match(ben, dirk, group, "fuse=30");
        assertThat(linesOn(home)).containsExactly("Dirk|0 – 0|turn", "Cleo||challenge", "Ada|0 – 1|turn");
        assertThat(listOn(home).get(0).leftMillis()).isBetween(25_000L, 30_000L);

        resign(dirk, timed);
        world.idle(Duration.ofMinutes(11));
        assertThat(linesOn(home)).containsExactly("Ada|0 – 1|turn");
    }

    @Test
    void aChallengeIsAcceptedOrDeclinedOnlyByWhomItNames() {
        OpenPage home = OpenPage.at(world, ben, "");
        Message declined = cleo.sends(
                group, "/challenge", new Friend.ByUsername(ben.person().username()));
        PageMessages.Entry first = listOn(home).get(0);
        assertThat(OpenPage.at(world, dirk, "").answers("accept", first)).contains("no longer open");
        assertThat(home.answers("decline", first)).isEmpty();
        assertThat(declined.text()).contains("declined");
        assertThat(listOn(home)).isEmpty();
        assertThat(home.answers("accept", first)).isEqualTo("That challenge is no longer open.");

        Message card = ada.sends(group, "/challenge starts=rival", ben);
        PageMessages.Entry second = listOn(home).get(0);
        assertThat(home.answers("accept", new PageMessages.Entry(second.id(), 7, "", "", "", "", null)))
                .contains("rules have just changed");
        assertThat(home.answers("accept", second)).isEmpty();
        home.does("take D7");
        assertThat(card.rows()).containsExactly(1, 3, 5, 0);
        assertThat(home.scene().caption().heading()).contains("Ada");
    }

    @Test
    void aTournamentsReadyWaitsAtHomeAndItsOnlookerIsNotToldToPressIt() {
        OpenPage home = OpenPage.at(world, ben, "");
        Message signUp = ada.sends(group, "/tournament");
        for (User user : List.of(ada, ben, cleo, dirk)) {
            user.follows(user.presses(signUp, "Join").link());
        }
        ada.presses(signUp, "Start");
        world.pass(30);

        PageMessages.Entry entry = listOn(home).get(0);
        assertThat(entry.awaits()).isEqualTo("ready");
        assertThat(entry.leftMillis()).isPositive();
        assertThat(OpenPage.anonymous(world, "en", entry.id()).scene().caption().notes())
                .noneMatch(note -> note.contains("Ready"));
        home.open(entry.id());
        assertThat(home.scene().caption().notes()).anyMatch(note -> note.contains("Press Ready"));
    }

    @Test
    void aPageAtAnotherMatchHearsOfANewOneOfOneAskedForAndOfARematch() {
        OpenPage page = OpenPage.at(world, zoe, againstBot(zoe, ""));
        Message card = match(yan, zoe, server, "");
        String id = OpenPage.idOn(card);
        assertThat(page.latest(PageMessages.Agenda.class).orElseThrow().matches())
                .anyMatch(entry -> entry.id().equals(id));

        zoe.presses(card, "Table");
        assertThat(page.latest(PageMessages.Suggestion.class)
                        .orElseThrow()
                        .match()
                        .id())
                .isEqualTo(id);

        resign(yan, card);
        yan.presses(card, "Rematch");
        assertThat(page.latest(PageMessages.Suggestion.class)
                        .orElseThrow()
                        .match()
                        .awaits())
                .isEqualTo("rematch");
        assertThat(page.match()).isNotEqualTo(id);
    }

    @Test
    void aRematchInABusyGroupKeepsItsOnlookersAndReportsItsResult() {
        IntStream.range(0, 3).forEach(each -> world.user(world.telegram, "Pat").sends(group, "/play easy starts=me"));
        OpenPage adas = OpenPage.at(world, ada, "");
        match("");
        world.pass(20);
        String id = listOn(adas).get(0).id();
        adas.open(id);
        OpenPage bens = OpenPage.at(world, ben, id);
        OpenPage cleos = OpenPage.at(world, cleo, id);
        for (OpenPage loser : List.of(adas, bens, adas)) {
            if (adas.offers().contains("ready")) {
                adas.does("ready");
                bens.does("ready");
            }
            loser.does("resign");
            world.pass(20);
            assertThat(world.latestIn(group).text()).contains(loser == adas ? "Ben wins" : "Ada wins");

            adas.does("rematch");
            bens.does("rematch");
            world.pass(20);
            assertThat(cleos.isClosed()).isFalse();
            assertThat(cleos.match()).isEqualTo(adas.match()).isNotEqualTo(id);
        }
    }

    @Test
    void refusalsNameThePagesOwnControls() {
        OpenPage page = OpenPage.at(world, ada, "");
        assertThat(page.start("bot", "rows=21")).contains("Up to three a turn").doesNotContain("=");
        assertThat(page.start("bot", "duel=on take=three")).contains("duel").doesNotContain("=");
        IntStream.range(0, 5).forEach(each -> page.start("bot", "starts=me"));
        assertThat(page.start("bot", "")).contains("limit").doesNotContain("/");
        assertThat(ada.sends("/play easy").text()).contains("/board");
    }
}
