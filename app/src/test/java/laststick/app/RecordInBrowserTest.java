package laststick.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import laststick.testkit.FakeUser;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Home's tiles, the daily puzzle and Record in a real Chromium. */
class RecordInBrowserTest extends BrowserTestBase {
    @BeforeAll
    static void useASmallPhone() {
        browser.resize(320, 568, 1);
    }

    @Test
    void aSlipIsFoundThroughRecordAndRetried() throws IOException {
        FakeUser ada = telegram.user("Ada");
        browser.open(miniApp(ada, play(ada, "level=perfect", "rows=2", "pass=off", "boards=1", "starts=me")));
        browser.take('A', 2);
        browser.tap("Rematch");
        browser.tap("Home");
        browser.awaitText(".unfinished", "Your turn");
        assertThat(browser.run("return ['.entry', '[data-mode=two]']"
                        + ".every(each => document.querySelector(each).getBoundingClientRect().bottom < innerHeight)"))
                .isEqualTo(true);

        browser.run("document.querySelector('.tile[data-match=record]').scrollIntoView()");
        browser.tap("Record");
        browser.tap("❌ Lost 0–1");
        browser.awaitText(".result", "Bot");
        browser.run("history.back()");
        browser.tap("❌ Lost 0–1");
        browser.tap("Review");
        browser.awaitText("[role=status]", "threw the win");
        keepPicture("retry");
        browser.tap("Retry");
        browser.awaitText("h1", "Retry");
        browser.take('A', 1);
        browser.awaitText(".result", "Ada");
    }

    @Test
    void thePuzzleOpensFromHomeAndOutlastsAReload() {
        FakeUser ada = telegram.user("Ada");
        browser.open(miniApp(ada, play(ada, "level=easy", "starts=me")));
        browser.tap("Home");
        browser.awaitText(".tiles", "Daily puzzle");
        browser.run("document.querySelector('.tiles').scrollIntoView()");
        browser.tap("Daily puzzle");
        browser.awaitText("h1", "Puzzle of");
        browser.reload();
        browser.awaitTurn();
        browser.tap("Resign");
        browser.awaitText(".notice", "Resign");
        browser.tap("Resign");
        browser.awaitText(".result", "There is a win here");
        assertThat(browser.offers("Review")).isFalse();
        browser.tap("Try again");
        browser.awaitTurn();
    }
}
