package laststick.runtime.parsing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import laststick.LastStick;
import laststick.rules.nim.Rows;
import laststick.rules.options.Option;
import laststick.rules.options.Parsed;
import laststick.rules.options.PartialOptions;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionParserTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            level=hard boards=1        | boards=1 level=hard
            hard bo5                   | boards=5 level=hard
            Best of 5, Easy!           | boards=5 level=easy
            Fuse: ON                   | fuse=12
            fuse                       | fuse=12
            fuse hard                  | fuse=12 level=hard
            30 seconds                 | fuse=30
            FUSE = 60s                 | fuse=60
            misère                     | last=loses
            last stick wins            | last=wins
            rows=3,4,5                 | rows=3-4-5
            rows: [3, 4, 5]            | rows=3-4-5
            3 – 4 – 5                  | rows=3-4-5
            1 3 5 7                    | rows=classic
            ３ ４ ５                   | rows=3-4-5
            21 sticks                  | rows=21 take=three
            rows=21 take=3             | rows=21 take=three
            no pass two taps           | pass=off taps=two
            pass=false                 | pass=off
            --level=“perfect”          | level=perfect
            starts=bot random rows     | rows=random starts=rival
            hard level=hard            | level=hard
            """)
    void readsOptionsAsPeopleTypeThem(String typed, String meant) {
        assertThat(OptionParser.parse(typed)).isEqualTo(new Parsed.Understood(PartialOptions.stored(meant), Map.of()));
    }

    @Test
    void namesWhatHasNoSingleMeaning() {
        assertThat(OptionParser.parse("hard bords=5")).isEqualTo(new Parsed.UnknownWord("bords"));
        assertThat(OptionParser.parse("5")).isEqualTo(new Parsed.UnknownWord("5"));
        assertThat(OptionParser.parse("boards=4")).isEqualTo(new Parsed.BadValue(Option.BOARDS, "4"));
        assertThat(OptionParser.parse("level=")).isEqualTo(new Parsed.BadValue(Option.LEVEL, ""));
        assertThat(OptionParser.parse("rows=3-99")).isEqualTo(new Parsed.BadValue(Option.ROWS, "3-99"));
        assertThat(OptionParser.parse("1 1 1 1 1 1")).isEqualTo(new Parsed.BadValue(Option.ROWS, "1-1-1-1-1-1"));
        assertThat(OptionParser.parse("easy hard")).isEqualTo(new Parsed.Conflict(Option.LEVEL, "easy", "hard"));
        assertThat(OptionParser.parse("hard ".repeat(61))).isEqualTo(new Parsed.TooLong(300));
    }

    @Test
    void aLongRowNeedsTheCapFromSomeSource() {
        assertThat(PartialOptions.stored("rows=8").problem()).contains(new Parsed.NeedsCap(Rows.of(8)));
        assertThat(PartialOptions.stored("rows=8")
                        .over(PartialOptions.stored("take=three"))
                        .problem())
                .isEmpty();
    }

    @Property(seed = "11", tries = 3000)
    void anyTextGivesPlayableRulesOrAShortMessage(@ForAll("texts") String text) {
        Parsed parsed = OptionParser.parse(text);
        if (parsed instanceof Parsed.Understood understood) {
            assertThat(understood.choices().resolve().deal(new Random(1)).rows().total())
                    .isBetween(1, 105);
            assertThat(OptionParser.parse(understood.choices().toString())).isEqualTo(understood);
        } else {
            assertThat(LastStick.explain((Parsed.Problem) parsed))
                    .hasSizeBetween(10, 200)
                    .doesNotContain("\n");
        }
    }

    @Provide
    Arbitrary<String> texts() {
        List<String> pieces = new ArrayList<>(
                List.of("=", ":", " ", " ", ",", "-", "bo", "best of", "21", "0", "99999999999", "no", "\n", "`"));
        for (Option option : Option.values()) {
            pieces.add(" " + option.key() + "=");
            pieces.addAll(option.choices());
        }
        Arbitrary<String> nearlyRight =
                Arbitraries.of(pieces).list().ofMaxSize(6).map(words -> String.join("", words));
        return Arbitraries.oneOf(nearlyRight, Arbitraries.strings().ofMaxLength(400));
    }
}
