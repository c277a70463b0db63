package laststick.match;

import laststick.nim.Position;
import org.jspecify.annotations.Nullable;

/** What a match is waiting for. */
public sealed interface Phase {
    /** The first board is laid, and opens when both players are ready. */
    record Gathering() implements Phase {}

    /** A loser chooses who starts the board that opens like this. */
    record Choosing(Seat chooser, Position opening) implements Phase {}

    record Playing() implements Phase {}

    record Over(@Nullable Seat winner, Ending ending) implements Phase {}
}
