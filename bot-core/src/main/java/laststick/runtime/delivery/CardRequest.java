package laststick.runtime.delivery;

import static java.util.Objects.requireNonNull;

import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.PersonId;
import laststick.platform.Place;
import org.jspecify.annotations.Nullable;

/**
 * A request to show one card in one message.
 *
 * @param view null for a card that is sent once and not kept current
 * @param address null for a new message
 * @param asker who asked for this reply, if a later reply to them may take its place in a queue
 */
record CardRequest(
        @Nullable View view,
        Place place,
        @Nullable String address,
        boolean privately,
        CardUpdate drawing,
        @Nullable PersonId asker) {

    static CardRequest forView(View view, CardUpdate drawing) {
        return new CardRequest(view, view.place(), view.address(), view.target().privately(), drawing, null);
    }

    static CardRequest post(Place place, Card card, Urgency urgency, boolean privately, @Nullable PersonId asker) {
        return new CardRequest(null, place, null, privately, CardUpdate.of(card, urgency), asker);
    }

    static CardRequest edit(Place place, String address, Card card, Urgency urgency) {
        return new CardRequest(null, place, address, false, CardUpdate.of(card, urgency), null);
    }

    boolean isOneOff() {
        return view == null;
    }

    boolean isForViewOf(CardRequest other) {
        return view != null && other.view != null && view.id().equals(other.view.id());
    }

    /** Whether the other request is for this version of the same view, or a later one. */
    boolean isCoveredBy(CardRequest other) {
        return isForViewOf(other)
                && requireNonNull(view).wanted() <= requireNonNull(other.view).wanted();
    }

    /** Whether this card can serve as the answer to an act. */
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
