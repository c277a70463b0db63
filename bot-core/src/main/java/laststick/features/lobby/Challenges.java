package laststick.features.lobby;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import laststick.features.play.Admission;
import laststick.features.play.MatchOpener;
import laststick.features.play.MatchService;
import laststick.features.play.NewMatch;
import laststick.features.play.Placement;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.Problems;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.options.Parsed;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.parsing.OptionParser;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** Challenges in a shared chat, to a named friend or to anyone. */
record Challenges(
        ViewService views,
        ChatRepository chats,
        ChatPolicy policy,
        OfferService offers,
        MatchFactory factory,
        MatchService matches,
        MatchOpener opener,
        Admission admission,
        SpentPings spentPings) {
    /** After this the challenger may have looked away, and an edit would not tell them. */
    private static final Duration STILL_WATCHING = Duration.ofSeconds(30);

    /** In any ten minutes, over all chats, one person's challenges notify only so many people. */
    private static final int MOST_NOTIFIED = 5;

    /** Returns the challenge, unless the person has been told why there is none. */
    Optional<Offer> command(Request request, String typed, @Nullable Invitee friend) {
        if (friend != null && friend.is(request.person())) {
            request.tell("challenge.self");
            return Optional.empty();
        }
        if (friend == null && OptionParser.parse(typed) instanceof Parsed.UnknownWord unknown) {
            // The word is most likely a friend's name, typed without a mention.
            request.tell(words -> Text.lines(words.text("challenge.how"), Problems.notAnOption(words, typed, unknown)));
            return Optional.empty();
        }
        // Asked now, so that they share the round trip of the admission's counts.
        Later<Integer> spent = spentPings.of(request.tx(), request.personId());
        Later<List<Offer>> earlier = recent(request);
        // So does what Accept needs, which then finds it cached.
        Optional.ofNullable(friend)
                .flatMap(named -> named.player(request.place().platform()))
                .ifPresent(named -> factory.load(request, named));
        return draft(request, typed)
                .map(open -> post(request.tx(), open, friend, request.openTarget(Audience.EVERYONE), spent, earlier));
    }

    /** For a challenger who is not acting now. Their limits hold all the same. */
    void postFor(Tx tx, Offer open, Invitee friend, CardTarget target) {
        PersonId challenger = open.opener().id();
        post(
                tx,
                open,
                friend,
                target,
                spentPings.of(tx, challenger),
                OfferRepository.recent(tx, challenger, Offer.Kind.CHALLENGE));
    }

    private Offer post(
            Tx tx,
            Offer open,
            @Nullable Invitee friend,
            CardTarget target,
            Later<Integer> spent,
            Later<List<Offer>> earlier) {
        Offer offer = friend == null
                ? open
                : open.naming(
                        shown(tx, target.place(), friend),
                        mayPing(earlier.get(), friend)
                                && othersPinged(earlier.get(), friend) + spent.get() < MOST_NOTIFIED);
        replacePending(tx, target.place(), earlier.get(), offer);
        offers.post(tx, offer, target);
        return offer;
    }

    /** Turns the pressed message into an open challenge. */
    void openOver(Request request, String typed) {
        draft(request, typed)
                .ifPresent(offer -> offers.adopt(request, offer, request.openTarget(Audience.EVERYONE))
                        .ifPresentOrElse(
                                view -> {
                                    views.redraw(request.tx(), view);
                                    replacePending(
                                            request.tx(),
                                            request.place(),
                                            recent(request).get(),
                                            offer);
                                },
                                () -> request.tell("menu.used")));
    }

    Optional<Match> accept(Request request, Offer offer, View card) {
        Tx tx = request.tx();
        boolean late = request.now().isAfter(offer.openedAt().plus(STILL_WATCHING));
        Set<Seat> absent =
                late && (offer.options().fuse().isPresent() || offer.options().duel()) ? Set.of(Seat.RED) : Set.of();
        Optional<WinnerQueue> queue =
                offer.friend() == null ? Optional.empty() : WinnerQueueRepository.behind(tx, offer.id());
        Match match = factory.make(
                request,
                offer.options(),
                offer.opener(),
                Player.Human.of(request.person()),
                absent,
                queue.isPresent() ? WinnerQueue.NAME : "");
        Audience audience = factory.audienceOf(request, match);
        // A guest cannot count on posting anything new.
        Placement placement = late && !card.place().isGuest()
                ? new Placement.Post(card.target().seenBy(audience))
                : new Placement.TakeOver(card, audience);
        NewMatch wanted = NewMatch.of(match, placement).calling(Seat.RED).beforeShown(() -> {
            queue.ifPresent(found -> WinnerQueueRepository.replace(tx, found, found.behindMatch(match.id())));
            offers.close(tx, offer, Offer.State.ACCEPTED);
        });
        Optional<Match> opened = opener.open(request, wanted).ifRefused(request::tell);
        if (opened.isPresent() && audience == Audience.ONLOOKERS) {
            // In a crowded group even the signpost has to queue.
            matches.linkTo(match, request.place())
                    .ifPresent(link ->
                            request.reply().open(link, request.ownWords().text("crowded.link")));
        }
        return opened;
    }

    private Optional<Offer> draft(Request request, String typed) {
        Optional<PolicyDenial> denial = admission.checkOffer(request, false);
        if (denial.isPresent()) {
            request.tell(denial.get());
            return Optional.empty();
        }
        return policy.apply(request, typed, policy.defaults(request.tx(), request.place()))
                .map(choices -> offers.draft(request, Offer.Kind.CHALLENGE, choices));
    }

    static Later<List<Offer>> recent(Request request) {
        return OfferRepository.recent(request.tx(), request.personId(), Offer.Kind.CHALLENGE);
    }

    /** A friend who has not taken up one ping gets no second while that challenge would have lasted. */
    static boolean mayPing(List<Offer> recent, Invitee friend) {
        return recent.stream()
                .filter(earlier -> earlier.pinged() && earlier.state() != Offer.State.ACCEPTED)
                .noneMatch(earlier ->
                        earlier.friend() != null && earlier.friend().key().equals(friend.key()));
    }

    private static long othersPinged(List<Offer> recent, Invitee friend) {
        return recent.stream()
                .filter(Offer::pinged)
                .map(earlier -> requireNonNull(earlier.friend()).key())
                .filter(key -> !key.equals(friend.key()))
                .distinct()
                .count();
    }

    private Invitee shown(Tx tx, Place here, Invitee friend) {
        PersonId id = new PersonId(here.platform(), friend.key());
        return chats.groupBehind(tx, here)
                .map(group -> new Invitee(friend.key(), chats.restrictions().nameIn(tx, group, id, friend.name())))
                .orElse(friend);
    }

    private void replacePending(Tx tx, Place here, List<Offer> recent, Offer newer) {
        for (Offer earlier : recent) {
            if (earlier.isOpen()
                    && !earlier.id().equals(newer.id())
                    && offers.viewOf(tx, earlier)
                            .filter(view -> view.isIn(here))
                            .isPresent()) {
                offers.close(tx, earlier, Offer.State.REPLACED);
            }
        }
    }
}
