package laststick.timers;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import laststick.chat.Platform;
import laststick.store.Store;
import laststick.store.Tx;
import laststick.time.Loop;

/**
 * Holds a deadline back until its platform has been heard from after it fell due.
 *
 * <p>A connection can die in silence. Whoever pressed in time must not lose by that, so the presses that the platform has
 * kept get in first.
 */
public final class DeadlineGate {
    /** A held deadline that memory has no room for, or that a restart has forgotten, is looked at again this often. */
    private static final Duration LOOK_AGAIN = Duration.ofSeconds(30);

    private static final int MOST_HELD = 20_000;

    private record Held(String owner, String subject) {}

    private record Watched(PlatformMonitor monitor, Set<Held> held) {}

    private final Store store;
    private final Timers timers;
    private final Map<String, Watched> platforms = new HashMap<>();

    DeadlineGate(Store store, Loop loop, Timers timers, List<? extends Platform> available) {
        this.store = store;
        this.timers = timers;
        for (Platform platform : available) {
            Set<Held> held = new LinkedHashSet<>();
            platforms.put(platform.name(), new Watched(new PlatformMonitor(platform, loop, () -> release(held)), held));
        }
    }

    /**
     * Runs the action if the platform has been heard from since the time. Otherwise the owner's timer rings again once
     * it has. A platform that this process does not run holds nothing back.
     */
    public void onceHeard(Tx tx, String owner, String subject, String platform, Instant since, Runnable action) {
        Watched watched = platforms.get(platform);
        if (watched == null || watched.monitor.heardSince(since)) {
            action.run();
            return;
        }
        timers.wakeBy(tx, owner, subject, tx.now().plus(LOOK_AGAIN));
        tx.afterCommit(() -> {
            if (watched.held.size() < MOST_HELD) {
                watched.held.add(new Held(owner, subject));
            }
            watched.monitor.probe();
        });
    }

    /** Since when the bot, its database and this platform have all been working. Nobody pays for time before it. */
    public Instant upSince(Tx tx, String platform) {
        Watched watched = platforms.get(platform);
        return watched == null ? Instant.EPOCH : Collections.min(List.of(tx.now(), watched.monitor.upSince()));
    }

    void tick() {
        platforms.values().forEach(watched -> watched.monitor.tick());
    }

    private void release(Set<Held> held) {
        List<Held> all = List.copyOf(held);
        held.clear();
        store.submit(tx -> all.forEach(each -> timers.wakeBy(tx, each.owner, each.subject, tx.now())), () -> {});
    }
}
