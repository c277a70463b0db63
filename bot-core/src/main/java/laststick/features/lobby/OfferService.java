package laststick.features.lobby;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import laststick.features.players.PersonRepository;
import laststick.features.settings.ChatPolicy;
import laststick.platform.Abilities;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.match.Player;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.CardUpdate;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewOwner;
import laststick.runtime.routing.Expiry;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.routing.SubjectPurge;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;
import laststick.runtime.timers.TimeLimit;

/** Keeps offers and their cards in step, from opening to purging. */
record OfferService(Services services, PersonRepository people, ChatPolicy policy, JoinCodes codes, WinnerQueues queues)
        implements ViewOwner {
    /** Stored with the views and timers of offers. */
    static final String OWNER = "offer";

    static final int MOST_INVITATIONS = 5;

    private static final Duration KEPT_FOR = Duration.ofDays(2);

    /** An offer by the person who asks. It is not stored yet. */
    Offer draft(Request request, Offer.Kind kind, PartialOptions choices) {
        people.enrol(request.tx(), request.person());
        String id = services.newId();
        WinnerQueueRepository.opened(request.tx(), id);
        return Offer.of(id, kind, Player.Human.of(request.person()), request.ownWords(), choices, request.now());
    }

    /** Stores an offer whose id is new, and shows it in a new message. */
    void post(Tx tx, Offer offer, CardTarget target) {
        services.views().opened(tx, offer.id());
        expiry().opened(tx, offer.id());
        store(tx, offer);
        services.views().redraw(tx, services.views().add(tx, OWNER, offer.id(), target));
    }

    /** The same for one that only the table shows, whose time therefore begins at once. */
    void openWithoutACard(Tx tx, Offer offer) {
        services.views().opened(tx, offer.id());
        expiry().opened(tx, offer.id());
        expiry().arrived(tx, offer.id(), tx.now());
        store(tx, offer);
    }

    /** Stores the offer as what the pressed message shows, unless that shows something already. */
    Optional<View> adopt(Request request, Offer offer, CardTarget target) {
        Optional<View> view = services.views().addOver(request.tx(), OWNER, offer.id(), target, request.press());
        view.ifPresent(unused -> store(request.tx(), offer));
        return view;
    }

    /** Starts an adopted offer's time from its opening, since its message has been there all along. It may be up already. */
    Offer shownSinceOpened(Tx tx, Offer offer) {
        if (services.timers().uptime().endOf(tx, limitOf(offer)).isAfter(tx.now())) {
            expiry().arrived(tx, offer.id(), offer.openedAt());
            return offer;
        }
        close(tx, offer, Offer.State.LAPSED);
        return offer.in(Offer.State.LAPSED);
    }

    void change(Tx tx, Offer offer) {
        OfferRepository.update(tx, offer);
        announce(tx, offer);
        viewOf(tx, offer).ifPresent(view -> services.views().show(tx, view, drawing(tx, offer, view)));
    }

    /** Ends the offer, and has its card say so if it still has one. */
    void close(Tx tx, Offer offer, Offer.State state) {
        expiry().cancel(tx, offer.id());
        change(tx, offer.in(state));
        release(tx, offer);
    }

    Optional<View> viewOf(Tx tx, Offer offer) {
        return services.views().of(tx, offer.id()).stream().findFirst();
    }

    OfferCard cardOf(Tx tx, Offer offer, CardTarget target) {
        String link = offer.code() == null
                ? null
                : services.delivery()
                        .directLink(target.place(), JoinCodes.LINK + "_" + offer.code())
                        .orElse(null);
        return new OfferCard(
                offer,
                target,
                policy.isLocked(tx, target.place()),
                link,
                offer.code() == null || !codes.admitVisitors()
                        ? null
                        : codes.link(tx, offer.code()).orElse(null),
                services.delivery().has(target.place(), Abilities.Trait.COPY_BUTTONS),
                queues.extras(tx, offer, target));
    }

    @Override
    public Optional<CardUpdate> draw(Tx tx, View view) {
        return OfferRepository.find(tx, view.subject()).map(offer -> drawing(tx, offer, view));
    }

    private CardUpdate drawing(Tx tx, Offer offer, View view) {
        OfferCard card = cardOf(tx, offer, view.target());
        Offer.State state = offer.state();
        return switch (state) {
            case OPEN -> {
                UnaryOperator<Instant> end = offer.kind() == Offer.Kind.SETUP
                        ? UnaryOperator.identity()
                        : expiry().shownEnd(tx, offer.id(), limitOf(offer));
                yield CardUpdate.of(now -> card.open(now, end.apply(now)), Urgency.REPLY, List.of());
            }
            case DECLINED, CANCELLED, STOPPED -> CardUpdate.closing(card.closed(state), Urgency.REPLY);
            case REPLACED -> CardUpdate.deleting(card.closed(state));
            case ACCEPTED, LAPSED -> CardUpdate.closing(card.closed(state), Urgency.MINOR);
        };
    }

    @Override
    public Predicate<String> mayBeOpenIn(Tx tx, Place chat) {
        return Set.copyOf(ids(OfferRepository.openIn(tx, chat)))::contains;
    }

    @Override
    public void load(Tx tx, String subject) {
        OfferRepository.load(tx, subject);
        expiry().load(tx, subject);
        WinnerQueueRepository.load(tx, subject);
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return OfferRepository.find(tx, subject).filter(Offer::isOpen).isPresent();
    }

    @Override
    public void shown(Tx tx, View view, Instant at) {
        OfferRepository.find(tx, view.subject())
                .filter(offer -> offer.isOpen() && offer.kind() != Offer.Kind.SETUP)
                .ifPresent(offer -> expiry().arrived(tx, offer.id(), at));
    }

    @Override
    public void lost(Tx tx, View view, boolean forGood) {
        OfferRepository.find(tx, view.subject())
                .filter(offer -> offer.state() == Offer.State.OPEN && (forGood || view.address() == null))
                .ifPresent(offer -> close(tx, offer, Offer.State.CANCELLED));
    }

    /** Nobody can accept a challenge that only its opener sees, so its message becomes an invitation. */
    @Override
    public void forcedPrivate(Tx tx, View view) {
        Offer hidden = OfferRepository.find(tx, view.subject()).orElse(null);
        if (hidden == null || hidden.kind() != Offer.Kind.CHALLENGE || !hidden.isOpen()) {
            return;
        }
        if (openInvitations(tx, hidden.opener().id()).size() < MOST_INVITATIONS) {
            PartialOptions choices = hidden.choices().over(invitationDefaults(tx, view.place()));
            Offer invitation = withCode(
                    tx,
                    Offer.of(
                            services.newId(),
                            Offer.Kind.INVITATION,
                            hidden.opener(),
                            Languages.forTag(hidden.language()),
                            choices,
                            tx.now()));
            store(tx, invitation);
            services.views().handOver(tx, view, OWNER, invitation.id(), Audience.RED);
            change(tx, invitation);
        }
        close(tx, hidden, Offer.State.CANCELLED);
    }

    List<Offer> openInvitations(Tx tx, PersonId opener) {
        return OfferRepository.recent(tx, opener, Offer.Kind.INVITATION).get().stream()
                .filter(Offer::isOpen)
                .toList();
    }

    /** Online play has a fuse by default. A lock holds the rules as the admins saw them, with no fuse slipped in. */
    PartialOptions invitationDefaults(Tx tx, Place chat) {
        PartialOptions defaults = policy.defaults(tx, chat);
        return policy.isLocked(tx, chat) ? defaults : defaults.over(PartialOptions.NONE.with(Option.FUSE, "30"));
    }

    Offer withCode(Tx tx, Offer invitation) {
        return invitation.withCode(codes.draw(tx));
    }

    void lapse(Tx tx, String id) {
        OfferRepository.find(tx, id)
                .filter(Offer::isOpen)
                .ifPresent(
                        offer -> expiry().onceOver(tx, id, limitOf(offer), () -> close(tx, offer, Offer.State.LAPSED)));
    }

    Instant endOf(Tx tx, Offer offer) {
        return expiry().shownEnd(tx, offer.id(), limitOf(offer)).apply(tx.now());
    }

    Expiry expiry() {
        return new Expiry(services, OWNER);
    }

    /** An invitation may be answered from any platform. */
    private TimeLimit limitOf(Offer offer) {
        List<String> platforms = offer.kind() == Offer.Kind.INVITATION
                ? services.timers().uptime().platforms()
                : List.of(offer.opener().id().platform());
        return new TimeLimit(platforms, offer.openedAt(), offer.kind().lasts());
    }

    /** Closes what the barred member has opened in the group, and the challenges that name them. */
    void barred(Tx tx, Hooks.Barred barred) {
        concerning(tx, new Person(barred.person(), "", null, null)).stream()
                .filter(offer -> offer.isOpen()
                        && viewOf(tx, offer)
                                .filter(view -> view.isIn(barred.chat()))
                                .isPresent())
                .forEach(offer -> close(
                        tx, offer, offer.kind() == Offer.Kind.CHALLENGE ? Offer.State.STOPPED : Offer.State.CANCELLED));
    }

    /** {@code /settings cancel}, for an admin whom a press cannot identify. */
    void cancelChallenges(Request request, String unused) {
        List<Offer> open = OfferRepository.openIn(request.tx(), request.place()).stream()
                .filter(offer -> offer.kind() == Offer.Kind.CHALLENGE)
                .toList();
        services.views().readTogether(request.tx(), OWNER, ids(open));
        request.tell("offer.cleared", open.size());
        open.forEach(offer -> close(request.tx(), offer, Offer.State.STOPPED));
    }

    void forget(Tx tx, Person person) {
        List<Offer> theirs = concerning(tx, person);
        for (Offer offer : theirs) {
            if (offer.isOpen()) {
                announce(tx, offer);
                release(tx, offer);
                viewOf(tx, offer)
                        .ifPresent(view -> services.views()
                                .show(
                                        tx,
                                        view,
                                        CardUpdate.closing(view.target().words().text("offer.gone"), Urgency.MINOR)));
            }
            expiry().cancel(tx, offer.id());
        }
        services.views().deleteAll(tx, ids(theirs));
        OfferRepository.delete(tx, ids(theirs));
    }

    /** An old offer's timer has fired, or else will find nothing. */
    SubjectPurge purge() {
        return new SubjectPurge(services.views(), KEPT_FOR, OfferRepository::openedBefore, OfferRepository::delete);
    }

    /** Those that the person opened or is named in, with the cards of the open ones asked for. */
    private List<Offer> concerning(Tx tx, Person person) {
        List<Offer> offers = OfferRepository.concerning(tx, person);
        services.views()
                .readTogether(
                        tx, OWNER, ids(offers.stream().filter(Offer::isOpen).toList()));
        return offers;
    }

    private void store(Tx tx, Offer offer) {
        OfferRepository.insert(tx, offer);
        announce(tx, offer);
        // A set-up card concerns nobody else, so it is not worth a call to say that it has lapsed.
        if (offer.kind() != Offer.Kind.SETUP) {
            services.timers()
                    .wakeBy(
                            tx,
                            OWNER,
                            offer.id(),
                            offer.openedAt().plus(offer.kind().lasts()));
        }
    }

    /** Lets whoever waits behind a challenge go next. */
    private void release(Tx tx, Offer offer) {
        if (offer.friend() != null) {
            queues.ended(tx, offer.id());
        }
    }

    private void announce(Tx tx, Offer offer) {
        Invitee friend = offer.friend();
        if (friend != null) {
            services.hooks()
                    .challengeChanged(tx, new PersonId(offer.opener().id().platform(), friend.key()));
        } else if (offer.kind() == Offer.Kind.INVITATION) {
            services.hooks().challengeChanged(tx, offer.opener().id());
        }
    }

    private static List<String> ids(List<Offer> offers) {
        return offers.stream().map(Offer::id).toList();
    }
}
