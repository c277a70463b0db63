package laststick.runtime.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import laststick.base.Loop;
import laststick.platform.Card;
import laststick.platform.Outcome;
import laststick.platform.Place;
import laststick.platform.Platform;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes one platform's calls: for each chat, the one that the {@link SendPolicy} chooses, once it is allowed. */
final class PlatformSender {
    private static final Logger log = LoggerFactory.getLogger(PlatformSender.class);

    /** For this long after someone has acted, a call is an answer rather than a broadcast. */
    private static final Duration ANSWERS_FOR = Duration.ofSeconds(10);

    private static final Duration WHILE_AWAY = Duration.ofMillis(500);
    /** A burnt fuse's card queues behind what the sweeper has brought, so that is let in a little at a time. */
    private static final int BUSY_AT_WAITING_CHATS = 100;

    private static final int BUSY_AT_PENDING = 2000;

    private final Platform platform;
    private final Loop loop;
    private final ChatQueues queues;
    private final OutcomeHandler outcomes;
    private final LateEdits lateEdits;
    private final @Nullable BroadcastPermits permits;
    private final Map<ChatQueue, Loop.Alarm> alarms = new HashMap<>();
    private volatile boolean draining;
    private volatile boolean dropping;

    PlatformSender(Platform platform, Loop loop, boolean throttle, ChatQueues queues, OutcomeHandler outcomes) {
        this.platform = platform;
        this.loop = loop;
        this.queues = queues;
        this.outcomes = outcomes;
        lateEdits = new LateEdits(loop, this::sendAgain);
        int pace = platform.abilities().broadcastsPerSecond();
        permits = throttle && pace > 0 ? new BroadcastPermits(pace, loop, this::send) : null;
    }

    ChatQueues queues() {
        return queues;
    }

    /** Sends whatever may go to the chat now, and sets an alarm for the rest. */
    void send(ChatQueue queue) {
        loop.checkCurrent();
        Optional.ofNullable(alarms.remove(queue)).ifPresent(Loop.Alarm::cancel);
        Instant now = loop.instant();
        queue.dropExpired(now);
        Instant next = now.isBefore(queue.pausedUntil()) ? queue.pausedUntil() : sendDue(queue, now);
        if (next.isBefore(Instant.MAX)) {
            alarms.put(queue, loop.at(next, () -> send(queue)));
        }
        queues.release(queue);
    }

    /** Returns when to look again. */
    private Instant sendDue(ChatQueue queue, Instant now) {
        if (draining) {
            queue.waiting().forEach(message -> message.hurry(now));
        }
        List<PendingMessage> due = new ArrayList<>();
        Instant next = Instant.MAX;
        for (PendingMessage message : queue.waiting().toList()) {
            if (!message.callAt().isAfter(now)) {
                due.add(message);
            } else if (message.callAt().isBefore(next)) {
                next = message.callAt();
            }
        }
        while (!due.isEmpty()) {
            // Someone who has just acted is proof enough that the platform is there.
            if (!(platform.ready() || draining || queue.someoneActedWithin(WHILE_AWAY, now)) || dropping) {
                return now.plus(WHILE_AWAY);
            }
            SendPolicy.NextCall choice =
                    SendPolicy.choose(due.stream().map(PendingMessage::priority).toList(), queue.allowance(), now);
            if (choice.at().isAfter(now)) {
                due.forEach(message -> message.animation().skip());
                return Collections.min(List.of(next, choice.at()));
            }
            PendingMessage chosen = due.remove(choice.index());
            if (!due.isEmpty() && queue.allowance().isLimited()) {
                chosen.animation().skip();
            }
            if (!start(queue, chosen, now)) {
                break;
            }
        }
        return next;
    }

    /** Returns false if the call has to wait for a broadcast permit. */
    private boolean start(ChatQueue queue, PendingMessage message, Instant now) {
        if (message.address() == null && message.request().drawing().posting() == CardUpdate.Posting.NEVER) {
            outcomes.shown(queue, message, null);
            return true;
        }
        Optional<Runnable> permit = Optional.of(() -> {});
        if (permits != null && !queue.someoneActedWithin(ANSWERS_FOR, now)) {
            message.animation().skip();
            permit = permits.acquire(queue, message.followsAnAct());
        }
        permit.ifPresent(giveBack -> {
            message.animation().fitTo(queue.allowance());
            queue.allowance().spend();
            queue.noteWait(message, now);
            var unused = call(message, now, queue.lags(now))
                    .exceptionally(bug -> {
                        log.error("A card could not be drawn or sent", bug);
                        return new Outcome.Refused("an error in the bot");
                    })
                    .thenAccept(outcome -> loop.execute(() -> {
                        giveBack.run();
                        if (queue.contains(message)) {
                            watchForLateEdits(message, outcome);
                        }
                        outcomes.handle(queue, message, outcome).ifPresent(this::send);
                        send(queue);
                    }));
        });
        return permit.isPresent();
    }

    private CompletableFuture<Outcome> call(PendingMessage message, Instant now, boolean chatLags) {
        CardRequest request = message.request();
        Place place = request.place();
        String address = message.address();
        try {
            Card card = message.startCall(now, chatLags).onClockBehindBy(loop.lead());
            if (address == null) {
                return platform.post(place, card, request.privately(), message.cause());
            }
            return request.drawing().deletes()
                    ? platform.delete(place, address, card)
                    : platform.edit(place, address, card, message.cause());
        } catch (RuntimeException bug) {
            return CompletableFuture.failedFuture(bug);
        }
    }

    private void watchForLateEdits(PendingMessage message, Outcome outcome) {
        Place place = message.request().place();
        String address = message.address();
        Card card = message.cardSent();
        if (address == null || card == null || outcome instanceof Outcome.Wait) {
            return;
        }
        if (outcome instanceof Outcome.Failed) {
            lateEdits.unanswered(place, address, card);
        } else {
            boolean showsIt = outcome instanceof Outcome.Accepted
                    && !message.request().drawing().deletes();
            if (queues.isJustAfterRestart()
                    && !message.followsAnAct()
                    && !message.request().isOneOff()) {
                lateEdits.unanswered(place, address, LateEdits.UNKNOWN_CARD);
            }
            lateEdits.shows(place, address, showsIt ? card : null);
        }
    }

    /** A card that is waiting for the same message will cover a late edit just as well. */
    private void sendAgain(CardRequest edit) {
        ChatQueue queue = queues.open(edit.place());
        if (!isBusy() && queue.hasRoomToSpare() && queue.find(edit).isEmpty()) {
            queues.offer(queue, edit, null);
        }
        send(queue);
    }

    /** Whether cards that nobody is waiting for had better stay in the database for now. */
    boolean isBusy() {
        loop.checkCurrent();
        return draining
                || !platform.ready()
                || queues.pending() >= BUSY_AT_PENDING
                || (permits != null && permits.waitingChats() >= BUSY_AT_WAITING_CHATS);
    }

    /** From now on, only real cards and as soon as possible. Any thread may tell. */
    void drain() {
        draining = true;
        loop.execute(() -> queues.busy().forEach(this::send));
    }

    /** Sends nothing of what has been asked for so far. Any thread may tell. */
    void dropAll() {
        dropping = true;
        loop.execute(() -> {
            queues.dropAll();
            lateEdits.forgetAll();
            dropping = false;
        });
    }
}
