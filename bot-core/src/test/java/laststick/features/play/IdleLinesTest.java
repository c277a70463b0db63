package laststick.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import laststick.Message;
import org.junit.jupiter.api.Test;

/** A card says nothing that decides nothing. */
class IdleLinesTest extends GameTestBase {
    @Test
    void aTokenStandsByItsHolderUntilItIsSpentOrTheMatchIsOver() {
        Message card = match("rows=2 boards=1");
        play(card, "Pass");
        assertThat(card.text()).contains("🔴 Ada 0 – 0 🎟 Ben 🔷");
        play(card, "A2");
        assertThat(card.text())
                .contains("Ben took 2 from A. That last stick loses.")
                .doesNotContain("🎟");
    }

    @Test
    void aRematchDoesNotExplainTheButtonsAgain() {
        Message card = againstBot(ada, "rows=2");
        assertThat(card.text()).contains("The button A1");
        ada.presses(card, "A2");
        ada.presses(card, "Rematch");
        ada.presses(card, "I start");
        assertThat(card.text()).contains("▶ Ada").doesNotContain("The button", "pass token");
    }
}
