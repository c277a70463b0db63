package laststick.runtime.routing;

import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.Reply;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/**
 * One act, inside the transaction that handles it.
 *
 * @param admin whether the person manages this group; known only on routes that ask for it
 * @param ownWords the person's own language
 * @param sharedWords the language for cards that the whole chat sees: the group's, else this person's
 * @param adminUnknown whether the platform failed to say, so that {@link #admin} is false for want of an answer
 * @param person as this chat sees them, which is under a stand-in if its admins have hidden their name
 */
public record Request(
        Tx tx,
        Event.Act act,
        Reply reply,
        boolean admin,
        Words ownWords,
        Words sharedWords,
        boolean adminUnknown,
        Person person) {
    public Request(
            Tx tx, Event.Act act, Reply reply, boolean admin, Words ownWords, Words sharedWords, boolean adminUnknown) {
        this(
                tx,
                act,
                reply,
                admin,
                ownWords,
                sharedWords,
                adminUnknown,
                act.interaction().person());
    }

    public Request(Tx tx, Event.Act act, Reply reply, boolean admin, Words ownWords, Words sharedWords) {
        this(tx, act, reply, admin, ownWords, sharedWords, false);
    }

    public Request named(String name) {
        Person renamed = new Person(person.id(), name, person.username(), person.language());
        return new Request(tx, act, reply, admin, ownWords, sharedWords, adminUnknown, renamed);
    }

    public PersonId personId() {
        return person().id();
    }

    public Place place() {
        return act.interaction().place();
    }

    public Instant now() {
        return tx.now();
    }

    /** The press, for a button's handler. */
    public Event.Press press() {
        return (Event.Press) act;
    }

    /** The language for {@link Reply#say} and {@link Reply#update}, which not every platform can keep private. */
    public Words words() {
        return reply.isPrivate() ? ownWords : sharedWords;
    }

    /** Answers with one line of wording: privately for a press, and as privately as it can otherwise. */
    public void tell(String key, Object... values) {
        tell(words -> words.text(key, values));
    }

    public void tell(Function<Words, Text> text) {
        reply.tell(text.apply(act.isTouch() ? ownWords : words()));
    }

    /** Refuses what needs a group, and offers to add the bot to one. A button that a whole chat can press gets only a notice. */
    public void needsGroup(Function<Words, Text> why) {
        boolean noticeOnly = act instanceof Event.Tap || (act.isTouch() && !place().isDirect() && !reply.isPrivate());
        addToGroupButton()
                .filter(add -> !noticeOnly)
                .ifPresentOrElse(add -> reply.say(Card.of(why.apply(words()), ButtonRow.of(add))), () -> tell(why));
    }

    public Optional<Button> addToGroupButton() {
        return reply.addToGroupLink().map(link -> Button.link(words().plain("menu.add"), link));
    }

    /** Takes the person to a link into their direct message, with a line on what awaits them there. */
    public void leadTo(String link, String key) {
        if (act instanceof Event.Press) {
            reply.open(link, ownWords.text(key));
        } else {
            reply.say(Card.of(words().text(key), ButtonRow.of(Button.link(words().plain("button.private"), link))));
        }
    }

    /** A target here for a card that the whole chat may see. */
    public CardTarget openTarget(Audience audience) {
        return new CardTarget(
                place(), audience, sharedWords.code(), act.interaction().privateOnly());
    }

    /** A target here for a card that is hidden from the rest of the chat, if the platform can do that. */
    public CardTarget ownTarget(Audience audience) {
        return new CardTarget(place(), audience, words().code(), reply.isPrivate());
    }
}
