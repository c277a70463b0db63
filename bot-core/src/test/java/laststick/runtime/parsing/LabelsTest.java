package laststick.runtime.parsing;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import laststick.rules.options.Option;
import laststick.rules.options.Parsed;
import laststick.rules.options.PartialOptions;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelsTest {
    @Test
    void everyOptionsLabelInEveryLanguageMeansItsOwnValue() {
        for (Words words : Languages.all()) {
            for (Option option : Option.values()) {
                for (String value : option.choices()) {
                    String label = words.plain(option.labelKey(value), value);
                    String bare =
                            Normalizer.normalize(label, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
                    for (String typed : List.of(label, bare, label.toUpperCase(Locale.ROOT) + "!")) {
                        assertThat(OptionParser.parse(typed)).as(typed).isEqualTo(meaning(option.key() + "=" + value));
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            сложный до 3 побед               | boards=5 level=hard
            легкий, таймер 30 с              | fuse=30 level=easy
            level=difícil                    | level=hard
            ¡Dificil! al mejor de 5          | boards=5 level=hard
            Bot: Médio rodada única          | boards=1 level=medium
            zufaellige Reihen schwer         | rows=random level=hard
            Reihen 3 4 5 ohne passen         | rows=3-4-5 pass=off
            21 палочка                       | rows=21 take=three
            Опытный 4★                       | level=normal
            обычный                          | level=normal
            fuse fácil                       | fuse=12 level=easy
            starts=bot hard                  | starts=rival level=hard
            duel off                         | duel=off
            one tap no fuse best of 3        | boards=3 fuse=off taps=one
            """)
    void labelsMixWithOtherWords(String typed, String meant) {
        assertThat(OptionParser.parse(typed)).isEqualTo(meaning(meant));
    }

    @Test
    void aLabelDoesNotExcuseAMistake() {
        assertThat(OptionParser.parse("fácil сложный")).isEqualTo(new Parsed.Conflict(Option.LEVEL, "easy", "hard"));
        assertThat(OptionParser.parse("boards=schwer")).isEqualTo(new Parsed.BadValue(Option.BOARDS, "schwer"));
        assertThat(OptionParser.parse("boards=-3")).isEqualTo(new Parsed.BadValue(Option.BOARDS, "-3"));
        assertThat(OptionParser.parse("до 4 побед")).isEqualTo(new Parsed.UnknownWord("до"));
    }

    private static Parsed meaning(String stored) {
        return new Parsed.Understood(PartialOptions.stored(stored), Map.of());
    }
}
