package laststick.runtime.delivery;

import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Function;
import laststick.base.Buckets;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Platform;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Acts on how a call ended: moves its message on, reports a {@link DeliveryEvent}, and lets no failure pass in silence. */
final class OutcomeHandler {
    private static final Logger log = LoggerFactory.getLogger(OutcomeHandler.class);

    private static final int WARNINGS_AT_ONCE = 5;
    private static final Duration WARNING_EVERY = Duration.ofSeconds(10);

    private final Platform platform;
    private final InstantSource clock;
    private final ChatQueues queues;
    private final Consumer<DeliveryEvent> events;
    private final Consumer<Duration> pressToCard;
    private final LongAdder refusals;
    private final Bucket warnings;
    private int notLogged;

    OutcomeHandler(
            Platform platform,
            InstantSource clock,
            ChatQueues queues,
            Consumer<DeliveryEvent> events,
            Consumer<Duration> pressToCard,
            LongAdder refusals) {
        this.platform = platform;
        this.clock = clock;
        this.queues = queues;
        this.events = events;
        this.pressToCard = pressToCard;
        this.refusals = refusals;
        warnings = Buckets.of(WARNINGS_AT_ONCE, WARNING_EVERY, WARNINGS_AT_ONCE, clock);
    }

    /** Returns the queue into which it has put an apology, if someone is owed one. */
    Optional<ChatQueue> handle(ChatQueue queue, PendingMessage message, Outcome outcome) {
        Instant now = clock.instant();
        Optional<CardRequest> apology = Optional.empty();
        if (!queue.contains(message)) {
            return Optional.empty();
        } else if (outcome instanceof Outcome.Accepted accepted) {
            accepted(queue, message, accepted, now);
        } else if (outcome instanceof Outcome.Wait wait) {
            message.requeue();
            queue.pauseUntil(now.plus(wait.duration()));
        } else if (outcome instanceof Outcome.Failed failed) {
            if (message.request().drawing().posting() == CardUpdate.Posting.ONCE) {
                warn("failed to take a card that is tried once", failed.reason());
                shown(queue, message, message.address());
            } else if (!message.failed(now)) {
                // A view stays behind in the database, so it is never given up for a failure that may pass.
                queue.remove(message);
            } else if (message.failedCalls().haveJustOutlastedPatience()) {
                warn("keeps failing to take a card", failed.reason());
                if (message.address() == null && message.request().drawing().posting() == CardUpdate.Posting.BRIEFLY) {
                    finish(queue, message, DeliveryEvent.Lost::new);
                }
            }
        } else if (outcome instanceof Outcome.Moved moved) {
            queue.remove(message);
            events.accept(new DeliveryEvent.Moved(message.request().place().wholeChat(), moved.to()));
        } else if (outcome instanceof Outcome.Refused refused) {
            apology = refused(queue, message, refused, now);
        } else if (!message.unreachable()) {
            finish(queue, message, DeliveryEvent.Lost::new);
            if (outcome instanceof Outcome.Forbidden forbidden) {
                warn("refused a card for lack of a permission", forbidden.permission());
                refusals.increment();
                apology = DeliveryFailureNotices.forPermission(message, forbidden.permission());
            } else {
                // People delete messages and block bots all day, and the operator can do nothing about it.
                log.debug("A card on {} is out of reach: {}", platform.name(), outcome);
            }
        }
        return apology.map(request -> enqueue(request, message.cause()));
    }

    private void accepted(ChatQueue queue, PendingMessage message, Outcome.Accepted accepted, Instant now) {
        View view = message.request().view();
        boolean wasPost = message.address() == null;
        message.takePressTime().ifPresent(pressed -> pressToCard.accept(Duration.between(pressed, now)));
        boolean current = message.accepted(accepted.address(), now);
        if (view != null && wasPost && (!current || accepted.forcedPrivate())) {
            events.accept(new DeliveryEvent.Posted(view, accepted.address(), accepted.forcedPrivate()));
        }
        if (current) {
            shown(queue, message, accepted.address());
        }
    }

    /** @param address null if there is no message, and the card is not worth one */
    void shown(ChatQueue queue, PendingMessage message, @Nullable String address) {
        CardRequest request = message.request();
        if (request.view() != null && address != null) {
            queues.rememberShown(request.view(), address);
        }
        finish(queue, message, view -> new DeliveryEvent.Shown(view, address, clock.instant()));
    }

    private Optional<CardRequest> refused(ChatQueue queue, PendingMessage message, Outcome.Refused why, Instant now) {
        warn(
                message.failedCalls().wantsPlainCard() ? "refused a card in its plainest form" : "refused a card",
                why.reason());
        refusals.increment();
        if (!message.refused(now)) {
            finish(queue, message, DeliveryEvent.Refused::new);
        }
        return message.failedCalls().isFirstRefusalOfPlainCard()
                ? DeliveryFailureNotices.forRefusal(message, platform.abilities())
                : Optional.empty();
    }

    private void finish(ChatQueue queue, PendingMessage message, Function<View, DeliveryEvent> event) {
        queue.remove(message);
        Optional.ofNullable(message.request().view()).map(event).ifPresent(events);
    }

    private ChatQueue enqueue(CardRequest apology, @Nullable Interaction cause) {
        ChatQueue queue = queues.open(apology.place());
        Optional<PendingMessage> queued = queues.offer(queue, apology, null);
        if (cause != null && apology.place().sameRoomAs(cause.place())) {
            queued.ifPresent(message -> message.apologiseTo(cause));
        }
        return queue;
    }

    private void warn(String what, String reason) {
        if (warnings.tryConsume(1)) {
            String more = notLogged == 0 ? "" : " (and " + notLogged + " more since the last such line)";
            log.warn("{} {}: {}{}", platform.name(), what, reason, more);
            notLogged = 0;
        } else {
            notLogged++;
        }
    }
}
