package laststick.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import laststick.chat.Card;
import laststick.chat.Text;
import laststick.store.Tx;

/**
 * What a message should come to show: a card, how urgent it is, and any animation before it.
 *
 * @param card drawn as the call leaves, so that a time on it starts from then
 * @param flourish frames to show first, all of which are left out if they would delay a real move
 * @param greeting goes above the first card if that is a new message, the only kind that notifies
 * @param worthPosting false for a card that only closes a message, and is pointless if there is none yet
 * @param onShown deprecated: implement {@link Painter#shown}
 * @param deletes whether the message is to go, and show the card only where it cannot
 */
public record Drawing(
        Function<Instant, Card> card,
        Urgency urgency,
        List<Frame> flourish,
        Text greeting,
        boolean worthPosting,
        @Deprecated BiConsumer<Tx, Instant> onShown,
        boolean deletes) {
    public Drawing(
            Function<Instant, Card> card,
            Urgency urgency,
            List<Frame> flourish,
            Text greeting,
            boolean worthPosting,
            BiConsumer<Tx, Instant> onShown) {
        this(card, urgency, flourish, greeting, worthPosting, onShown, false);
    }

    public Drawing(
            Function<Instant, Card> card, Urgency urgency, List<Frame> flourish, Text greeting, boolean worthPosting) {
        this(card, urgency, flourish, greeting, worthPosting, (tx, at) -> {});
    }

    /** One picture of an animation, and how long it stays. */
    public record Frame(Function<Instant, Card> card, Duration hold) {}

    public static Drawing of(Card card, Urgency urgency) {
        return new Drawing(now -> card, urgency, List.of(), Text.EMPTY, true);
    }

    public Drawing withGreeting(Text words) {
        return new Drawing(card, urgency, flourish, words, worthPosting, onShown, deletes);
    }

    Drawing asMinor() {
        return new Drawing(card, Urgency.MINOR, List.of(), greeting, worthPosting, onShown, deletes);
    }

    /** Deletes the message, or where the platform cannot, leaves this last word on it. */
    public static Drawing deleting(Text text) {
        return new Drawing(now -> Card.of(text), Urgency.MINOR, List.of(), Text.EMPTY, false, (tx, at) -> {}, true);
    }

    /** The last word on a message. */
    public static Drawing closing(Text text, Urgency urgency) {
        return new Drawing(now -> Card.of(text), urgency, List.of(), Text.EMPTY, false);
    }
}
