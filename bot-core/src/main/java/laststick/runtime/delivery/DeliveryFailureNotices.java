package laststick.runtime.delivery;

import java.util.Optional;
import laststick.platform.Abilities;
import laststick.platform.Card;
import laststick.platform.Interaction;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/** Words and addresses the note that tells someone why their card did not appear. */
final class DeliveryFailureNotices {
    private DeliveryFailureNotices() {}

    /** In the card's own chat, and if that is refused too, in the direct message. Nobody is told of a reminder that they never asked for. */
    static Optional<CardRequest> forRefusal(PendingMessage message, Abilities abilities) {
        Interaction cause = message.cause();
        View view = message.request().view();
        Place place = message.request().place();
        if (cause != null && message.isApology()) {
            return inDirectMessage(cause, wordsOf(cause).text("card.refused"));
        }
        if (cause != null) {
            boolean privately = abilities.privateReplies() && !place.isDirect();
            return Optional.of(note(place, wordsOf(cause).text("card.refused"), privately));
        }
        return Optional.ofNullable(view)
                .filter(shared -> !shared.target().privately())
                .map(shared -> note(place, shared.target().words().text("card.refused"), false));
    }

    static Optional<CardRequest> forPermission(PendingMessage message, String permission) {
        return Optional.ofNullable(message.cause())
                .flatMap(cause -> inDirectMessage(cause, wordsOf(cause).text("permission.refused", permission)));
    }

    /** Where the bot cannot write in a group, that is the only way left to say so. */
    private static Optional<CardRequest> inDirectMessage(Interaction cause, Text text) {
        return cause.place().isGroup() && !cause.anonymous()
                ? Optional.of(note(Place.directWith(cause.person().id()), text, false))
                : Optional.empty();
    }

    private static CardRequest note(Place place, Text text, boolean privately) {
        return CardRequest.post(place, PlainCard.of(Card.of(text)), Urgency.REPLY, privately, null);
    }

    private static Words wordsOf(Interaction cause) {
        return Languages.forTag(cause.person().language());
    }
}
