package laststick.delivery;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import laststick.chat.Abilities;
import laststick.chat.Card;
import laststick.chat.Event;
import laststick.chat.Interaction;
import laststick.chat.Outcome;
import laststick.chat.PersonId;
import laststick.chat.Place;
import laststick.chat.Platform;
import laststick.chat.Text;
import laststick.text.Languages;
import laststick.time.Loop;
import org.jspecify.annotations.Nullable;

/** Makes the calls to the platforms, a lane for each chat. All its state belongs to one loop. */
final class Outbox {
    /** For each platform. Past this, a new card is dropped. A view then stays behind until the sweep finds room for it. */
    private static final int MOST_SLOTS = 20_000;

    /** A burnt fuse's card queues behind what the sweep has brought, so that is let in a little at a time. */
    private static final int BUSY_AT_QUEUED = 100;

    private static final int BUSY_AT_SLOTS = 2000;
    private static final int MOST_RESTING_LANES = 20_000;
    /** Longer than any platform remembers a chat's calls. */
    private static final Duration LANES_REST = Duration.ofMinutes(2);

    /** What a view was last seen to show. The database learns it a moment later, and may fail to. */
    record Shown(String address, long version) {}

    private record Chat(String platform, String id) {}

    private final Map<String, Platform> platforms;
    private final Loop loop;
    private final boolean throttle;
    private final Consumer<Duration> pressToCard;
    private final Map<String, Broadcasts> broadcasts = new HashMap<>();
    private final Map<Chat, Lane> busy = new HashMap<>();
    private final Map<Lane, Chat> chats = new HashMap<>();
    private final Cache<Chat, Lane> resting;
    private final Cache<String, Shown> shown;
    private final AtomicInteger backlog = new AtomicInteger();
    private final Map<Platform, Integer> slots = new HashMap<>();
    private volatile Instant groupsEmptyAt = Instant.EPOCH;
    private volatile boolean draining;

    Outbox(Map<String, Platform> platforms, Loop loop, boolean throttle, Consumer<Duration> pressToCard) {
        this.platforms = platforms;
        this.loop = loop;
        this.throttle = throttle;
        this.pressToCard = pressToCard;
        this.resting = recent(MOST_RESTING_LANES);
        this.shown = recent(MOST_SLOTS);
        platforms.forEach((name, platform) -> {
            int pace = platform.abilities().broadcastsPerSecond();
            if (throttle && pace > 0) {
                broadcasts.put(name, new Broadcasts(pace, loop));
            }
        });
    }

    private <K, V> Cache<K, V> recent(int size) {
        return Caffeine.newBuilder()
                .maximumSize(size)
                .expireAfterWrite(LANES_REST)
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(loop.millis()))
                .executor(Runnable::run)
                .build();
    }

    /** Takes a parcel from any thread. */
    void accept(Parcel parcel) {
        backlog.incrementAndGet();
        loop.execute(() -> {
            try {
                deliver(parcel);
            } finally {
                backlog.decrementAndGet();
            }
        });
    }

    /** How many parcels and cards are waiting or under way. Any thread may ask. */
    int backlog() {
        return backlog.get();
    }

    /** The process before this one may have spent each group's allowance up to this time. */
    void assumeGroupsEmptyAt(Instant time) {
        groupsEmptyAt = time;
    }

    /** From now on, only real cards and as soon as possible. */
    void drain() {
        draining = true;
        loop.execute(() -> List.copyOf(busy.values()).forEach(Lane::pump));
    }

    private void deliver(Parcel parcel) {
        Event.Act act = parcel.act();
        Set<Lane> touched = new LinkedHashSet<>();
        List<Slot> answering = new ArrayList<>();
        Lane asked = act == null ? null : laneOf(act.interaction().place());
        if (asked != null) {
            touched.add(asked);
            if (!(act instanceof Event.Search)) {
                asked.actedIn(loop.instant());
            }
            parcel.jobs().stream()
                    .filter(job -> job.asker() != null)
                    .findFirst()
                    .ifPresent(asked::makeRoomFor);
        }
        PersonId actor = act == null ? null : act.interaction().person().id();
        for (Job job : parcel.jobs()) {
            Lane lane = laneOf(job.place());
            if (lane == null) {
                continue;
            }
            touched.add(lane);
            Optional<Slot> slot = lane.offer(job, job.view() == null ? null : shown.getIfPresent(job.view()), actor);
            if (slot.isPresent() && act != null && job.answers(act)) {
                slot.get().answer(act, parcel.receivedAt());
                answering.add(slot.get());
            }
        }
        touched.forEach(Lane::pump);
        if (act != null && asked != null) {
            parcel.answer().give(act.interaction(), answering.stream().anyMatch(asked::holdsBack));
        }
    }

    /** There is no lane on a platform that this process does not run. Its views stay behind until one does. */
    private @Nullable Lane laneOf(Place place) {
        Platform platform = platforms.get(place.platform());
        if (platform == null) {
            return null;
        }
        return busy.computeIfAbsent(new Chat(place.platform(), place.chat()), chat -> {
            Lane lane = resting.get(chat, unused -> newLane(platform, place));
            chats.put(lane, chat);
            return lane;
        });
    }

    private Lane newLane(Platform platform, Place place) {
        Abilities abilities = platform.abilities();
        Allowance allowance = !throttle
                ? Allowance.UNLIMITED
                : place.isDirect()
                        ? Allowance.of(abilities.directLimits(), loop, Instant.EPOCH)
                        : Allowance.of(abilities.groupLimits(), loop, groupsEmptyAt);
        return new Lane(this, platform, loop, allowance, broadcasts.get(platform.name()));
    }

    /** An idle lane is kept for a while, for the sake of its allowance. */
    void tidy(Lane lane) {
        Chat chat = lane.isIdle() ? chats.remove(lane) : null;
        if (chat != null) {
            busy.remove(chat);
            resting.put(chat, lane);
        }
    }

    void opened(Platform platform) {
        slots.merge(platform, 1, Integer::sum);
        backlog.incrementAndGet();
    }

    void closed(Platform platform) {
        slots.merge(platform, -1, Integer::sum);
        backlog.decrementAndGet();
    }

    boolean isFull(Platform platform) {
        return slots.getOrDefault(platform, 0) >= MOST_SLOTS;
    }

    /** Whether cards that nobody is waiting for had better stay in the database for now. */
    boolean isBusy(Platform platform) {
        Broadcasts paced = broadcasts.get(platform.name());
        return slots.getOrDefault(platform, 0) >= BUSY_AT_SLOTS || (paced != null && paced.queued() >= BUSY_AT_QUEUED);
    }

    boolean isDraining() {
        return draining;
    }

    void remember(Job job, String address) {
        if (job.view() != null) {
            shown.put(job.view(), new Shown(address, job.version()));
        }
    }

    void cardFollowedPress(Instant pressedAt) {
        pressToCard.accept(Duration.between(pressedAt, loop.instant()));
    }

    /** Where the bot may not write in a group, the direct message is the only way left to say so. */
    void explain(Interaction cause, Outcome.Forbidden forbidden) {
        if (cause.place().isGroup() && !cause.anonymous()) {
            Text why = Languages.forTag(cause.person().language()).text("permission.refused", forbidden.permission());
            Parcel parcel = new Parcel();
            parcel.add(Job.post(Place.directWith(cause.person().id()), Card.of(why), Urgency.REPLY, false, null));
            accept(parcel);
        }
    }
}
