package laststick.lobby;

import java.util.Optional;
import java.util.Set;
import laststick.chat.Place;
import laststick.delivery.Audience;
import laststick.delivery.Spot;
import laststick.delivery.View;
import laststick.match.Both;
import laststick.match.Match;
import laststick.match.Player;
import laststick.match.Seat;
import laststick.match.Setup;
import laststick.match.Term;
import laststick.match.Terms;
import laststick.play.Matches;
import laststick.play.Play;
import laststick.players.People;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.settings.Rulebook;
import laststick.store.Tx;

/** Online play: a code that seats a friend in any chat, on any platform. */
final class Invitations {
    static final String LINK = "join";

    private static final Terms TERMS = Terms.of(Term.COUNTED, Term.REMATCH, Term.CHASED);

    private final Kit kit;
    private final Rulebook rulebook;
    private final People people;
    private final Offers offers;
    private final Play play;
    private final WrongCodeLimit wrongCodes = new WrongCodeLimit();

    Invitations(Kit kit, Rulebook rulebook, People people, Offers offers, Play play) {
        this.kit = kit;
        this.rulebook = rulebook;
        this.people = people;
        this.offers = offers;
        this.play = play;
    }

    void invite(Request request, String typed) {
        Tx tx = request.tx();
        if (!rulebook.allowsPlay(request)) {
            return;
        }
        if (offers.openInvitations(tx, request.personId()) >= Offers.MOST_INVITATIONS) {
            request.tell("invite.many", Offers.MOST_INVITATIONS);
            return;
        }
        rulebook.apply(request, typed, offers.invitationDefaults(tx, request.place()))
                .filter(choices -> play.capacity().admits(request))
                .map(choices -> offers.withCode(tx, offers.draft(request, Offer.Kind.INVITATION, choices)))
                .ifPresent(offer -> offers.post(tx, offer, request.ownSpot(Audience.RED)));
    }

    void join(Request request, String typed) {
        String code = InvitationCodes.read(typed);
        if (code.isEmpty()) {
            request.tell("join.how");
            return;
        }
        if (wrongCodes.areUsedUp(request)) {
            request.tell("join.slow");
            return;
        }
        Offer offer = OfferTable.withCode(request.tx(), code).orElse(null);
        if (offer == null) {
            wrongCodes.countWrong(request);
            request.tell("join.unknown");
        } else if (!offer.isOpenAt(request.now())) {
            request.tell("join." + offer.stateAt(request.now()).code());
        } else if (offer.opener().id().equals(request.personId())) {
            request.tell("join.own");
        } else if (rulebook.allowsPlay(request)) {
            seat(request, offer);
        }
    }

    boolean joinIfCode(Request request, String text) {
        Optional<String> code = InvitationCodes.passedOn(text);
        code.ifPresent(found -> join(request, found));
        return code.isPresent();
    }

    private void seat(Request request, Offer offer) {
        Tx tx = request.tx();
        people.enrol(tx, request.person());
        Both<Player> players = new Both<>(offer.opener(), Player.Human.of(request.person()));
        Setup setup = new Setup(kit.newId(), offer.options(), TERMS, players, null, "");
        if (!play.capacity().admits(request, setup)) {
            return;
        }
        Matches matches = play.matches();
        Match match = Match.gathering(setup, matches.deal(offer.options()), Set.of(), request.now());
        // Where the bot is a guest, it can post nothing unasked.
        Place home = offers.viewOf(tx, offer)
                .map(View::place)
                .filter(place -> !place.isGuest())
                .orElseGet(() -> Place.directWith(offer.opener().id()));
        boolean hidden = request.act().interaction().privateOnly();
        if (home.sameRoomAs(request.place()) && !hidden) {
            matches.place(tx, match, request.openSpot(Audience.EVERYONE));
        } else {
            matches.place(
                    tx,
                    match,
                    new Spot(request.place(), Audience.BLUE, request.ownWords().code(), hidden));
            matches.place(tx, match, new Spot(home, Audience.RED, offer.language(), false));
        }
        matches.open(tx, match, Set.of(Seat.RED));
        offers.close(tx, offer, Offer.State.ACCEPTED);
    }
}
