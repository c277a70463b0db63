package laststick.features.sharing;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import laststick.Message;
import org.junit.jupiter.api.Test;

class PerfectWinsTest extends GameTestBase {
    private Message win(String options, boolean undo) {
        Message card = ada.sends(group, "/play boards=1 pass=off starts=me " + options);
        if (undo) {
            ada.presses(card, bestTake(card));
            world.pass(10);
            ada.presses(card, "Undo");
        }
        while (card.result().isEmpty()) {
            world.pass(10);
            ada.presses(card, bestTake(card));
            world.pass(10);
        }
        assertThat(card.result()).contains("Ada");
        return card;
    }

    @Test
    void theWinnerAloneSharesItOnce() {
        Message card = win("level=perfect rows=3-4-5", false);
        assertThat(refused(ben, card, "Share")).contains("no longer");
        ada.presses(card, "Share");

        assertThat(world.latestIn(group).text()).contains("A win over Perfect", "Ada");
        assertThat(refused(ada, card, "Share")).contains("already");
    }

    @Test
    void aLowerLevelASmallBoardOrUndoIsNoFeat() {
        assertThat(win("level=hard rows=3-4-5", false).has("Share")).isFalse();
        assertThat(win("level=perfect rows=2-3", false).has("Share")).isFalse();
        assertThat(win("level=perfect rows=3-4-5", true).has("Share")).isFalse();
    }
}
