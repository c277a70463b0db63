package laststick.features.tournament;

import laststick.base.Coded;
import laststick.rules.match.Ending;
import laststick.rules.match.Match;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Seat;

/**
 * How a pair was decided.
 *
 * @param winner a place in the draw
 */
record PairResult(int winner, Way way, int boardsWon, int boardsLost) {
    enum Way implements Coded {
        PLAYED,
        /** The loser resigned, ran out of time, or has been forgotten. */
        FORFEIT,
        /** An admin ended the match. */
        STOPPED
    }

    static PairResult walkover(int winner) {
        return new PairResult(winner, Way.FORFEIT, 0, 0);
    }

    static PairResult of(Match over, PerSeat<Integer> places) {
        Seat seat = whoGoesThrough(over);
        Way way = over.endedBy(Ending.PLAYED) ? Way.PLAYED : over.winner().isPresent() ? Way.FORFEIT : Way.STOPPED;
        return new PairResult(places.of(seat), way, over.score(seat), over.score(seat.rival()));
    }

    /** The bracket needs someone even from a match with no winner: whoever led, else the earlier in the draw. */
    static Seat whoGoesThrough(Match over) {
        return over.winner().orElse(over.score(Seat.BLUE) > over.score(Seat.RED) ? Seat.BLUE : Seat.RED);
    }
}
