package laststick.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import laststick.platform.Span;
import laststick.platform.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            en,   0, 0 coins
            en,   1, 1 coin
            ru,   1, 1 монета
            ru,   3, 3 монеты
            ru,  11, 11 монет
            ru,  21, 21 монета
            ru, 112, 112 монет
            es,   1, 1 moneda
            pt,   2, 2 moedas
            de,  21, 21 Münzen
            """)
    void aNumberPicksItsForm(String code, int coins, String said) {
        assertThat(Languages.forTag(code).plain("table.coins", coins)).isEqualTo(said);
    }

    @ParameterizedTest
    @ValueSource(strings = {"*bold", "`code", "{0", "{name}", "{0|one|two", "{/Play}", "{10}"})
    void aLineThatIsNotWellFormedIsQuotedInTheError(String line) {
        assertThatThrownBy(() -> Template.parse(line)).hasMessageEndingWith(line);
    }

    @Test
    void aValueIsNeverReadAsMarkup() {
        Text text = Languages.english().text("problem.empty", "*{1}`", new Span.Name("{/play}"));

        assertThat(text.spans()).contains(new Span.Code("*{1}`"), new Span.Name("{/play}"));
    }

    @Test
    void aMissingLineIsSaidInEnglishWithEnglishPlurals() {
        Words partial = new Words("uk", Map.of("language.plural", "one-few-many"), Languages.english());

        assertThat(partial.plain("table.coins", 21)).isEqualTo("21 coins");
        assertThatThrownBy(() -> partial.plain("no.such.key")).hasMessageContaining("no.such.key");
    }
}
