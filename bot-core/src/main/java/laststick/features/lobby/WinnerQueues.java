package laststick.features.lobby;

import java.util.List;
import java.util.Optional;
import laststick.features.play.CardExtras;
import laststick.features.settings.ChatRepository;
import laststick.platform.Button;
import laststick.platform.Event;
import laststick.platform.Person;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Keeps each queue in step with the challenge or match that it waits for, and shows it on their card. */
record WinnerQueues(Services services, ChatRepository chats) {
    static final String LEAVE = "leave";

    /** Who is next, for a card in the group. */
    CardExtras extras(Tx tx, String subject, CardTarget target) {
        WinnerQueue queue = target.place().isGroup()
                ? WinnerQueueRepository.behind(tx, subject).orElse(null)
                : null;
        if (queue == null || queue.waiting().isEmpty()) {
            return CardExtras.NONE;
        }
        Text names = names(tx, target, queue.waiting());
        Button leave = ButtonData.of(WinnerQueue.NAME, queue.id(), 0)
                .button(target.words().plain("winner.leave"), LEAVE);
        return new CardExtras(Text.EMPTY, target.words().text("winner.next", names), List.of(leave));
    }

    /** The same for a challenge. One that the queue has opened also notifies its challenger, who may have looked away. */
    CardExtras extras(Tx tx, Offer offer, CardTarget target) {
        if (offer.friend() == null) {
            return CardExtras.NONE;
        }
        CardExtras next = extras(tx, offer.id(), target);
        Player.Human opener = offer.opener();
        Text call = WinnerQueueRepository.behind(tx, offer.id())
                        .filter(WinnerQueue::called)
                        .isPresent()
                ? target.words().text("winner.called", new Span.Mention(opener.id(), opener.name()))
                : Text.EMPTY;
        return new CardExtras(Text.EMPTY, Text.lines(call, next.note()), next.buttons());
    }

    Text names(Tx tx, CardTarget target, List<WinnerQueue.Waiting> waiting) {
        return Text.join(
                ", ",
                waiting.stream()
                        .map(each -> Text.of(
                                new Span.Name(shown(tx, target, each.player()).name())))
                        .toList());
    }

    Player.Human shown(Tx tx, CardTarget target, Player.Human player) {
        return chats.groupId(tx, target.place())
                .map(group -> chats.restrictions().shownIn(tx, group, player))
                .orElse(player);
    }

    /** Stores who waits now, and has the card say so as the group's allowance has room. */
    void change(Tx tx, WinnerQueue before, WinnerQueue after) {
        WinnerQueueRepository.replace(tx, before, after);
        cardsOf(tx, after.subject()).forEach(view -> services.views().redrawWhenFree(tx, view));
    }

    List<View> cardsOf(Tx tx, String subject) {
        return services.views().of(tx, subject).stream()
                .filter(view -> view.place().isGroup() && view.isSeenByAChat())
                .toList();
    }

    /** The queue moves up in a transaction of its own, once a bar or {@code /forget} that ended the subject is complete. */
    void ended(Tx tx, String subject) {
        WinnerQueueRepository.behind(tx, subject)
                .ifPresent(queue -> services.timers().wakeBy(tx, WinnerQueue.NAME, queue.id(), tx.now()));
    }

    /** Sets the timer for the first place to lapse. One that is taken later cannot lapse sooner. */
    void watch(Tx tx, WinnerQueue queue) {
        Optional<WinnerQueue.Waiting> first = queue.waiting().stream().findFirst();
        services.timers()
                .wakeBy(
                        tx,
                        WinnerQueue.NAME,
                        queue.id(),
                        first.map(WinnerQueue.Waiting::lapsesAt).orElse(tx.now().plus(WinnerQueue.LONGEST_WAIT)));
    }

    void forget(Tx tx, Person person) {
        WinnerQueueRepository.holding(tx, person.id()).forEach(queue -> change(tx, queue, queue.without(person.id())));
    }

    /** A member has left a group, or has been barred from it. */
    void left(Tx tx, Event.Left left) {
        WinnerQueueRepository.holding(tx, left.person()).stream()
                .filter(queue -> cardsOf(tx, queue.subject()).stream().anyMatch(view -> view.isIn(left.chat())))
                .forEach(queue -> change(tx, queue, queue.without(left.person())));
    }
}
