package laststick.rules.nim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LevelTest {
    private static final Rules RULES = new Rules(false, false);
    private static final Position CLASSIC = Position.opening(Rows.CLASSIC, false);

    private record Duel(Position position, Level mover, Level rival) {}

    private final Map<Duel, Double> chances = new HashMap<>();
    private final Random random = new Random(3);

    @ParameterizedTest
    @CsvSource({"NOVICE, 0.644", "EASY, 0.643", "MEDIUM, 0.713", "NORMAL, 0.663", "HARD, 0.745"})
    void eachLevelBeatsTheOneBelowItAsOftenAsDocumented(Level weaker, double documented) {
        Level stronger = weaker.next().orElseThrow();
        double exact =
                (chance(new Duel(CLASSIC, stronger, weaker)) + 1 - chance(new Duel(CLASSIC, weaker, stronger))) / 2;
        long won = IntStream.range(0, 4000)
                .filter(game -> game % 2 == 0 ? starterWins(stronger, weaker) : !starterWins(weaker, stronger))
                .count();

        assertThat(exact).isCloseTo(documented, within(0.0005));
        assertThat(won / 4000.0).isCloseTo(documented, within(0.02));
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void aboveNoviceNoLevelTakesALosingLastStickWhileItCanPass(Level level) {
        Position cornered = new Position(Rows.of(0, 1), true, true);
        assertThat(Stream.generate(() -> level.move(cornered, RULES, random))
                        .limit(100)
                        .distinct())
                .containsExactly(level == Level.NOVICE ? new Move.Take(1, 1) : Move.PASS);
    }

    @Test
    void norDoesARandomTakeClearALongerLastRow() {
        Position lastRow = new Position(Rows.of(3), true, true);
        assertThat(Stream.generate(() -> Level.EASY.move(lastRow, RULES, random))
                        .limit(200))
                .contains(Move.PASS)
                .doesNotContain(new Move.Take(0, 3));
    }

    @Test
    void perfectChoosesTheWinningSideAndNoviceEither() {
        assertThat(Stream.generate(() -> Level.PERFECT.wantsToStart(CLASSIC, RULES, random))
                        .limit(50))
                .containsOnly(false);
        assertThat(Stream.generate(() -> Level.NOVICE.wantsToStart(CLASSIC, RULES, random))
                        .limit(50))
                .contains(true, false);
    }

    private boolean starterWins(Level starter, Level other) {
        Position position = CLASSIC;
        boolean startersTurn = true;
        for (; !position.isOver(); startersTurn = !startersTurn) {
            position = position.after((startersTurn ? starter : other).move(position, RULES, random));
        }
        return startersTurn;
    }

    /** The mover's exact chance of winning. */
    private double chance(Duel duel) {
        if (duel.position().isOver()) {
            return 1;
        }
        if (!chances.containsKey(duel)) {
            double accuracy = duel.mover().accuracy(duel.position().rows());
            double chance = accuracy * average(duel, Solver.bestMoves(duel.position(), RULES))
                    + (1 - accuracy) * average(duel, duel.position().takes(RULES));
            chances.put(duel, chance);
        }
        return chances.get(duel);
    }

    private double average(Duel duel, List<? extends Move> moves) {
        return moves.stream()
                .mapToDouble(move -> 1
                        - chance(new Duel(
                                duel.position().after(move), /* mover= */ duel.rival(), /* rival= */ duel.mover())))
                .average()
                .orElseThrow();
    }
}
