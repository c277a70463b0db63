package laststick.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import laststick.testkit.FakeUser;
import org.junit.jupiter.api.Test;

/** A party in a real Chromium, from its sign-up to the next one. */
class PartyInBrowserTest extends BrowserTestBase {
    @Test
    void sixSeatsFitASmallPhoneAndWhoeverLeavesSeesTheResult() throws IOException {
        browser.resize(320, 568, 1);
        FakeUser ada = telegram.user("Ada");
        browser.open(miniApp(ada, play(ada, "level=easy", "starts=me")), RECORD_THE_BRIDGE);
        browser.tap("Home");
        browser.tap("Party");
        browser.awaitText(".signup-note", "Waiting for 2 more");
        assertThat(browser.offers("Start")).isFalse();
        for (int seats = 2; seats <= 6; seats++) {
            browser.tap("Add bot");
            Long taken = (long) seats;
            browser.await(
                    () -> taken.equals(
                            browser.run("return document.querySelectorAll('.signup-seat[data-seat]').length")),
                    "a seat to fill");
        }
        keepPicture("party-sign-up");
        browser.tap("Start");
        browser.awaitTurn();
        keepPicture("party");
        assertThat(browser.run("""
                        const boxes = [...document.querySelectorAll('.circle .player, .board')].map(e => e.getBoundingClientRect());
                        const board = boxes.pop();
                        return boxes.filter((box, at) => box.left >= (boxes[at - 1]?.right ?? 0) && box.right <= innerWidth
                          && box.bottom <= board.top).length""")).isEqualTo(5L);

        browser.tap("Leave");
        browser.awaitText(".notice", "once more");
        browser.tap("Leave");
        browser.awaitText(".near", "You are out");
        browser.reload();
        browser.awaitText(".result", "wins the party");
        keepPicture("party-result");
        browser.tap("New party");
        browser.awaitText(".signup-note", "Press Start");
        browser.awaitText(".signup-seats + .signup-score", "Wins so far");
        keepPicture("party-next");
    }
}
