package laststick.features.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import org.junit.jupiter.api.Test;

/** The bot is mentioned in a chat that it is not in. */
class MentionedTest extends GameTestBase {
    @Test
    void optionsCountAndAWordThatIsNotOneIsExplainedOnTheCard() {
        assertThat(ada.mentions("bo5").text().plain()).contains("Ada", "Best of 5");
        assertThat(ada.mentions("bo5 banana").text().plain()).contains("Best of 3", "banana");
    }
}
