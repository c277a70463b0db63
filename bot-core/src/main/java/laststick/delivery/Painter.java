package laststick.delivery;

import java.util.Optional;
import laststick.store.Tx;

/** The feature behind a kind of view. */
public interface Painter {
    /** The view's card as things stand, or nothing if its subject is gone. */
    Optional<Drawing> draw(Tx tx, View view);

    /** Whether the subject is still going on, and so is worth a new message when its old one is out of reach. */
    boolean isOpen(Tx tx, String subject);

    /**
     * The view has gone dormant. Without an address, it was never shown at all.
     *
     * @param forGood whether the bot has been removed from the view's group
     */
    void lost(Tx tx, View view, boolean forGood);

    /** The view was meant for the whole chat, but the platform showed it only to the person who asked. */
    default void forcedPrivate(Tx tx, View view) {}
}
