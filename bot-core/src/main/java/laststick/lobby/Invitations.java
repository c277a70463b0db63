package laststick.lobby;

import java.util.List;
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
import laststick.settings.Denial;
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
        boolean few = offers.openInvitations(tx, request.personId()) < Offers.MOST_INVITATIONS;
        play.admission()
                .checkOffer(request, false)
                .or(() -> Denial.unless(few, "invite.many", Offers.MOST_INVITATIONS))
                .ifPresentOrElse(
                        request::tell,
                        () -> rulebook.apply(request, typed, offers.invitationDefaults(tx, request.place()))
                                .map(choices ->
                                        offers.withCode(tx, offers.draft(request, Offer.Kind.INVITATION, choices)))
                                .ifPresent(offer -> offers.post(tx, offer, request.ownSpot(Audience.RED))));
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
        } else if (!offer.isOpen()) {
            request.tell("join." + offer.state().code());
        } else if (offer.opener().id().equals(request.personId())) {
            request.tell("join.own");
        } else {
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
        // Where the bot is a guest, it can post nothing unasked.
        Place home = offers.viewOf(tx, offer)
                .map(View::place)
                .filter(place -> !place.isGuest())
                .orElseGet(() -> Place.directWith(offer.opener().id()));
        Optional<Denial> denial = play.admission().check(request, setup, home);
        if (denial.isPresent()) {
            request.tell(denial.get());
            return;
        }
        Matches matches = play.matches();
        Match match = Match.gathering(setup, matches.deal(offer.options()), Set.of(), request.now());
        boolean hidden = request.act().interaction().privateOnly();
        List<Spot> spots = home.sameRoomAs(request.place()) && !hidden
                ? List.of(request.openSpot(Audience.EVERYONE))
                : List.of(
                        new Spot(
                                request.place(),
                                Audience.BLUE,
                                request.ownWords().code(),
                                hidden),
                        new Spot(home, Audience.RED, offer.language(), false));
        for (Spot spot : spots) {
            matches.place(
                    tx, match, play.admission().isCrowded(tx, spot.place()) ? spot.seenBy(Audience.ONLOOKERS) : spot);
        }
        matches.open(tx, match, Set.of(Seat.RED));
        offers.close(tx, offer, Offer.State.ACCEPTED);
    }
}
