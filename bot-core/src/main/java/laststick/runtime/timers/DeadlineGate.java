package laststick.runtime.timers;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import laststick.runtime.store.Store;
import laststick.runtime.store.Tx;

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

    private final Store store;
    private final Timers timers;
    private final Uptime uptime;
    private final Map<String, Set<Held>> heldFor = new HashMap<>();

    DeadlineGate(Store store, Timers timers, Uptime uptime) {
        this.store = store;
        this.timers = timers;
        this.uptime = uptime;
    }

    /**
     * Runs the action if the platform has been heard from since the time. Otherwise the owner's timer rings again once
     * it has. A platform that this process does not run holds nothing back.
     */
    public void onceHeard(Tx tx, String owner, String subject, String platform, Instant since, Runnable action) {
        onceHeard(tx, owner, subject, List.of(platform), since, action);
    }

    /** The same, for all of these platforms. */
    public void onceHeard(Tx tx, String owner, String subject, List<String> platforms, Instant since, Runnable action) {
        for (String platform : platforms) {
            PlatformMonitor monitor = uptime.monitor(platform).orElse(null);
            if (monitor != null && !monitor.heardSince(since)) {
                timers.wakeBy(tx, owner, subject, tx.now().plus(LOOK_AGAIN));
                tx.afterCommit(() -> {
                    Set<Held> held = heldFor.computeIfAbsent(platform, unused -> new LinkedHashSet<>());
                    if (held.size() < MOST_HELD) {
                        held.add(new Held(owner, subject));
                    }
                    monitor.probe();
                });
                return;
            }
        }
        action.run();
    }

    /** Since when the bot, its database and this platform have all been working. Nobody pays for time before it. */
    public Instant upSince(Tx tx, String platform) {
        return uptime.monitor(platform)
                .map(monitor -> Collections.min(List.of(tx.now(), monitor.upSince())))
                .orElse(Instant.EPOCH);
    }

    void release(String platform) {
        Set<Held> held = heldFor.remove(platform);
        if (held != null) {
            store.submit(tx -> held.forEach(each -> timers.wakeBy(tx, each.owner, each.subject, tx.now())), () -> {});
        }
    }
}
