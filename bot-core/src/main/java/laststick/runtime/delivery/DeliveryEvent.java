package laststick.runtime.delivery;

import java.time.Instant;
import laststick.platform.Place;
import org.jspecify.annotations.Nullable;

/**
 * What became of a card. It enters the core where a press does, and is stored in a transaction of its own.
 *
 * <p>A card that a later one replaced before it left has no event.
 */
public sealed interface DeliveryEvent {
    /** News of one view's card. */
    sealed interface OfView extends DeliveryEvent {
        /** The view as it was when the card was asked for. */
        View view();
    }

    /**
     * The view's message now exists, though it may not show the wanted card yet.
     *
     * @param forcedPrivate whether the platform hid it from all but the person who asked
     */
    record Posted(View view, String address, boolean forcedPrivate) implements OfView {}

    /**
     * The platform has accepted the card.
     *
     * @param address null if there was no message, and the card was not worth one
     */
    record Shown(View view, @Nullable String address, Instant at) implements OfView {}

    /** The message or its chat cannot be reached. */
    record Lost(View view) implements OfView {}

    /** The chat is there, but the platform would not take the card, even in its plainest form. */
    record Refused(View view) implements OfView {}

    /** A card was not taken because its group has a new id. */
    record Moved(Place from, Place to) implements DeliveryEvent {}
}
