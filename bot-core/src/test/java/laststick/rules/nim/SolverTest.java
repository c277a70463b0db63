package laststick.rules.nim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    static Stream<Rules> everyRule() {
        return Stream.of(
                new Rules(false, false), new Rules(true, false), new Rules(false, true), new Rules(true, true));
    }

    @ParameterizedTest
    @MethodSource("everyRule")
    void agreesWithAPlainSearchUpToFiveRowsOfSeven(Rules rules) {
        PlainSearch judge = new PlainSearch(rules);
        List<Position> positions = positionsUpTo(7);
        assertThat(positions).hasSize(12_656 / 4);

        for (Position position : positions) {
            List<Move> winning = position.moves(rules).stream()
                    .filter(move -> !judge.moverWins(position.after(move)))
                    .toList();
            assertThat(Solver.moverWins(position, rules)).as("%s", position).isEqualTo(judge.moverWins(position));
            assertThat(Solver.winningMoves(position, rules)).as("%s", position).isEqualTo(winning);
        }
    }

    @Tag("strict")
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void agreesUnderTheCapUpToFiveRowsOfTwentyOne(boolean lastWins) {
        Rules rules = new Rules(lastWins, true);
        PlainSearch judge = new PlainSearch(rules);
        assertThat(positionsUpTo(21).stream()
                        .filter(position -> Solver.moverWins(position, rules) != judge.moverWins(position)))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("everyRule")
    void theSecondPlayerWinsTheClassicRows(Rules rules) {
        assertThat(Solver.moverWins(Position.opening(Rows.CLASSIC, true), rules))
                .isFalse();
        assertThat(Solver.moverWins(Position.opening(Rows.CLASSIC, false), rules))
                .isFalse();
    }

    @Test
    void theBestMoveKeepsTheTokenIfATakeWinsToo() {
        Position position = new Position(Rows.of(2, 2), true, false);
        assertThat(Solver.winningMoves(position, new Rules(false, false))).contains(Move.PASS);
        assertThat(Solver.bestMoves(position, new Rules(false, false)))
                .isNotEmpty()
                .doesNotContain(Move.PASS);
    }

    @Test
    void aLostPositionIsDrawnOutFromTheFirstLongestRow() {
        assertThat(Solver.bestMoves(Position.opening(Rows.of(1, 5, 5, 1), true), new Rules(false, false)))
                .containsExactly(new Move.Take(1, 1));
    }

    @ParameterizedTest
    @MethodSource("everyRule")
    void halfOfTheRandomLayoutsFavourTheStarter(Rules rules) {
        Random random = new Random(7);
        List<Rows> drawn = Stream.generate(() -> RandomRows.fair(rules, random))
                .limit(2000)
                .toList();
        PlainSearch judge = new PlainSearch(rules);

        assertThat(drawn.stream()
                        .filter(rows -> judge.moverWins(Position.opening(rows, true)))
                        .count())
                .isBetween(930L, 1070L);
        assertThat(drawn.stream().map(Rows::size).distinct()).containsExactlyInAnyOrder(3, 4, 5);
        assertThat(drawn.stream().flatMap(rows -> rows.counts().stream()).distinct())
                .containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6, 7);
    }

    /** Each set of five rows once, whatever their order, with each mix of tokens. */
    private static List<Position> positionsUpTo(int longest) {
        Stream<List<Integer>> layouts = Stream.of(List.of());
        for (int row = 0; row < Rows.MOST_ROWS; row++) {
            layouts = layouts.flatMap(start -> IntStream.rangeClosed(
                            start.isEmpty() ? 0 : start.get(start.size() - 1), longest)
                    .mapToObj(count ->
                            Stream.concat(start.stream(), Stream.of(count)).toList()));
        }
        return layouts.map(Rows::new)
                .filter(rows -> !rows.isEmpty())
                .flatMap(rows ->
                        IntStream.range(0, 4).mapToObj(tokens -> new Position(rows, tokens >= 2, tokens % 2 == 1)))
                .toList();
    }
}
