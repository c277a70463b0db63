package laststick.features.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import org.junit.jupiter.api.Test;

class ExplainedSettingsTest extends GameTestBase {
    @Test
    void eachButtonHasALineAndTheRulesComeFirst() {
        for (Message card : List.of(ada.sends("/settings"), ada.sends(group, "/settings duel=on"))) {
            assertThat(explained(card))
                    .containsExactlyElementsOf(card.labels().stream()
                            .map(label -> label.replace("rows …", "rows"))
                            .toList())
                    .startsWith("Last stick loses");
        }
    }

    @Test
    void soHasEachOfTheAdminsChoices() {
        Message card = ada.sends(group, "/settings");
        ada.presses(card, "Admin");
        assertThat(explained(card)).isEqualTo(card.labels().subList(0, 6));
    }

    @Test
    void onlyOnesOwnRemindersCoverThePuzzle() {
        assertThat(ada.sends("/settings").text()).contains("and of the puzzle");
        assertThat(ada.sends(group, "/settings").text()).doesNotContain("of the puzzle");
    }

    private static List<String> explained(Message card) {
        return card.text()
                .lines()
                .filter(line -> line.contains(" — "))
                .map(line -> line.substring(0, line.indexOf(" — ")))
                .toList();
    }
}
