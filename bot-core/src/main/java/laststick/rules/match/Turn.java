package laststick.rules.match;

import java.time.Instant;
import laststick.rules.nim.Move;
import org.jspecify.annotations.Nullable;

/**
 * What belongs to the current step alone, and is gone with the next.
 *
 * @param seen when each player was first shown the step, or their card was given up
 * @param hint the advice that has been given in this turn
 * @param fuseUntil when the fuse burns out, once it is lit
 */
public record Turn(
        Instant since,
        ShownTimes seen,
        Move.@Nullable Take lift,
        @Nullable Move hint,
        @Nullable Instant fuseUntil,
        boolean reminded) {

    static Turn starting(Instant now) {
        return new Turn(now, ShownTimes.NONE, null, null, null, false);
    }

    public Turn withLift(Move.@Nullable Take take) {
        return new Turn(since, seen, take, hint, fuseUntil, reminded);
    }

    Turn withHint(Move move) {
        return new Turn(since, seen, lift, move, fuseUntil, reminded);
    }

    public Turn withFuse(@Nullable Instant until) {
        return new Turn(since, seen, lift, hint, until, reminded);
    }

    public Turn shownTo(Seat seat, Instant at) {
        return new Turn(since, seen.with(seat, at), lift, hint, fuseUntil, reminded);
    }

    public Turn afterReminder() {
        return new Turn(since, seen, lift, hint, fuseUntil, true);
    }
}
