package laststick.features.lobby;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import laststick.features.play.Admission;
import laststick.features.play.MatchService;
import laststick.features.players.MemberRepository;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.ChatRepository;
import laststick.platform.Card;
import laststick.platform.Place;
import laststick.rules.match.Match;
import laststick.rules.match.Player;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;

/** Moves a queue for Play the winner up, once what it waited for is over. */
record NextChallenger(
        Services services,
        ChatRepository chats,
        ChatPolicy policy,
        Admission admission,
        MatchService matches,
        Challenges challenges,
        WinnerQueues queues) {
    void onTimer(Tx tx, String id) {
        WinnerQueue stored = WinnerQueueRepository.at(tx, id).orElse(null);
        if (stored == null) {
            return;
        }
        WinnerQueue queue = stored.keeping(each -> each.lapsesAt().isAfter(tx.now()));
        Optional<Match> ahead = matches.find(tx, queue.subject());
        if (ahead.filter(match -> !match.isOver()).isPresent()
                || OfferRepository.find(tx, queue.subject())
                        .filter(Offer::isOpen)
                        .isPresent()) {
            if (!queue.equals(stored)) {
                queues.change(tx, stored, queue);
            }
            queues.watch(tx, queue);
            return;
        }
        WinnerQueueRepository.delete(tx, stored);
        // After a challenge that came to nothing, or a match that nobody won, the earlier winner stays on.
        Optional<Match> won =
                ahead.filter(match -> match.winner().isPresent()).or(() -> matches.find(tx, queue.matchId()));
        // With no live card the bot has left the group, and there is nobody to tell.
        Stream.of(queue.subject(), queue.matchId())
                .flatMap(subject -> queues.cardsOf(tx, subject).stream())
                .filter(View::isLive)
                .findFirst()
                .ifPresent(card -> moveUp(tx, queue, won, card.target().seenBy(Audience.EVERYONE)));
    }

    private void moveUp(Tx tx, WinnerQueue queue, Optional<Match> won, CardTarget target) {
        Place here = target.place();
        Optional<Player.Human> winner = won.filter(match -> policy.checkRoom(tx, here)
                        .or(() -> policy.checkLock(tx, here, WinnerChallenges.rulesOf(match)))
                        .isEmpty())
                .flatMap(WinnerChallenges::winnerOf)
                .filter(player -> mayPlay(tx, here, player) && !hasLeft(tx, here, player));
        List<WinnerQueue.Waiting> passedOver = new ArrayList<>();
        for (WinnerQueue.Waiting next : queue.waiting()) {
            if (winner.isPresent() && mayPlay(tx, here, next.player())) {
                Match match = won.orElseThrow();
                Offer offer = Offer.of(
                        services.newId(),
                        Offer.Kind.CHALLENGE,
                        queues.shown(tx, target, next.player()),
                        Languages.forTag(next.language()),
                        WinnerChallenges.rulesOf(match),
                        tx.now());
                WinnerQueue rest = queue.keeping(each -> !each.equals(next) && !passedOver.contains(each))
                        .behindChallenge(offer.id(), match.id());
                WinnerQueueRepository.insert(tx, rest);
                queues.watch(tx, rest);
                challenges.postFor(tx, offer, Invitee.of(winner.get()), target);
                break;
            }
            passedOver.add(next);
        }
        if (!passedOver.isEmpty()) {
            Card notice = Card.of(target.words().text("winner.passed", queues.names(tx, target, passedOver)));
            services.delivery().post(tx, here, notice, Urgency.REPLY);
        }
    }

    /** Or each who waits would be given a challenge that can only lapse. */
    private boolean hasLeft(Tx tx, Place here, Player.Human winner) {
        return chats.groupId(tx, here)
                .flatMap(group -> MemberRepository.withId(tx, group, winner.id()))
                .filter(MemberRepository.Member::departed)
                .isPresent();
    }

    private boolean mayPlay(Tx tx, Place here, Player.Human player) {
        return admission.hasPlaceFree(tx, player.id())
                && chats.groupId(tx, here)
                        .flatMap(group -> chats.restrictions().checkBar(tx, group, player.id()))
                        .isEmpty();
    }
}
