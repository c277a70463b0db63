package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import laststick.rules.match.PerSeat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BracketTest {
    static IntStream sizes() {
        return IntStream.rangeClosed(Tournament.FEWEST_PLAYERS, Tournament.MOST_PLAYERS);
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void everyoneButTheChampionLosesOnceAndRedIsTheEarlierInTheDraw(int players) {
        Random random = new Random(players);
        Map<Integer, PairResult> results = new HashMap<>();
        Bracket bracket = new Bracket(players, Map.of(), results);
        List<Integer> first = Bracket.pairsOf(bracket.firstRound());
        assertThat(first.stream().filter(bracket::isBye).count())
                .isEqualTo(2L * first.size() - players)
                .isLessThan(first.size());

        List<Integer> out = new ArrayList<>();
        while (!bracket.waiting().isEmpty()) {
            int pair = bracket.waiting().get(random.nextInt(bracket.waiting().size()));
            PerSeat<Integer> rivals = bracket.rivals(pair);
            assertThat(rivals.red()).isLessThan(rivals.blue());
            results.put(pair, PairResult.walkover(random.nextBoolean() ? rivals.red() : rivals.blue()));
            bracket = new Bracket(players, Map.of(), results);
            out.add(bracket.loser(pair).orElseThrow());
        }

        out.add(bracket.winner(Bracket.FINAL).orElseThrow());
        assertThat(out.stream().sorted())
                .isEqualTo(IntStream.range(0, players).boxed().toList());
    }

    @Test
    void byesAreSpreadOverBothHalves() {
        assertThat(Bracket.pairsOf(2))
                .filteredOn(new Bracket(6, Map.of(), Map.of())::isBye)
                .containsExactly(4, 6);
    }
}
