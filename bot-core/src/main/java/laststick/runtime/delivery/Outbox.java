package laststick.runtime.delivery;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import laststick.base.Loop;
import laststick.platform.Event;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Platform;

/**
 * Carries each committed {@link CardBatch} over to the delivery thread, queues its cards, and answers its act.
 *
 * <p>Any thread may call it. All that lies behind it belongs to the delivery loop.
 */
final class Outbox {
    private final Loop loop;
    private final Map<String, PlatformSender> senders = new HashMap<>();
    private final AtomicInteger batchesOnTheirWay = new AtomicInteger();
    private final LongAdder refusals = new LongAdder();

    Outbox(
            List<? extends Platform> platforms,
            Loop loop,
            boolean throttle,
            Consumer<DeliveryEvent> events,
            Consumer<Duration> pressToCard) {
        this.loop = loop;
        for (Platform platform : platforms) {
            ChatQueues queues = new ChatQueues(platform, loop, throttle, events);
            OutcomeHandler outcomes = new OutcomeHandler(platform, loop, queues, events, pressToCard, refusals);
            senders.put(platform.name(), new PlatformSender(platform, loop, throttle, queues, outcomes));
        }
    }

    void accept(CardBatch batch) {
        batchesOnTheirWay.incrementAndGet();
        loop.execute(() -> {
            try {
                deliver(batch);
            } finally {
                batchesOnTheirWay.decrementAndGet();
            }
        });
    }

    private void deliver(CardBatch batch) {
        Instant now = loop.instant();
        Event.Act act = batch.act();
        Map<ChatQueue, PlatformSender> touched = new LinkedHashMap<>();
        ChatQueue asked = act == null ? null : open(act.interaction().place(), touched);
        if (asked != null && !(act instanceof Event.InlineQuery)) {
            asked.someoneActed(now);
            batch.requests().stream()
                    .map(CardRequest::asker)
                    .filter(Objects::nonNull)
                    .forEach(asked::dropRepliesTo);
        }

        PersonId actor = act == null ? null : act.interaction().person().id();
        List<PendingMessage> answering = new ArrayList<>();
        Map<PendingMessage, ChatQueue> together = new HashMap<>();
        for (CardRequest request : batch.requests()) {
            // Views on a platform that this process does not run stay behind until one does.
            if (senders.containsKey(request.place().platform())) {
                ChatQueue queue = open(request.place(), touched);
                Optional<PendingMessage> message =
                        senderOf(request.place().platform()).queues().offer(queue, request, actor);
                if (message.isPresent() && batch.isSentTogether(request)) {
                    together.put(message.get(), queue);
                }
                if (message.isPresent() && act != null && request.answers(act)) {
                    message.get().answer(act, batch.receivedAt());
                    answering.add(message.get());
                }
            }
        }

        together.values().stream()
                .map(queue -> queue.nextCallAt(now))
                .max(Comparator.naturalOrder())
                .ifPresent(at -> together.forEach((message, queue) -> queue.reserve(message, at, now)));
        touched.forEach((queue, sender) -> sender.send(queue));
        if (act != null && asked != null) {
            batch.answer().give(act.interaction(), answering.stream().anyMatch(card -> asked.holdsBack(card, now)));
        }
    }

    private ChatQueue open(Place place, Map<ChatQueue, PlatformSender> touched) {
        PlatformSender sender = senderOf(place.platform());
        ChatQueue queue = sender.queues().open(place);
        touched.put(queue, sender);
        return queue;
    }

    PlatformSender senderOf(String platform) {
        return requireNonNull(senders.get(platform), platform);
    }

    Collection<PlatformSender> senders() {
        return senders.values();
    }

    boolean isIdle() {
        return batchesOnTheirWay.get() == 0
                && senders().stream().allMatch(sender -> sender.queues().pending() == 0);
    }

    long refusals() {
        return refusals.sum();
    }
}
