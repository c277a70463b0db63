package laststick.rules.match;

import java.time.Duration;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import org.jspecify.annotations.Nullable;

/** What a match is waiting for. */
public sealed interface Phase {
    /** The first board is laid, and opens when both players are ready. */
    record Gathering() implements Phase {}

    /** A loser chooses who starts the board that opens like this. */
    record Choosing(Seat chooser, Position opening) implements Phase {}

    /** A duel's next board is about to be dealt. It is not drawn before the race, so nothing can give it away. */
    record Preparing(ShownTimes seen) implements Phase {}

    /**
     * A duel's board lies open, and the first take by either player starts it.
     *
     * @param held a take that waits until the rival has had the rows for as long as its player had
     */
    record Racing(
            Position opening, ShownTimes seen, @Nullable Entry held) implements Phase {
        /** A first take, and how long after seeing the rows its player pressed it. */
        public record Entry(Seat seat, Move.Take take, Duration after) {}
    }

    record Playing() implements Phase {}

    record Over(@Nullable Seat winner, Ending ending) implements Phase {}
}
