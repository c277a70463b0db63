package laststick.features.lobby;

import java.util.List;
import java.util.Optional;
import laststick.features.play.Admission;
import laststick.features.play.CardExtras;
import laststick.features.play.MatchService;
import laststick.features.players.PersonRepository;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Button;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Player;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/** Play the winner: an onlooker's challenge to whoever won a match in their group, or a place behind another's. */
record WinnerChallenges(
        ChatRepository chats,
        PersonRepository people,
        Admission admission,
        MatchService matches,
        Challenges challenges,
        WinnerQueues queues) {
    CardExtras extras(Tx tx, Match match, CardTarget target) {
        if (!match.isOver()) {
            return isFromAQueue(match) ? queues.extras(tx, match.id(), target) : CardExtras.NONE;
        }
        boolean shared = target.audience() == Audience.EVERYONE || target.audience() == Audience.ONLOOKERS;
        if (!target.place().isGroup() || !shared || winnerOf(match).isEmpty()) {
            return CardExtras.NONE;
        }
        Button play = ButtonData.of(WinnerQueue.NAME, match.id(), 0)
                .button(target.words().plain("button.winner"), "play");
        return new CardExtras(Text.EMPTY, Text.EMPTY, List.of(play));
    }

    void ended(Tx tx, Match match) {
        if (isFromAQueue(match)) {
            queues.ended(tx, match.id());
        }
    }

    void press(Request request, ButtonData data) {
        Tx tx = request.tx();
        Optional<WinnerQueue> queue = WinnerQueueRepository.at(tx, data.id());
        if (data.action().equals(WinnerQueues.LEAVE)) {
            leave(request, queue);
            return;
        }
        Optional<String> group = chats.groupId(tx, request.place());
        Match match = matches.find(tx, data.id())
                .filter(found ->
                        group.isPresent() && group.get().equals(found.setup().group()))
                .orElse(null);
        Player.Human winner = match == null ? null : winnerOf(match).orElse(null);
        if (match == null || winner == null) {
            request.tell("button.unknown");
        } else if (match.setup().seatOf(request.personId()).isPresent()) {
            request.tell("winner.player");
        } else if (queue.isPresent()) {
            join(request, queue.get());
        } else if (Challenges.mayPing(Challenges.recent(request).get(), Invitee.of(winner))) {
            challenges
                    .command(request, rulesOf(match).toString(), Invitee.of(winner))
                    .ifPresent(offer -> {
                        WinnerQueue begun = new WinnerQueue(match.id(), match.id(), offer.id(), false, List.of());
                        WinnerQueueRepository.insert(tx, begun);
                        queues.watch(tx, begun);
                    });
        } else {
            request.tell("winner.asked", new Span.Name(winner.name()));
        }
    }

    private void join(Request request, WinnerQueue queue) {
        if (queue.placeOf(request.personId()) > 0) {
            tellPlace(request, queue);
            return;
        }
        checkNotAhead(request, queue)
                .or(() -> admission.checkOffer(request, false))
                .or(() -> PolicyDenial.unless(queue.waiting().size() < WinnerQueue.MOST_WAITING, "winner.full"))
                .ifPresentOrElse(request::tell, () -> {
                    people.enrol(request.tx(), request.person());
                    WinnerQueue longer = queue.with(new WinnerQueue.Waiting(
                            Player.Human.of(request.person()),
                            request.ownWords().code(),
                            request.now()));
                    queues.change(request.tx(), queue, longer);
                    tellPlace(request, longer);
                });
    }

    /** Nobody waits behind themselves, or they could come to challenge themselves. */
    private Optional<PolicyDenial> checkNotAhead(Request request, WinnerQueue queue) {
        Offer offer = OfferRepository.find(request.tx(), queue.subject()).orElse(null);
        Invitee winner = offer == null ? null : offer.friend();
        if (offer != null && winner != null) {
            return PolicyDenial.unless(
                            !offer.opener().id().equals(request.personId()),
                            "winner.asked",
                            new Span.Name(winner.name()))
                    .or(() -> PolicyDenial.unless(!winner.is(request.person()), "winner.ahead"));
        }
        return PolicyDenial.unless(
                matches.find(request.tx(), queue.subject())
                        .flatMap(match -> match.setup().seatOf(request.personId()))
                        .isEmpty(),
                "winner.ahead");
    }

    private static void tellPlace(Request request, WinnerQueue queue) {
        request.tell("winner.queued", queue.placeOf(request.personId()));
    }

    private void leave(Request request, Optional<WinnerQueue> found) {
        Optional<WinnerQueue> joined = found.filter(queue -> queue.placeOf(request.personId()) > 0);
        joined.ifPresent(queue -> queues.change(request.tx(), queue, queue.without(request.personId())));
        request.tell(joined.isPresent() ? "winner.left" : "winner.not_queued");
    }

    private static boolean isFromAQueue(Match match) {
        return match.setup().origin().equals(WinnerQueue.NAME);
    }

    /** A match without a rematch, as in a tournament, leaves its winner no time for another. */
    static Optional<Player.Human> winnerOf(Match match) {
        return match.winner()
                .filter(seat -> match.has(MatchFlag.REMATCH) && match.setup().group() != null)
                .flatMap(match.setup()::human);
    }

    static PartialOptions rulesOf(Match match) {
        return match.options().choices().without(Option.STARTS).without(Option.LEVEL);
    }
}
