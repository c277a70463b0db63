package laststick.runtime.delivery;

import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;
import laststick.platform.Place;
import laststick.runtime.store.Tx;

/** What a feature implements to draw the cards of its {@link View}s, and to hear what became of them. */
public interface ViewOwner {
    /** The view's card as things stand, or nothing if its subject is gone. */
    Optional<CardUpdate> draw(Tx tx, View view);

    /** Whether the subject is still going on, and so is worth a new message when its old one is out of reach. */
    boolean isOpen(Tx tx, String subject);

    /**
     * Rules out, with one query, those of a chat's subjects that are over. A chat can have thousands, and its loss or its
     * move concerns only the rest.
     */
    default Predicate<String> mayBeOpenIn(Tx tx, Place chat) {
        return subject -> true;
    }

    /** Asks for the subject without waiting, before a loop over many. */
    default void load(Tx tx, String subject) {}

    /**
     * The view has gone dormant. Without an address, it was never shown at all.
     *
     * @param forGood whether the bot has been removed from the view's group
     */
    void lost(Tx tx, View view, boolean forGood);

    /** The view has gone dormant because the platform would not take its card. Its chat has been told. */
    default void refused(Tx tx, View view) {
        lost(tx, view, false);
    }

    /** The platform accepted the view's latest card at this time. */
    default void shown(Tx tx, View view, Instant at) {}

    /** The view was meant for the whole chat, but the platform showed it only to the person who asked. */
    default void forcedPrivate(Tx tx, View view) {}
}
