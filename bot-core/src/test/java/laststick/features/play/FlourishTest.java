package laststick.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import laststick.Message;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FlourishTest extends GameTestBase {
    @BeforeEach
    void atTheRealPace() {
        world.pace(true, true);
    }

    @Test
    void aBoardOpensWithACountdownInWhichNobodyIsToMove() {
        Message card = againstBot(ada, "");
        world.pass(2.3);
        assertThat(card.turn()).isEmpty();
        assertThat(card.takes()).isEmpty();
        world.pass(0.1);

        assertThat(card.turn()).contains("Ada");
        assertThat(card.history().subList(0, 3))
                .map(text -> text.lines().reduce((a, b) -> b).orElseThrow())
                .containsExactly("3️⃣ Ada starts…", "2️⃣ Ada starts…", "1️⃣ Ada starts…");
    }

    @Test
    void theBotThinksLiftsAndTakesInAboutTwoSeconds() {
        Message card = atFirstTurn("");
        play(card, "D1");
        assertThat(card.turn()).isEqualTo("▶ Bot is thinking…");
        world.pass(1);
        assertThat(card.text()).contains("⬆️");
        assertThat(card.rows()).containsExactly(1, 3, 5, 6);
        world.pass(1);
        assertThat(card.text()).contains("Bot took 1", "▶ Ada to move").doesNotContain("⬆️");
    }

    @Test
    void resignWorksWhileTheBotThinksAndATakeIsToldWhoseTurnItIs() {
        Message card = atFirstTurn("");
        play(card, "D1");
        assertThat(refused(ada, card, "A1")).isEqualTo("It is Bot's turn.");

        resign(ada, card);
        world.pass(5);

        assertThat(card.text()).contains("Ada resigned");
    }

    @Test
    void aHintRingsItsButtonForTwoSeconds() {
        Message card = atFirstTurn("rows=3-4-5");
        ada.presses(card, "Hint");
        world.pass(1.9);
        assertThat(card.labels()).contains("⭕ A2");
        world.pass(0.1);
        assertThat(card.labels()).contains("A2");
    }

    @Test
    void aRealMoveCutsTheRingShort() {
        Message card = atFirstTurn("rows=3-4-5");
        play(card, "Hint, A2");
        assertThat(card.rows()).containsExactly(1, 4, 5);
    }

    @Test
    void theLastTakeFlaresBeforeTheResult() {
        Message card = atFirstTurn("rows=3 last=wins");
        play(card, "A3");
        assertThat(card.text()).contains("🔥🔥🔥");
        world.pass(1);
        assertThat(card.result()).contains("Ada");
    }

    @Test
    void aCrashWhileTheBotThinksLosesNothing() {
        Message card = atFirstTurn("");
        play(card, "D1");
        world.restart();
        assertThat(card.text()).contains("Bot took 1", "▶ Ada to move");
    }

    @Test
    void theFuseWaitsForTheCountdown() {
        Message card = againstBot(ada, "fuse=12");
        world.pass(14.3);
        assertThat(card.rows()).containsExactly(1, 3, 5, 7);
        world.pass(0.2);
        assertThat(card.text()).contains("The fuse burnt out");
    }

    private Message atFirstTurn(String options) {
        Message card = againstBot(ada, options);
        world.pass(10);
        return card;
    }
}
