package laststick.features.coaching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import laststick.platform.Text;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import laststick.runtime.text.Languages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class ReasonTest {
    public static final List<Rules> EVERY_RULES =
            List.of(new Rules(false, false), new Rules(true, false), new Rules(false, true), new Rules(true, true));

    @Test
    void everyReasonAgreesWithTheSolver() {
        Set<Reason> given = new HashSet<>();
        for (Rules rules : EVERY_RULES) {
            int sizes = 1 + (rules.capped() ? Rows.LONGEST : Rows.LONGEST_UNCAPPED);
            for (int n = 0; n < sizes * sizes * sizes * 4; n++) {
                int layout = n / 4;
                Position position = new Position(
                        Rows.of(layout % sizes, layout / sizes % sizes, layout / sizes / sizes), n % 2 == 1, n % 4 > 1);
                Reason reason = Reason.of(position, rules);
                assertThat(reason.moverWins())
                        .as("%s, %s", position, rules)
                        .isEqualTo(Solver.moverWins(position, rules));
                given.add(reason);
            }
        }
        assertThat(given).containsExactlyInAnyOrder(Reason.values());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1-4-5 | false | false | 00 | Every 4, 2 and 1 has a partner, so Ben has no winning move.
            1-4-2 | false | false | 11 | Groups without a partner: 4, 2, 1. So Ben can win with B1.
            1-1-1 | false | false | 00 | The number of 1s is odd, so Ben has no winning move.
            1-1-1 | true  | false | 00 | Groups without a partner: 1. So Ben can win with A1.
            5-8   | false | true  | 00 | The number of 1s is odd, so Ben has no winning move.
            4     | false | true  | 00 | The number of 1s is even, so Ben can win with A3.
            2-2   | false | false | 10 | Now Ben holds the only pass token, and with it can win on any rows.
            1-2   | true  | false | 01 | The only pass token outweighs the rows, and Ben does not hold it.
            0-3   | true  | true  | 01 | Ben can take all that is left with B3.
            0-0   | false | false | 01 | That takes the last stick, which loses.
            0-0   | true  | false | 10 | That takes the last stick, which wins.
            """)
    void saysWhyInWords(String rows, boolean lastWins, boolean capped, String tokens, String sentence) {
        Position position = new Position(Rows.parse(rows), tokens.startsWith("1"), tokens.endsWith("1"));
        Explanations why = new Explanations(new Rules(lastWins, capped), Languages.forTag("en"));

        assertThat(why.inFull(position, Text.of("Ben")).plain()).endsWith(sentence);
    }

    @Test
    void eachSizeHasItsColumn() {
        assertThat(new BinaryRows(Rows.of(3, 0, 5, 6, 7), new Rules(false, false))
                        .table()
                        .plain())
                .isEqualTo("""
                A 3 =     2 + 1
                C 5 = 4     + 1
                D 6 = 4 + 2
                E 7 = 4 + 2 + 1""");
        assertThat(new BinaryRows(Rows.of(21, 7, 12, 2), new Rules(false, true))
                        .table()
                        .plain())
                .isEqualTo("""
                A 21 →     1
                B 7  → 2 + 1
                C 12 →     0
                D 2  → 2""");
    }
}
