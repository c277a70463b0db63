package laststick.runtime.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Text;
import org.jspecify.annotations.Nullable;

/**
 * What a message should come to show: a card, how urgent it is, and any animation before it.
 *
 * @param card drawn as the call leaves, so that a time on it starts from then
 * @param flourish frames to show first, all of which are left out if they would delay a real move
 * @param deletes whether the message is to go, and show the card only where it cannot
 * @param wayOut for a card that can also be had somewhere quicker
 */
public record CardUpdate(
        Function<Instant, Card> card,
        Urgency urgency,
        List<Frame> flourish,
        Posting posting,
        boolean deletes,
        @Nullable WayOut wayOut) {
    /** How hard to try if the card has no message yet. */
    public enum Posting {
        /** It only closes a message, and is pointless without one. */
        NEVER,
        /** A call that failed may still have arrived, and two messages would be worse than none. */
        ONCE,
        /** Nothing depends on it, and whoever asked for it will ask again. */
        BRIEFLY,
        UNTIL_IT_ARRIVES
    }

    /** One picture of an animation, and how long it stays. */
    public record Frame(Function<Instant, Card> card, Duration hold) {}

    /**
     * A button that goes at the card's foot while its group's moves lag, which is known only as the call leaves.
     *
     * @param always whether to show it even if they do not
     */
    public record WayOut(Button button, boolean always) {}

    public static CardUpdate of(Function<Instant, Card> card, Urgency urgency, List<Frame> flourish) {
        return new CardUpdate(card, urgency, flourish, Posting.UNTIL_IT_ARRIVES, false, null);
    }

    public static CardUpdate of(Card card, Urgency urgency) {
        return of(now -> card, urgency, List.of());
    }

    public CardUpdate posted(Posting how) {
        return new CardUpdate(card, urgency, flourish, how, deletes, wayOut);
    }

    public CardUpdate offering(WayOut way) {
        return new CardUpdate(card, urgency, flourish, posting, deletes, way);
    }

    /** A frame that has no buttons gets none. */
    Card withWayOut(Card drawn, boolean lagging) {
        if (wayOut == null || drawn.rows().isEmpty() || !(lagging || wayOut.always)) {
            return drawn;
        }
        List<ButtonRow> rows = new ArrayList<>(drawn.rows());
        rows.add(ButtonRow.of(wayOut.button));
        return new Card(drawn.text(), rows, drawn.awaited(), drawn.scene());
    }

    CardUpdate asMinor() {
        return new CardUpdate(card, Urgency.MINOR, List.of(), posting, deletes, wayOut);
    }

    /** Deletes the message, or where the platform cannot, leaves this last word on it. */
    public static CardUpdate deleting(Text text) {
        return new CardUpdate(now -> Card.of(text), Urgency.MINOR, List.of(), Posting.NEVER, true, null);
    }

    /** The last word on a message. */
    public static CardUpdate closing(Text text, Urgency urgency) {
        return new CardUpdate(now -> Card.of(text), urgency, List.of(), Posting.NEVER, false, null);
    }
}
