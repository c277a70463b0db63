package laststick.runtime.delivery;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import laststick.platform.Abilities;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Interaction;
import laststick.platform.Place;
import laststick.platform.Platform;
import laststick.platform.Suggestion;
import laststick.platform.Text;
import laststick.runtime.text.Languages;

/** What a handler answers an act with: a toast, a new message or an edit. Nothing leaves before the commit, and an act that is given no words is still acknowledged. */
public final class Reply {
    private final Event.Act act;
    private final CardBatch batch;
    private final Platform platform;
    private final Predicate<String> isView;

    Reply(Event.Act act, CardBatch batch, Platform platform, Predicate<String> isView) {
        this.act = act;
        this.batch = batch;
        this.platform = platform;
        this.isView = isView;
    }

    /** A few words for this person: a private notice for a press, and otherwise as {@link #say}. */
    public void tell(Text text) {
        if (act.isTouch()) {
            batch.endWith((interaction, lagging) -> interaction.notice(text, false));
        } else {
            say(Card.of(text));
        }
    }

    /** A private notice that stays until it is dismissed. Where an act cannot have one, it is left out. */
    public void alert(Text text) {
        if (act.isTouch() || platform.abilities().privateReplies()) {
            batch.endWith((interaction, lagging) -> interaction.notice(text, true));
        }
    }

    /** A toast that stands in for the card, only if that has to wait. */
    public void confirmIfSlow(Supplier<Text> text) {
        if (platform.abilities().toasts() && act instanceof Event.Press) {
            batch.endWith((interaction, lagging) -> {
                if (lagging) {
                    interaction.notice(text.get(), false);
                } else {
                    interaction.acknowledge();
                }
            });
        }
    }

    /** Answers a press by following a link into the direct message. */
    public void open(String link, Text text) {
        batch.endWith((interaction, lagging) -> interaction.open(link, text));
    }

    public void suggest(List<Suggestion> suggestions) {
        batch.endWith((interaction, lagging) -> interaction.suggest(suggestions));
    }

    /** A new message, which in a group only this person sees if the platform can do that. */
    public void say(Card card) {
        post(card, isPrivate());
    }

    /** A new message for the whole chat. */
    public void announce(Card card) {
        post(card, false);
    }

    /**
     * Replaces the message that was pressed. Any other act gets a new message.
     *
     * <p>A view is never replaced, or an old or made-up button could wipe a match off its card. The card then becomes a new
     * message, unless a whole group would see it.
     */
    public void update(Card card) {
        Place place = act.interaction().place();
        if (act instanceof Event.Press press && !isView.test(press.address())) {
            batch.add(CardRequest.edit(place, press.address(), card, Urgency.REPLY));
        } else if (act instanceof Event.Press && !place.isDirect() && !isPrivate()) {
            tell(Languages.forTag(act.interaction().person().language()).text("button.unknown"));
        } else {
            say(card);
        }
    }

    /** Whether {@link #say} hides the message from the rest of a chat. */
    public boolean isPrivate() {
        return platform.abilities().privateReplies()
                && !act.interaction().place().isDirect();
    }

    /** Whether the platform on which the person acted has the trait. */
    public boolean has(Abilities.Trait trait) {
        return platform.abilities().has(trait);
    }

    /** The {@link Platform#addToGroupLink} of the platform on which the person acted. */
    public Optional<String> addToGroupLink() {
        return platform.addToGroupLink();
    }

    private void post(Card card, boolean privately) {
        Interaction interaction = act.interaction();
        batch.add(CardRequest.post(
                interaction.place(),
                card,
                Urgency.REPLY,
                privately,
                interaction.person().id()));
    }
}
