package laststick.match;

import java.time.Instant;
import laststick.nim.Move;
import org.jspecify.annotations.Nullable;

/**
 * What belongs to the current step alone, and is gone with the next.
 *
 * @param hint the advice that has been given, so that asking again is free
 * @param fuseUntil when the fuse burns out, once it is lit
 */
public record Turn(
        Instant since,
        Move.@Nullable Take lift,
        @Nullable Move hint,
        @Nullable Instant fuseUntil,
        boolean reminded) {

    static Turn starting(Instant now) {
        return new Turn(now, null, null, null, false);
    }

    public Turn withLift(Move.@Nullable Take take) {
        return new Turn(since, take, hint, fuseUntil, reminded);
    }

    Turn withHint(Move move) {
        return new Turn(since, lift, move, fuseUntil, reminded);
    }

    public Turn withFuse(@Nullable Instant until) {
        return new Turn(since, lift, hint, until, reminded);
    }

    /** The same turn, with its time counted from later on. */
    public Turn restartedAt(Instant later) {
        return new Turn(later, lift, hint, fuseUntil, reminded);
    }

    public Turn afterReminder() {
        return new Turn(since, lift, hint, fuseUntil, true);
    }
}
