package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.features.review.MoveVerdict;
import laststick.platform.PageRequest;
import laststick.platform.Scene;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RecordTest extends GameTestBase {
    @BeforeEach
    void serve() {
        world.serveTable();
    }

    private RecordScreen.Summary recordOf(User user) {
        return looksAt(user, "record", RecordScreen.Summary.class);
    }

    private LeaderboardScreen.Leaderboard top(User user, String page) {
        String place = recordOf(user).groups().get(0).place().replace("-rating-", "-" + page + "-");
        return looksAt(user, place, LeaderboardScreen.Leaderboard.class);
    }

    private <T> T looksAt(User user, String place, Class<T> screen) {
        OpenPage page = OpenPage.at(world, user, place);
        page.leave();
        return page.latest(screen).orElseThrow();
    }

    private String retry(OpenPage page, int board, int move) {
        return page.ask(new PageRequest("retry", world.nextId(), page.match(), 0, 0, "", board, move, "", Map.of()));
    }

    @Test
    void itHasWhatStatsAndHistoryHave() {
        RecordScreen.Summary empty = recordOf(ada);
        assertThat(List.of(empty.results(), empty.lines(), empty.history(), empty.groups()))
                .allMatch(List::isEmpty);

        playOut(againstBot(ada, "rows=3-4-5 pass=off"), ada);
        world.pass(5);
        resign(ben, match(""));

        RecordScreen.Summary record = recordOf(ada);
        assertThat(record.results()).containsExactly(new RecordScreen.Against("Perfect", 1, 0));
        assertThat(ada.sends("/stats").text()).contains(record.coins() + " coins", "Win streak " + record.streak());
        assertThat(record.history())
                .extracting(RecordScreen.Finished::hasReview)
                .containsExactly(false, true);
        assertThat(ada.sends("/history").text())
                .containsSubsequence(record.history().stream()
                        .map(RecordScreen.Finished::outcome)
                        .toList());
    }

    @Test
    void aMatchThatWasFollowedByARematchIsStillReviewedAndRetried() {
        Message card = againstBot(ada, "rows=1-3 pass=off");
        play(card, "B2");
        ada.presses(card, card.takes().get(0));
        ada.presses(card, "Rematch");
        assertThat(card.result()).isEmpty();
        String place = recordOf(ada).history().get(0).place();
        assertThat(OpenPage.at(world, ben, place).denial()).contains("private");

        OpenPage page = OpenPage.at(world, ada, place);
        assertThat(page.scene().actions()).extracting(Scene.Action::code).containsExactly("review");
        page.does("review");
        assertThat(page.answer().review().get(0)).extracting(MoveVerdict::retry).containsExactly(true, false, false);
        for (int[] noSlip : new int[][] {{0, 1}, {0, 3}, {1, 0}, {-1, 0}, {0, -1}}) {
            assertThat(retry(page, noSlip[0], noSlip[1])).contains("no longer works");
        }

        RecordScreen.Summary before = recordOf(ada);
        assertThat(retry(page, 0, 0)).isEmpty();
        String opened = page.match();
        page.ask(page.lastRequest());
        assertThat(page.match()).isEqualTo(opened);
        assertThat(page.rows()).containsExactly(1, 3);
        page.does("take B3");
        assertThat(page.scene().winner()).isZero();
        assertThat(recordOf(ada)).usingRecursiveComparison().isEqualTo(before);
    }

    @Test
    void anOnlookerWhoIsNotSignedInHasNoRetryAndNoRecord() {
        Message card = match("rows=2 boards=1 pass=off");
        play(card, "A2");
        OpenPage page = OpenPage.anonymous(world, "en", OpenPage.idOn(card));
        page.does("review");
        assertThat(page.answer().review().get(0)).noneMatch(MoveVerdict::retry);
        assertThat(retry(page, 0, 0)).isNotEmpty();
        assertThat(page.open("record")).isNotEmpty();
        assertThat(world.rowsIn("matches")).isEqualTo(1);
    }

    @Test
    void aGroupIsKnownByItsPlayersAndShowsOnesPlaceBeyondTheTopTen() {
        for (int i = 0; i < 10; i++) {
            User winner = world.user(world.telegram, "Winner" + i);
            resign(ben, match(winner, ben, group, "starts=coin"));
            world.pass(1);
        }
        resign(ben, match(cleo, ben, world.group(world.telegram), "starts=coin"));
        assertThat(recordOf(ben).groups())
                .extracting(RecordScreen.Group::title)
                .containsExactly("Group with Cleo", "Group with Winner7, Winner8, Winner9");
        assertThat(top(ben, "rating").lines())
                .contains(
                        new LeaderboardScreen.Line(1, "Cleo", "1016 (1–0)", false),
                        new LeaderboardScreen.Line(2, "Ben", "984 (0–1)", true));

        world.pass(1);
        match(ada, ben, group, "");
        for (String page : List.of("rating", "month")) {
            assertThat(top(ben, page).ownPlace()).isEqualTo("11");
            assertThat(top(ben, page).lines()).noneMatch(line -> line.name().equals("Ben"));
            assertThat(top(ada, page).ownPlace()).isNull();
        }
    }

    @Test
    void everyPageGivesThePlaceThatItsListShows() {
        resign(ben, match("starts=coin"));
        for (User user : List.of(ben, ada)) {
            playOut(user.sends("/puzzle"), user);
            Message rush = user.sends("/rush");
            user.presses(rush, "Go");
            user.presses(rush, bestTake(rush));
            world.pass(100);
        }
        for (String page : List.of("rating", "month", "puzzle", "rush")) {
            for (User user : List.of(ada, ben)) {
                assertThat(top(user, page).lines())
                        .as(page)
                        .filteredOn(LeaderboardScreen.Line::own)
                        .extracting(LeaderboardScreen.Line::name)
                        .containsExactly(user.name());
            }
        }
    }

    @Test
    void onlyThoseWhomAGroupListsReadItAndHiddenNamesStayHidden() {
        resign(ben, match("starts=coin"));
        resign(dirk, match(cleo, dirk, group, "starts=coin"));
        String place = recordOf(ben).groups().get(0).place();
        ada.sends(group, "/settings bar", ben);
        ada.sends(group, "/settings hide", cleo);

        assertThat(recordOf(ben).groups()).isEmpty();
        for (User outsider : List.of(ben, zoe)) {
            assertThat(OpenPage.at(world, outsider, place).denial()).isNotEmpty();
        }
        assertThat(top(ada, "rating").tabs()).hasSize(7);
        for (String page : List.of("rating", "month", "puzzle", "rush", "parties", "champions")) {
            assertThat(top(ada, page).toString()).contains("Dirk", "🙈").doesNotContain("Ben", "Cleo", "/");
        }
    }
}
