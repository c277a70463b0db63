package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Scene;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PuzzleAtTheTableTest extends GameTestBase {
    @BeforeEach
    void serve() {
        world.serveTable();
    }

    private OpenPage puzzleOf(User user) {
        OpenPage page = OpenPage.at(world, user, "");
        assertThat(page.taps("puzzle", "", "")).isEmpty();
        return page;
    }

    private static Position position(OpenPage page) {
        return Position.opening(new Rows(page.rows()), false);
    }

    private static void moveWell(OpenPage page) {
        Scene.Terms terms = page.scene().rules();
        Rules rules = new Rules(terms.lastWins(), terms.mostPerTurn() == 3);
        page.does("take " + Solver.bestMoves(position(page), rules).get(0).code());
    }

    private static void solve(OpenPage page) {
        while (page.scene().winner() == null) {
            moveWell(page);
        }
        assertThat(page.scene().winner()).isZero();
    }

    private PageMessages.Home homeOf(User user) {
        return OpenPage.at(world, user, "").latest(PageMessages.Home.class).orElseThrow();
    }

    @Test
    void aTryGoesOnInEitherPlaceAndThroughARestart() {
        Message card = ben.sends("/puzzle");
        OpenPage page = puzzleOf(ada);
        assertThat(page.rows()).isEqualTo(card.rows());
        assertThat(puzzleOf(ben).match()).isEqualTo(OpenPage.idOn(card));
        moveWell(page);
        assertThat(world.messagesIn(ada.direct())).isEmpty();
        assertThat(OpenPage.at(world, ben, page.match()).denial()).contains("private");

        world.restart();
        OpenPage again = puzzleOf(ada);
        assertThat(again.match()).isEqualTo(page.match());
        again.leave();
        assertThat(ada.sends("/puzzle").rows()).isEqualTo(page.rows()).isNotEqualTo(card.rows());
        assertThat(ada.sends("/board").rows()).isEqualTo(page.rows());
    }

    @Test
    void triesCountAndItPaysOnce() {
        match("");
        int coins = homeOf(ada).coins();
        OpenPage page = puzzleOf(ada);
        List<Integer> rows = page.rows();
        while (page.scene().winner() == null) {
            page.does("take " + position(page).oneFromLongest().code());
        }
        assertThat(page.scene().actions()).extracting(Scene.Action::code).containsExactly("again");
        assertThat(homeOf(ada).badges()).isEmpty();
        world.pass(42);
        page.does("again");
        solve(page);
        assertThat(page.scene().actions()).extracting(Scene.Action::code).containsExactly("puzzle", "review");
        assertThat(ben.sends(group, "/top puzzle").text()).contains("Ada · 2 tries · 42 s");

        page.taps("puzzle", "", "");
        PuzzleScreen.Puzzle result = page.latest(PuzzleScreen.Puzzle.class).orElseThrow();
        assertThat(result.solved()).contains("2 tries");
        assertThat(result.nextMillis()).isBetween(1L, Duration.ofDays(1).toMillis());
        assertThat(result.share()).contains("Ada", "2 tries", "1 day", "=puzzle");

        page.taps("puzzle", "", "replay");
        assertThat(page.rows()).isEqualTo(rows);
        solve(page);
        assertThat(page.scene().caption().notes()).anyMatch(note -> note.contains("only once"));
        assertThat(homeOf(ada).coins()).isEqualTo(coins + 10);
        assertThat(homeOf(ada).badges().get("puzzle").mark()).isEqualTo("✓ 1");
    }

    @Test
    void theNextDayHasANewPuzzleAndTheStreakGoesOn() {
        solve(puzzleOf(ada));
        world.restartAfter(Duration.ofDays(1));
        assertThat(homeOf(ada).badges().get("puzzle").mark()).isEqualTo("🔥1");
        assertThat(OpenPage.at(world, ada, "puzzle").latest(PuzzleScreen.Puzzle.class))
                .hasValueSatisfying(shown -> assertThat(shown.solved()).isNull());

        solve(puzzleOf(ada));
        assertThat(ada.sends("/puzzle").text()).contains("Streak: 2 days");
    }
}
