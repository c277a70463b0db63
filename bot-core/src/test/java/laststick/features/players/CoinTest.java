package laststick.features.players;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.table.OpenPage;
import org.junit.jupiter.api.Test;

/** Between two who know the trick, whoever the coin lets go second wins. */
class CoinTest extends GameTestBase {
    @Test
    void aLoserWhoNeverSlippedKeepsTheirRatingAndBothCanAgreeOnARatedDuel() {
        Message card = match("starts=coin");
        User loser = actor(card);
        playOut(card);
        world.restart();
        ada.presses(card, "Duel");

        assertThat(card.text())
                .contains(
                        "The coin decided: " + loser.name() + " never slipped, so no rating moves.", "Ada wants a duel")
                .doesNotContain("Rated", "📈");
        assertThat(world.rowsIn("ratings")).isZero();
        assertThat(refused(cleo, card, "Duel")).contains("over");

        world.restart();
        ben.presses(card, "Rematch");
        assertThat(card.text()).contains("Ada wants a duel", "Ben wants a rematch");
        ben.presses(card, "Duel");
        world.pass(5);
        assertThat(card.text()).contains("Duel · Rated");
        playOut(card, ada, ben);
        assertThat(card.text()).contains("📈 Ada 1016").doesNotContain("The coin");
    }

    @Test
    void theTableSaysSoAndOffersTheDuelWhichHasNoCap() {
        world.serveTable();
        Message card = match("starts=coin take=three pass=off");
        OpenPage page = OpenPage.at(world, ada, card);
        playOut(card);

        assertThat(page.scene().caption().notes()).anyMatch(note -> note.contains("The coin decided"));
        assertThat(page.does("decider")).isEmpty();
        ben.presses(card, "Duel");
        assertThat(card.text()).contains("Duel · No pass token · Rated").doesNotContain("Up to three");
    }

    @Test
    void aSlipInAMoveIsARatedLoss() {
        Message card = match("starts=coin rows=6-6 pass=off");
        // The second player throws a won board, and so loses the match.
        play(card, "A1, B6");
        playOut(card);
        assertRated(card);
    }

    @Test
    void aSlipInChoosingWhoStartsIsARatedLoss() {
        Message card = match("starts=coin rows=6-6 pass=off");
        playBoard(card);
        play(card, "Rival starts");
        playBoard(card);
        // Whoever starts here loses.
        play(card, "I start");
        playBoard(card);
        assertRated(card);
    }

    @Test
    void aWinThatTheFuseThrewIsARatedLoss() {
        Message card = match("starts=coin rows=6-6 pass=off fuse=12");
        play(card, "A3");
        world.pass(13);
        assertThat(card.text()).contains("The fuse burnt out");
        playOut(card);
        assertRated(card);
    }

    @Test
    void resigningALostBoardIsARatedLoss() {
        Message card = match("starts=coin");
        User loser = actor(card);
        playBoard(card);
        play(card, "Rival starts");
        playBoard(card);
        play(card, "Rival starts");
        resign(loser, card);
        assertRated(card);
    }

    @Test
    void aSingleBoardIsRatedSinceItsLoserWonNone() {
        Message card = match("starts=coin boards=1");
        playOut(card);
        assertRated(card);
    }

    private void playBoard(Message card) {
        while (!card.takes().isEmpty()) {
            actor(card).presses(card, bestTake(card));
        }
    }

    private static void assertRated(Message card) {
        assertThat(card.text()).contains("Rated", "(+16)").doesNotContain("The coin");
        assertThat(card.has("Duel")).isFalse();
    }
}
