package laststick.features.play;

import laststick.platform.Event;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.View;

/** The message that one card of a {@link NewMatch} goes on. */
public sealed interface Placement {
    CardTarget target();

    /** A new message. */
    record Post(CardTarget target) implements Placement {}

    /** A message that showed something else, such as the challenge. */
    record TakeOver(View view, Audience audience) implements Placement {
        @Override
        public CardTarget target() {
            return view.target().seenBy(audience);
        }
    }

    /**
     * The message that was pressed, such as a menu. It must be the match's only card.
     *
     * @param ifTaken the key of the refusal, if an earlier press has put something there
     */
    record OnPressed(CardTarget target, Event.Press press, String ifTaken) implements Placement {}
}
