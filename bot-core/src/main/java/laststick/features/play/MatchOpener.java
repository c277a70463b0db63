package laststick.features.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import laststick.features.players.PersonRepository;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Place;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/** Opens every match. It returns a refusal to its caller, and tells nobody. */
public final class MatchOpener {
    /** The match as it stands after any first move by the bot, or why there is none. */
    public sealed interface Outcome {
        record Opened(Match match) implements Outcome {}

        record Refused(PolicyDenial denial) implements Outcome {}

        /** Hands over the refusal if there is one, and otherwise returns the match. */
        default Optional<Match> ifRefused(Consumer<PolicyDenial> tell) {
            if (this instanceof Refused refused) {
                tell.accept(refused.denial());
            }
            return this instanceof Opened opened ? Optional.of(opened.match()) : Optional.empty();
        }
    }

    private final ViewService views;
    private final PersonRepository people;
    private final Admission admission;
    private final MatchWriter writer;
    private final MatchService matches;

    MatchOpener(
            ViewService views, PersonRepository people, Admission admission, MatchWriter writer, MatchService matches) {
        this.views = views;
        this.people = people;
        this.admission = admission;
        this.writer = writer;
        this.matches = matches;
    }

    /** Enrols the person who asks, checks the match in every chat that gets a card, places the cards and opens it. */
    public Outcome open(Request request, NewMatch wanted) {
        Tx tx = request.tx();
        people.enrol(tx, request.person());
        List<Place> places =
                wanted.cards().stream().map(card -> card.target().place()).toList();
        Optional<PolicyDenial> denial =
                admission.check(request, wanted.match().setup(), places).or(() -> placeAndOpen(tx, wanted));
        return denial.isPresent()
                ? new Outcome.Refused(denial.get())
                : new Outcome.Opened(matches.find(tx, wanted.match().id()).orElseThrow());
    }

    /** For a pair that the bot draws, whose players were enrolled and checked when they signed up. It is not refused. */
    public void openPaired(Tx tx, NewMatch wanted) {
        if (placeAndOpen(tx, wanted).isPresent()) {
            throw new IllegalArgumentException("A paired match cannot go on a pressed message");
        }
    }

    private Optional<PolicyDenial> placeAndOpen(Tx tx, NewMatch wanted) {
        String id = wanted.match().id();
        views.opened(tx, id);
        for (Placement card : wanted.cards()) {
            if (card instanceof Placement.TakeOver old) {
                views.handOver(tx, old.view(), MatchWriter.OWNER, id, old.audience());
            } else if (card instanceof Placement.OnPressed pressed) {
                if (views.addOver(tx, MatchWriter.OWNER, id, card.target(), pressed.press())
                        .isEmpty()) {
                    return Optional.of(words -> words.text(pressed.ifTaken()));
                }
            } else {
                views.add(tx, MatchWriter.OWNER, id, card.target());
            }
        }
        Match match = wanted.match();
        if (wanted.follows() != null) {
            writer.follow(tx, wanted.follows(), match);
        }
        wanted.beforeShown().run();
        if (views.of(tx, id).stream().anyMatch(view -> view.address() == null)) {
            for (Seat seat : wanted.called()) {
                match = match.with(seat, side -> side.withCall(true));
            }
        }
        matches.add(tx, match);
        return Optional.empty();
    }
}
