package laststick.features.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import laststick.Message;
import laststick.table.OpenPage;
import org.junit.jupiter.api.Test;

class NextLevelTest extends GameTestBase {
    @Test
    void playTheBotStartsAboveTheBestLevelBeatenUnlessOneIsSaved() {
        beat("novice");
        assertThat(playTheBot()).contains("Bot (Easy)");
        beat("normal");
        beat("easy");
        assertThat(playTheBot()).contains("Bot (Hard)");
        beat("perfect");
        assertThat(playTheBot()).contains("Bot (Perfect)");
        ada.sends("/settings medium");
        assertThat(playTheBot()).contains("Bot (Medium)");
    }

    @Test
    void aLossMovesNobodyUp() {
        Message card = againstBot(ada, "level=hard pass=off");
        ada.presses(card, "A1");
        resign(ada, card);
        assertThat(playTheBot()).contains("Bot (Easy)");
    }

    @Test
    void homeStartsFromTheSameLevelUnlessThePageNamesOne() {
        world.serveTable();
        beat("medium");
        OpenPage page = OpenPage.at(world, ada, "");
        assertThat(page.everythingSent().toString()).containsPattern("level\\W+value\\W+normal");
        page.start("bot", "");
        assertThat(page.scene().seats().get(1).level()).isEqualTo("Normal");
        page.start("bot", "level=novice");
        assertThat(page.scene().seats().get(1).level()).isEqualTo("Novice");
    }

    /** The second player wins the classic rows. */
    private void beat(String level) {
        Message card = againstBot(ada, "starts=rival pass=off level=" + level);
        playOut(card, ada);
        assertThat(card.result()).startsWith("🏆 Ada");
    }

    private String playTheBot() {
        Message menu = ada.sends("/start");
        ada.presses(menu, "Play the bot");
        return menu.text();
    }
}
