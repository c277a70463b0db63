package laststick.features.lobby;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import laststick.features.play.NewMatch;
import laststick.features.play.Placement;
import laststick.features.play.PlayModule;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.RuleWords;
import laststick.platform.Event;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.MatchPolicy;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.match.Setup;
import laststick.rules.options.PartialOptions;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/** Online play: a code that seats a friend in any chat, on any platform, or at the table. */
public final class Invitations implements Joinable.Source {
    private static final MatchPolicy TERMS = MatchPolicy.of(MatchFlag.COUNTED, MatchFlag.REMATCH, MatchFlag.CHASED);

    /** An invitation that waits for its friend. */
    public record Open(String id, String code, Text rules, Instant until) {}

    private final Services services;
    private final ChatPolicy policy;
    private final OfferService offers;
    private final PlayModule play;

    Invitations(Services services, ChatPolicy policy, OfferService offers, PlayModule play) {
        this.services = services;
        this.policy = policy;
        this.offers = offers;
        this.play = play;
    }

    void invite(Request request, String typed) {
        draft(request, typed, offers.invitationDefaults(request.tx(), request.place()))
                .ifPresent(offer -> offers.post(request.tx(), offer, request.ownTarget(Audience.RED)));
    }

    /** Returns its id, or tells the person why there is none. The table shows every option, so no fuse is slipped in. */
    public Optional<String> inviteWithoutACard(Request request, String typed) {
        Optional<Offer> offer = draft(request, typed, policy.defaults(request.tx(), request.place()));
        offer.ifPresent(drafted -> offers.openWithoutACard(request.tx(), drafted));
        return offer.map(Offer::id);
    }

    private Optional<Offer> draft(Request request, String typed, PartialOptions defaults) {
        Tx tx = request.tx();
        boolean few = offers.openInvitations(tx, request.personId()).size() < OfferService.MOST_INVITATIONS;
        Optional<PolicyDenial> denial = play.admission()
                .checkOffer(request, false)
                .or(() -> PolicyDenial.unless(few, "invite.many", OfferService.MOST_INVITATIONS));
        denial.ifPresent(request::tell);
        return denial.isPresent()
                ? Optional.empty()
                : policy.apply(request, typed, defaults)
                        .map(choices -> offers.withCode(tx, offers.draft(request, Offer.Kind.INVITATION, choices)));
    }

    public List<Open> openOf(Tx tx, PersonId host, Words words) {
        return offers.openInvitations(tx, host).stream()
                .map(offer -> new Open(
                        offer.id(), requireNonNull(offer.code()), rules(offer, words), offers.endOf(tx, offer)))
                .toList();
    }

    /** The match that an invitation has become, if this person plays in it. */
    public Optional<String> matchOf(Tx tx, PersonId person, String id) {
        return OfferRepository.matchOf(tx, id)
                .flatMap(match -> play.matches().find(tx, match))
                .filter(match -> match.setup().seatOf(person).isPresent())
                .map(Match::id);
    }

    /** It does nothing unless the invitation is this person's, and open. */
    public void cancel(Tx tx, PersonId host, String id) {
        offers.openInvitations(tx, host).stream()
                .filter(offer -> offer.id().equals(id))
                .forEach(offer -> offers.close(tx, offer, Offer.State.CANCELLED));
    }

    @Override
    public Optional<Joinable> withCode(Tx tx, String code) {
        return OfferRepository.withCode(tx, code).map(offer -> new Invitation(this, offer));
    }

    @Override
    public void renamed(Tx tx, Player.Human host) {
        offers.openInvitations(tx, host.id()).forEach(offer -> OfferRepository.rename(tx, offer.id(), host.name()));
    }

    private static Text rules(Offer offer, Words words) {
        return RuleWords.heading(
                words, offer.options(), Text.of(new Span.Name(offer.opener().name())));
    }

    private Optional<String> seat(Request request, Offer offer) {
        Tx tx = request.tx();
        PerSeat<Player> players = new PerSeat<>(offer.opener(), Player.Human.of(request.person()));
        // Anyone can visit their own invitation, and lose on purpose.
        MatchPolicy terms = TERMS.with(MatchFlag.COUNTED, !request.personId().isVisitor());
        Setup setup = new Setup(services.newId(), offer.options(), terms, players, null, "");
        Match match = Match.gathering(setup, play.matches().deal(offer.options()), Set.of(), request.now());
        List<Placement> cards = targets(request, offer).stream()
                .map(target ->
                        play.admission().isCrowded(tx, target.place()) ? target.seenBy(Audience.ONLOOKERS) : target)
                .<Placement>map(Placement.Post::new)
                .toList();
        Optional<String> opened = play.opener()
                .open(request, NewMatch.of(match, cards).calling(Seat.RED))
                .ifRefused(request::tell)
                .map(Match::id);
        opened.ifPresent(id -> {
            OfferRepository.noteMatch(tx, offer.id(), id);
            offers.close(tx, offer, Offer.State.ACCEPTED);
        });
        return opened;
    }

    /** A friend who joins at the table needs no card. The host gets one, since they may have closed the page long ago. */
    private List<CardTarget> targets(Request request, Offer offer) {
        PersonId host = offer.opener().id();
        // Where the bot is a guest, it can post nothing unasked. A visitor may be someone whom the group has barred.
        Place home = offers.viewOf(request.tx(), offer)
                .map(View::place)
                .filter(place -> !place.isGuest() && !request.personId().isVisitor())
                .orElseGet(() -> Place.directWith(host));
        CardTarget hosts = new CardTarget(home, Audience.RED, offer.language(), false);
        boolean hidden = request.act().interaction().privateOnly();
        if (request.act() instanceof Event.Tap) {
            return host.hasChat() ? List.of(hosts) : List.of();
        } else if (home.sameRoomAs(request.place()) && !hidden) {
            return List.of(request.openTarget(Audience.EVERYONE));
        }
        return List.of(
                new CardTarget(
                        request.place(), Audience.BLUE, request.ownWords().code(), hidden),
                hosts);
    }

    private record Invitation(Invitations all, Offer offer) implements Joinable {
        @Override
        public String host() {
            return offer.opener().name();
        }

        @Override
        public Words language() {
            return Languages.forTag(offer.language());
        }

        @Override
        public Text about(Words words) {
            return rules(offer, words);
        }

        @Override
        public Optional<String> placeOf(Tx tx, PersonId person) {
            return all.matchOf(tx, person, offer.id());
        }

        @Override
        public Optional<PolicyDenial> refusal(Tx tx, PersonId person) {
            return PolicyDenial.unless(offer.isOpen(), "join." + offer.state().code())
                    .or(() -> PolicyDenial.unless(!offer.opener().id().equals(person), "join.own"));
        }

        @Override
        public Optional<String> join(Request request) {
            return all.seat(request, offer);
        }
    }
}
