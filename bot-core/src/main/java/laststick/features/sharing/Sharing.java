package laststick.features.sharing;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Card;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.delivery.Delivery;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Share: a {@link Feat} is posted once for a group to see, in a direct message as one to pass on, or at the table copied. */
public final class Sharing {
    /** Names the buttons and the table's screen. */
    public static final String NAME = "share";

    /** Proves one kind of feat from what is stored, and words it. */
    public interface Proof {
        /** There is none unless this person has achieved it. Each feat must have one spelling, or it could be posted twice. */
        Optional<Text> boast(Tx tx, Person person, Feat feat, Words words);
    }

    private record Kind(String command, Proof proof) {}

    private final Delivery delivery;
    private final ChatPolicy policy;
    private final Map<String, Kind> kinds = new HashMap<>();

    public Sharing(Services services, ChatPolicy policy) {
        this.delivery = services.delivery();
        this.policy = policy;
        services.routes().buttons(NAME, this::press);
        services.hooks().onPurge(ShareRepository::purge);
        services.hooks().onForget(Hooks.ForgetStep.ERASE, (tx, person) -> ShareRepository.forget(tx, person.id()));
    }

    /**
     * Adds a kind of feat.
     *
     * @param kind is posted in buttons, so it never changes
     * @param command with which a reader can try the same, and the name of the link that does
     */
    public void add(String kind, String command, Proof proof) {
        kinds.put(kind, new Kind(command, proof));
    }

    /** The text for a page to copy. It may be pasted anywhere, so it has a link or else no way in. */
    public Optional<Text> toCopy(Tx tx, Person person, Feat feat, Words words) {
        return Optional.ofNullable(kinds.get(feat.kind()))
                .flatMap(kind -> kind.proof
                        .boast(tx, person, feat, words)
                        .map(boast -> Text.paragraphs(
                                boast,
                                delivery.directLink(Place.directWith(person.id()), kind.command)
                                        .map(link -> words.text("share.invite", link))
                                        .orElse(Text.EMPTY))));
    }

    private void press(Request request, ButtonData data) {
        Feat feat = new Feat(data.action(), data.id(), data.step());
        Card card = card(request, feat).orElse(null);
        if (card == null) {
            request.tell("share.old");
        } else if (request.place().isDirect()) {
            request.reply().say(card);
            request.tell("share.forward");
        } else {
            policy.checkPlace(request)
                    .or(() -> PolicyDenial.unless(
                            ShareRepository.claim(request.tx(), request.personId(), feat), "share.done"))
                    .ifPresentOrElse(request::tell, () -> request.reply().announce(card));
        }
    }

    private Optional<Card> card(Request request, Feat feat) {
        Words words = request.sharedWords();
        return Optional.ofNullable(kinds.get(feat.kind()))
                .flatMap(kind -> kind.proof
                        .boast(request.tx(), request.person(), feat, words)
                        .map(boast -> Card.of(
                                Text.paragraphs(boast, words.text("share.invite", wayIn(request.place(), kind))))));
    }

    /** The link is in the text, where it survives being copied. */
    private Text wayIn(Place place, Kind kind) {
        return Text.of(delivery.directLink(place, kind.command)
                .<Span>map(Span.Plain::new)
                .orElse(new Span.CommandName(kind.command)));
    }
}
