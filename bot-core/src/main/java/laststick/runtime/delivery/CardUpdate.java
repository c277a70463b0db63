package laststick.runtime.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import laststick.platform.Card;
import laststick.platform.Text;

/**
 * What a message should come to show: a card, how urgent it is, and any animation before it.
 *
 * @param card drawn as the call leaves, so that a time on it starts from then
 * @param flourish frames to show first, all of which are left out if they would delay a real move
 * @param deletes whether the message is to go, and show the card only where it cannot
 */
public record CardUpdate(
        Function<Instant, Card> card, Urgency urgency, List<Frame> flourish, Posting posting, boolean deletes) {
    /** How hard to try if the card has no message yet. */
    public enum Posting {
        /** It only closes a message, and is pointless without one. */
        NEVER,
        /** Nothing depends on it, and whoever asked for it will ask again. */
        BRIEFLY,
        UNTIL_IT_ARRIVES
    }

    /** One picture of an animation, and how long it stays. */
    public record Frame(Function<Instant, Card> card, Duration hold) {}

    public static CardUpdate of(Function<Instant, Card> card, Urgency urgency, List<Frame> flourish) {
        return new CardUpdate(card, urgency, flourish, Posting.UNTIL_IT_ARRIVES, false);
    }

    public static CardUpdate of(Card card, Urgency urgency) {
        return of(now -> card, urgency, List.of());
    }

    public CardUpdate posted(Posting how) {
        return new CardUpdate(card, urgency, flourish, how, deletes);
    }

    CardUpdate asMinor() {
        return new CardUpdate(card, Urgency.MINOR, List.of(), posting, deletes);
    }

    /** Deletes the message, or where the platform cannot, leaves this last word on it. */
    public static CardUpdate deleting(Text text) {
        return new CardUpdate(now -> Card.of(text), Urgency.MINOR, List.of(), Posting.NEVER, true);
    }

    /** The last word on a message. */
    public static CardUpdate closing(Text text, Urgency urgency) {
        return new CardUpdate(now -> Card.of(text), urgency, List.of(), Posting.NEVER, false);
    }
}
