package laststick.delivery;

import java.time.Instant;
import laststick.chat.Card;
import laststick.chat.Event;
import laststick.chat.PersonId;
import laststick.chat.Place;
import org.jspecify.annotations.Nullable;

/**
 * One card for one message.
 *
 * @param view the id of the view, or null for a card that is sent once and not kept current
 * @param address null for a new message
 * @param asker who asked for this reply, if a later reply to them may take its place in a queue
 */
record Job(
        @Nullable String view,
        long version,
        Place place,
        @Nullable String address,
        boolean privately,
        Drawing drawing,
        @Nullable PersonId asker,
        Receipt receipt) {

    /** Hears, on the outbox's loop, what became of a job that was not replaced by a later one. */
    interface Receipt {
        Receipt UNWANTED = new Receipt() {};

        /** A frame of the flourish has made the message. */
        default void posted(String address) {}

        /** The address is null if there was no message, and the card was not worth one. */
        default void shown(@Nullable String address, Instant at) {}

        default void lost() {}
    }

    static Job forView(View view, Drawing drawing, Receipt receipt) {
        return new Job(
                view.id(),
                view.wanted(),
                view.place(),
                view.address(),
                view.spot().privately(),
                drawing,
                null,
                receipt);
    }

    static Job post(Place place, Card card, Urgency urgency, boolean privately, @Nullable PersonId asker) {
        return new Job(null, 0, place, null, privately, Drawing.of(card, urgency), asker, Receipt.UNWANTED);
    }

    static Job edit(Place place, String address, Card card, Urgency urgency) {
        return new Job(null, 0, place, address, false, Drawing.of(card, urgency), null, Receipt.UNWANTED);
    }

    boolean isForViewOf(Job other) {
        return view != null && view.equals(other.view);
    }

    /** Whether this job can serve as the answer to an act. */
    boolean answers(Event.Act act) {
        Place asked = act.interaction().place();
        if (address == null) {
            return place.sameRoomAs(asked);
        }
        return act instanceof Event.Press press
                && address.equals(press.address())
                && place.platform().equals(asked.platform())
                && place.chat().equals(asked.chat());
    }
}
