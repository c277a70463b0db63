package laststick.learn;

import java.util.Optional;
import laststick.chat.Button;
import laststick.chat.ButtonRow;
import laststick.chat.Card;
import laststick.chat.Event;
import laststick.delivery.Delivery;
import laststick.routing.Request;
import laststick.text.Words;

/** Keeps learning out of a group's sight. Where a reply cannot be private, it leads to the direct message. */
record PrivateReplies(Delivery delivery) {
    /**
     * Runs the work if a reply here is seen by this person alone, and otherwise shows them the way.
     *
     * @param feature its wording {@code FEATURE.private} says what awaits them
     * @param subject what the feature's link is to open, if it needs telling
     */
    void inPrivate(Request request, String feature, String subject, Runnable work) {
        if (request.place().isDirect() || request.reply().isPrivate()) {
            work.run();
            return;
        }
        String key = feature + ".private";
        Optional<String> link =
                delivery.directLink(request.place(), subject.isEmpty() ? feature : feature + "_" + subject);
        if (link.isEmpty()) {
            request.tell(key);
        } else if (request.act() instanceof Event.Press) {
            request.reply().open(link.get(), request.ownWords().text(key));
        } else {
            Words words = request.words();
            request.reply()
                    .say(Card.of(
                            words.text(key), ButtonRow.of(Button.link(words.plain("button.private"), link.get()))));
        }
    }
}
