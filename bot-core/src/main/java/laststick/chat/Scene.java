package laststick.chat;

import org.jspecify.annotations.Nullable;

/**
 * What the card of a match shows, as data, for an adapter that draws more than text.
 *
 * @param mover who must move or choose now
 */
public record Scene(@Nullable Colour mover) {
    /** Tells the two players apart. */
    public enum Colour {
        RED,
        BLUE
    }
}
