package laststick.features.lobby;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.match.Match;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/** Lets the web table list the challenges that name a person, and answer them as their cards' buttons would. */
public final class NamedChallenges {
    private static final int MOST_LISTED = 5;

    /** An open challenge, whose {@code step} rises when its rules change. */
    public record Challenge(String id, int step, String opener, ResolvedOptions options, Instant until) {}

    private final OfferService offers;
    private final Challenges challenges;

    NamedChallenges(OfferService offers, Challenges challenges) {
        this.offers = offers;
        this.challenges = challenges;
    }

    /** Every id under which a challenge may name the person. */
    public static List<PersonId> namesOf(Person person) {
        return Invitee.keysOf(person).stream()
                .map(key -> new PersonId(person.id().platform(), key))
                .toList();
    }

    public List<Challenge> of(Tx tx, Person person) {
        return OfferRepository.naming(tx, person, MOST_LISTED).stream()
                .map(offer -> new Challenge(
                        offer.id(), offer.step(), offer.opener().name(), offer.options(), offers.endOf(tx, offer)))
                .toList();
    }

    /** The chat of a challenge, if it is open and names this person. */
    public Optional<Place> placeOf(Tx tx, Person person, String id) {
        return OfferRepository.find(tx, id)
                .filter(offer -> offer.isOpen()
                        && offer.friend() != null
                        && offer.friend().is(person)
                        && offer.opener().id().platform().equals(person.id().platform())
                        && !offer.opener().id().equals(person.id()))
                .flatMap(offer -> offers.viewOf(tx, offer))
                .map(View::place);
    }

    /** For a request made in the challenge's {@link #placeOf place}. If no match opens, the person is told why. */
    public Optional<Match> accept(Request request, String id, int step) {
        Offer offer = OfferRepository.find(request.tx(), id).orElseThrow();
        if (step != offer.step()) {
            request.tell("challenge.changed");
            return Optional.empty();
        }
        return challenges.accept(
                request, offer, offers.viewOf(request.tx(), offer).orElseThrow());
    }

    /** For a challenge that has a {@link #placeOf place}. */
    public void decline(Tx tx, String id) {
        offers.close(tx, OfferRepository.find(tx, id).orElseThrow(), Offer.State.DECLINED);
    }
}
