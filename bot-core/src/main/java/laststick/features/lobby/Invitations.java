package laststick.features.lobby;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import laststick.features.play.NewMatch;
import laststick.features.play.Placement;
import laststick.features.play.PlayModule;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Place;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.MatchPolicy;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.match.Setup;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Online play: a code that seats a friend in any chat, on any platform. */
final class Invitations {
    static final String LINK = "join";

    private static final MatchPolicy TERMS = MatchPolicy.of(MatchFlag.COUNTED, MatchFlag.REMATCH, MatchFlag.CHASED);

    private final Services services;
    private final ChatPolicy policy;
    private final OfferService offers;
    private final PlayModule play;
    private final WrongCodeLimit wrongCodes;

    Invitations(Services services, ChatPolicy policy, OfferService offers, PlayModule play) {
        this.services = services;
        this.policy = policy;
        this.offers = offers;
        this.play = play;
        this.wrongCodes = new WrongCodeLimit(services.timers().clock());
    }

    void invite(Request request, String typed) {
        Tx tx = request.tx();
        boolean few = offers.openInvitations(tx, request.personId()) < OfferService.MOST_INVITATIONS;
        play.admission()
                .checkOffer(request, false)
                .or(() -> PolicyDenial.unless(few, "invite.many", OfferService.MOST_INVITATIONS))
                .ifPresentOrElse(
                        request::tell,
                        () -> policy.apply(request, typed, offers.invitationDefaults(tx, request.place()))
                                .map(choices ->
                                        offers.withCode(tx, offers.draft(request, Offer.Kind.INVITATION, choices)))
                                .ifPresent(offer -> offers.post(tx, offer, request.ownTarget(Audience.RED))));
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
        Offer offer = OfferRepository.withCode(request.tx(), code).orElse(null);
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
        PerSeat<Player> players = new PerSeat<>(offer.opener(), Player.Human.of(request.person()));
        Setup setup = new Setup(services.newId(), offer.options(), TERMS, players, null, "");
        // Where the bot is a guest, it can post nothing unasked.
        Place home = offers.viewOf(tx, offer)
                .map(View::place)
                .filter(place -> !place.isGuest())
                .orElseGet(() -> Place.directWith(offer.opener().id()));
        Match match = Match.gathering(setup, play.matches().deal(offer.options()), Set.of(), request.now());
        boolean hidden = request.act().interaction().privateOnly();
        List<CardTarget> targets = home.sameRoomAs(request.place()) && !hidden
                ? List.of(request.openTarget(Audience.EVERYONE))
                : List.of(
                        new CardTarget(
                                request.place(),
                                Audience.BLUE,
                                request.ownWords().code(),
                                hidden),
                        new CardTarget(home, Audience.RED, offer.language(), false));
        List<Placement> cards = targets.stream()
                .map(target ->
                        play.admission().isCrowded(tx, target.place()) ? target.seenBy(Audience.ONLOOKERS) : target)
                .<Placement>map(Placement.Post::new)
                .toList();
        play.opener()
                .open(request, NewMatch.of(match, cards).calling(Seat.RED))
                .ifRefused(request::tell)
                .ifPresent(opened -> offers.close(tx, offer, Offer.State.ACCEPTED));
    }
}
