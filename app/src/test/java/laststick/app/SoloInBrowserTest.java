package laststick.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Solver;
import laststick.rules.rush.Rush;
import laststick.testkit.FakeUser;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The rush and the lessons in a real Chromium. */
class SoloInBrowserTest extends BrowserTestBase {
    @BeforeAll
    static void useASmallPhone() {
        browser.resize(320, 568, 1);
    }

    @Test
    void aRushSurvivesAStrayTapAndAReloadAndLeavesTheMatchItsBoard() {
        openFromHome("Rush");
        browser.tap("Go");
        answer(true);
        browser.awaitText(".run-score", "1 solved");
        browser.run("document.querySelector('.run-screen .take').click()");
        Rows second = rows();
        browser.reload();
        browser.awaitText(".run-score", "1 solved");
        assertThat(rows()).isEqualTo(second);

        browser.tap("Home");
        browser.tap("Rush");
        missThrice();
        browser.awaitText(".run-result", "Your new best: 1");
        browser.tap("Again");
        browser.awaitText(".run-score", "0 solved");

        browser.tap("Home");
        browser.tap("Two players");
        browser.take('D', 3);
        browser.awaitSticks(13);
    }

    @Test
    void aRunIsSharedAndDaredAndAFriendInAMatchTakesItUpByItsLink() throws IOException {
        openFromHome("Rush");
        browser.tap("Go");
        Rows first = rows();
        answer(true);
        browser.awaitText(".run-score", "1 solved");
        missThrice();
        browser.tap("Share");
        browser.awaitText(".share-screen .words", "1 solved");
        browser.run("history.back()");
        browser.tap("Dare a friend");
        browser.awaitText(".dare-scores", "Ada · 1 solved");
        keepPicture("dare");
        String link = browser.text(".invite-link .address");
        browser.tap("‹ Back");
        browser.awaitText(".run-result", "Your new best: 1");

        Friends match = Friends.startMatch(discord);
        browser.open(local(linkFor(match.ben(), match)));
        browser.awaitText(".near .name", "Ben");
        browser.open(local(link));
        browser.awaitText(".rush-best", "Ada dares you");
        keepPicture("dare-go");
        browser.tap("Go");
        assertThat(rows()).isEqualTo(first);
        missThrice();
        browser.awaitText(".run-versus", "Ada wins");
        assertThat(browser.text(".run-versus")).contains("Ada · 1 solved", "Ben · 0 solved");
        keepPicture("dare-scores");
    }

    @Test
    void theSticksStandInColumnsAndAreTakenFromThere() {
        openFromHome("Learn");
        browser.tap("4s, 2s and 1s");
        browser.awaitText("[role=status]", "Groups of 2: 1, odd.");
        assertThat(leftOf("Row A, stick 1")).isCloseTo(leftOf("Row C, stick 7"), within(2L));
        assertThat(leftOf("Row B, stick 1")).isCloseTo(leftOf("Row C, stick 1"), within(2L));

        browser.take('B', 1);
        browser.awaitText(".lesson-text", "Not 1 from row B");
        assertThat(leftOf("Row B, stick 1")).isCloseTo(leftOf("Row C, stick 5"), within(2L));
        browser.tap("Try again");
        browser.awaitText("[role=status]", "one group has no partner");

        browser.run("document.querySelector('[aria-label=\"Row C, stick 6\"]').focus()");
        browser.type(Keys.ENTER, Keys.ENTER);
        browser.awaitText(".lesson-text", "2 from row C is right");
        browser.reload();
        browser.tap("Next");
        browser.awaitText(".game-screen h1", "Beat Novice");

        browser.tap("Home");
        browser.tap("Learn");
        browser.tap("Save your pass");
        browser.tap("Pass");
        browser.awaitText(".lesson-text", "the only pass token");
        browser.tap("Learn");
        browser.tap("Leave just one");
        browser.take('B', 4);
        browser.tap("Next");
        browser.awaitText(".game-screen h1", "Beat Novice");
    }

    private static void missThrice() {
        for (int lives = Rush.LIVES; lives > 0; lives--) {
            miss(lives);
        }
    }

    private static void miss(int lives) {
        String label = "[aria-label='Lives left: " + lives + "']";
        browser.await(() -> browser.run("return document.querySelector(arguments[0])", label) != null, label);
        answer(false);
    }

    private static void openFromHome(String button) {
        FakeUser ada = telegram.user("Ada");
        browser.open(miniApp(ada, play(ada, "level=easy")));
        browser.tap("Home");
        browser.tap(button);
    }

    private static Long leftOf(String stick) {
        String script = "return Math.round(document.querySelector(arguments[0]).getBoundingClientRect().x)";
        return (Long) browser.run(script, "[aria-label='" + stick + "']");
    }

    private static Rows rows() {
        browser.awaitTurn();
        List<Integer> counts = Arrays.stream(browser.text(".row .count").split("\n", -1))
                .map(Integer::valueOf)
                .toList();
        return new Rows(counts);
    }

    private static void answer(boolean right) {
        Position position = Position.opening(rows(), false);
        Move.Take take = position.takes(Rush.RULES).stream()
                .filter(each -> Solver.moverWins(position.after(each), Rush.RULES) != right)
                .findFirst()
                .orElseThrow();
        browser.take((char) ('A' + take.row()), take.count());
    }
}
