package laststick.runtime.delivery;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import laststick.base.Buckets;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Platform;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps one platform's {@link ChatQueue}s, puts requests into them, and bounds them all together. */
final class ChatQueues {
    private static final Logger log = LoggerFactory.getLogger(ChatQueues.class);

    /** Past this, a new card is dropped. A view then stays behind until the sweeper finds room for it. */
    private static final int MOST_PENDING = 20_000;
    /** Longer than any platform remembers a chat's calls. */
    private static final Duration REMEMBERED_FOR = Duration.ofMinutes(2);

    private static final Duration CATCHING_UP = Duration.ofSeconds(30);

    private record LastShown(String address, long version) {}

    private final Platform platform;
    private final InstantSource clock;
    private final boolean throttle;
    private final Consumer<DeliveryEvent> events;
    private final Map<String, ChatQueue> busy = new HashMap<>();
    /** An idle queue is kept for a while, for the sake of its allowance. */
    private final Cache<String, ChatQueue> idle;
    /** By view. The database learns it a moment later, and may fail to. */
    private final Cache<String, LastShown> lastShown;

    private final AtomicInteger pending = new AtomicInteger();
    private final Bucket warnings;
    private volatile Instant groupsSpentAt = Instant.EPOCH;

    ChatQueues(Platform platform, InstantSource clock, boolean throttle, Consumer<DeliveryEvent> events) {
        this.platform = platform;
        this.clock = clock;
        this.throttle = throttle;
        this.events = events;
        idle = recent(clock);
        lastShown = recent(clock);
        warnings = Buckets.of(1, Duration.ofMinutes(1), 1, clock);
    }

    private static <V> Cache<String, V> recent(InstantSource clock) {
        return Caffeine.newBuilder()
                .maximumSize(MOST_PENDING)
                .expireAfterWrite(REMEMBERED_FOR)
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .executor(Runnable::run)
                .build();
    }

    /** The chat's queue, which counts as busy until it is {@link #release released}. */
    ChatQueue open(Place place) {
        return busy.computeIfAbsent(
                place.chat(), chat -> idle.get(chat, unused -> new ChatQueue(place, allowanceOf(place), pending)));
    }

    void release(ChatQueue queue) {
        if (queue.isIdle(clock.instant()) && busy.remove(queue.chat(), queue)) {
            idle.put(queue.chat(), queue);
        }
    }

    private ChatRateLimit allowanceOf(Place place) {
        if (!throttle) {
            return ChatRateLimit.UNLIMITED;
        }
        return place.isDirect()
                ? ChatRateLimit.of(platform.abilities().directLimits(), clock, Instant.EPOCH)
                : ChatRateLimit.of(platform.abilities().groupLimits(), clock, groupsSpentAt);
    }

    /**
     * Queues a card, and returns its message. There is none if it has been shown already, or there is no room.
     *
     * @param actor whose act brought the card about, here or in another chat
     */
    Optional<PendingMessage> offer(ChatQueue queue, CardRequest request, @Nullable PersonId actor) {
        Instant now = clock.instant();
        Optional<PendingMessage> earlier = queue.find(request);
        if (earlier.isPresent()) {
            if (!request.isCoveredBy(earlier.get().request())) {
                earlier.get().replace(request, actor, now);
            }
            return earlier;
        }
        View view = request.view();
        LastShown last = view == null ? null : lastShown.getIfPresent(view.id());
        if (view != null && last != null && last.version >= view.wanted()) {
            events.accept(new DeliveryEvent.Shown(view, last.address, now));
            return Optional.empty();
        }
        if (pending.get() >= MOST_PENDING || !queue.hasRoomFor(request)) {
            if (warnings.tryConsume(1)) {
                log.warn("Too many messages wait for {}. Replies are dropped, and cards follow later", platform.name());
            }
            return Optional.empty();
        }
        String address = request.address() == null && last != null ? last.address : request.address();
        PendingMessage added = queue.add(request, address, actor, now);
        queue.surplusOf(actor).ifPresent(oldest -> {
            queue.remove(oldest);
            events.accept(new DeliveryEvent.Lost(requireNonNull(oldest.request().view())));
        });
        return Optional.of(added);
    }

    void rememberShown(View view, String address) {
        lastShown.put(view.id(), new LastShown(address, view.wanted()));
    }

    /** Forgets every message, whether it is pending or shown. */
    void dropAll() {
        busy.values().forEach(ChatQueue::dropAll);
        lastShown.invalidateAll();
    }

    List<ChatQueue> busy() {
        return List.copyOf(busy.values());
    }

    /** How many messages are pending. Any thread may ask. */
    int pending() {
        return pending.get();
    }

    /** Whether the cards that a busy process left behind are still being redrawn. */
    boolean isJustAfterRestart() {
        return clock.instant().isBefore(groupsSpentAt.plus(CATCHING_UP));
    }

    /** The process before this one may have spent each group's allowance up to this time. Any thread may tell. */
    void assumeGroupsSpentAt(Instant time) {
        groupsSpentAt = time;
    }
}
