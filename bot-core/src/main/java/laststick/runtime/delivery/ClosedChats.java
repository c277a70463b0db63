package laststick.runtime.delivery;

import java.util.function.BiPredicate;
import java.util.function.Consumer;
import laststick.platform.Place;
import laststick.runtime.store.Tx;

/** The chats in which the bot must post nothing by itself. */
final class ClosedChats {
    private final Consumer<DeliveryEvent> events;
    private BiPredicate<Tx, Place> closed = (tx, place) -> false;

    ClosedChats(Consumer<DeliveryEvent> events) {
        this.events = events;
    }

    void define(BiPredicate<Tx, Place> chats) {
        closed = chats;
    }

    boolean contains(Tx tx, Place place) {
        return closed.test(tx, place);
    }

    /** Its feature hears what it would of any chat that cannot be reached, and pauses or gives up as it does then. */
    void lose(Tx tx, View view) {
        tx.afterCommit(() -> events.accept(new DeliveryEvent.Lost(view)));
    }
}
