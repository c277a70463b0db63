package laststick.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class TerminalPlatformTest {
    @Test
    void theLanguageIsThatOfTheStrongestLocaleVariable() {
        Map<String, String> environment = Map.of("LC_ALL", "", "LC_MESSAGES", "de.UTF-8", "LANG", "ru_RU");

        assertThat(TerminalPlatform.language(environment)).isEqualTo("de");
    }
}
