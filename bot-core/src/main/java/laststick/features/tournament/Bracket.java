package laststick.features.tournament;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Seat;

/**
 * Who meets whom. Players are their places in the draw, from 0. Pairs are numbered as in a heap: 1 is the final, and the
 * winners of {@code 2n} and {@code 2n + 1} meet in {@code n}, so Red is always the earlier in the draw. Rounds count back
 * from the final, which is round 0.
 *
 * @param playing the ids of the live matches, by pair
 */
record Bracket(int players, Map<Integer, String> playing, Map<Integer, PairResult> results) {
    static final int FINAL = 1;

    Bracket {
        playing = Map.copyOf(playing);
        results = Map.copyOf(results);
    }

    static int roundOf(int pair) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(pair);
    }

    static List<Integer> pairsOf(int round) {
        return IntStream.range(1 << round, 2 << round).boxed().toList();
    }

    int firstRound() {
        return roundOf(players - 1);
    }

    /** The earliest pair that is not decided, or in the end the final. */
    int currentPair() {
        return undecided().findFirst().orElse(FINAL);
    }

    /** Empty for a bye's missing rival, and until the pair before has been decided. */
    Optional<Integer> player(int pair, Seat seat) {
        int offset = seat == Seat.RED ? 0 : 1;
        if (roundOf(pair) < firstRound()) {
            return winner(2 * pair + offset);
        }
        return Optional.of(firstPlaceOf(pair) + offset).filter(place -> place < firstPlaceOf(pair + 1));
    }

    /** Both players of a pair in which both are known. */
    PerSeat<Integer> rivals(int pair) {
        return PerSeat.from(seat -> player(pair, seat).orElseThrow());
    }

    boolean isBye(int pair) {
        return roundOf(pair) == firstRound() && player(pair, Seat.BLUE).isEmpty();
    }

    Optional<PairResult> result(int pair) {
        return Optional.ofNullable(results.get(pair));
    }

    Optional<Integer> winner(int pair) {
        return isBye(pair) ? player(pair, Seat.RED) : result(pair).map(PairResult::winner);
    }

    Optional<Integer> loser(int pair) {
        return result(pair).map(result -> {
            PerSeat<Integer> rivals = rivals(pair);
            return rivals.red() == result.winner() ? rivals.blue() : rivals.red();
        });
    }

    /** The pair that a player has got to, or in which they lost. */
    int latestPairOf(int place) {
        int pair = 1 << firstRound();
        while (firstPlaceOf(pair + 1) <= place) {
            pair++;
        }
        while (pair > FINAL && winner(pair).equals(Optional.of(place))) {
            pair /= 2;
        }
        return pair;
    }

    /** Those who have won this pair or still can. */
    Stream<Integer> contenders(int pair) {
        if (winner(pair).isPresent()) {
            return winner(pair).stream();
        }
        return roundOf(pair) == firstRound()
                ? rivals(pair).both().stream()
                : Stream.concat(contenders(2 * pair), contenders(2 * pair + 1));
    }

    /** The pairs that could play now and do not, earlier rounds first. */
    List<Integer> waiting() {
        return undecided()
                .filter(pair -> !playing.containsKey(pair))
                .filter(pair -> player(pair, Seat.RED).isPresent()
                        && player(pair, Seat.BLUE).isPresent())
                .toList();
    }

    private Stream<Integer> undecided() {
        return Stream.iterate(firstRound(), round -> round >= 0, round -> round - 1)
                .flatMap(round -> pairsOf(round).stream())
                .filter(pair -> winner(pair).isEmpty());
    }

    /** Dealing the places out evenly gives each first pair one player or two, and spreads the byes over the bracket. */
    private int firstPlaceOf(int pair) {
        int pairs = 1 << firstRound();
        return (pair - pairs) * players / pairs;
    }
}
