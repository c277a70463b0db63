package laststick.runtime.timers;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import laststick.base.SteadyLoop;
import laststick.platform.Platform;
import laststick.runtime.store.Store;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.Outages.Outage;

/**
 * The record of when each platform could be played on, kept over restarts. Every {@link TimeLimit} is worked out from it, so
 * an outage changes no stored deadline, however many there are.
 */
public final class Uptime {
    /** Stands for the bot and its database, whatever the platforms do. */
    static final String BOT = "";

    /** After a crash, up to this much time that was played counts as part of the outage. */
    private static final Duration BETWEEN_SAVES = Duration.ofSeconds(5);

    /** A deadline that has moved by less is not worth an edit of its card. */
    public static final Duration WORTH_A_REDRAW = Duration.ofSeconds(10);

    /** A platform that the operator has switched off is down, but its games cannot be kept for ever. */
    private static final Duration SWITCHED_OFF_AT_MOST = Duration.ofDays(30);

    private static final Duration SWITCHED_OFF_AT_LEAST = Duration.ofMinutes(10);

    /** Hears of an outage once it is over, with its times by the calendar. */
    public interface OutageHook {
        void ended(Tx tx, String platform, Instant from, Instant until);
    }

    private record Saved(Instant upAt, Outages outages) {}

    private final Store store;
    private final SteadyLoop loop;
    private final Map<String, PlatformMonitor> monitors = new LinkedHashMap<>();
    private final Map<String, Outages> saved = new HashMap<>();
    private final List<Consumer<Tx>> redraws = new ArrayList<>();
    private final List<OutageHook> outageHooks = new ArrayList<>();
    private Instant savedAt = Instant.EPOCH;
    private Duration leadOnCards = Duration.ZERO;
    private boolean loaded;
    private boolean saving;

    /** @param onHeard is told the name of a platform that has answered a probe */
    Uptime(Store store, SteadyLoop loop, List<? extends Platform> platforms, Consumer<String> onHeard) {
        this.store = store;
        this.loop = loop;
        monitors.put(
                BOT, new PlatformMonitor(() -> true, () -> CompletableFuture.completedFuture(true), loop, () -> {}));
        for (Platform platform : platforms) {
            monitors.put(
                    platform.name(),
                    new PlatformMonitor(platform::ready, platform::probe, loop, () -> onHeard.accept(platform.name())));
        }
    }

    /** The hook runs when the deadlines that cards show have moved: after an outage, or when the clock has been set. */
    public void onDeadlinesMoved(Consumer<Tx> hook) {
        redraws.add(hook);
    }

    public void onOutageEnded(OutageHook hook) {
        outageHooks.add(hook);
    }

    /** Those that this process runs. */
    public List<String> platforms() {
        return monitors.keySet().stream().filter(name -> !name.equals(BOT)).toList();
    }

    /** An act that comes from a platform is a sign of its life, and saves asking for one. Any thread may tell. */
    public void someoneActedOn(String platform) {
        monitor(platform).ifPresent(PlatformMonitor::someoneActed);
    }

    public boolean runs(String platform) {
        return monitors.containsKey(platform);
    }

    /** When the limit ran out, or else the earliest that it can. */
    public Instant endOf(Tx tx, TimeLimit limit) {
        load(tx);
        Outages outages = requireNonNull(monitors.get(BOT)).outages();
        for (String platform : limit.platforms()) {
            outages = outages.and(monitor(platform)
                    .map(monitor -> monitor.outages().all())
                    .orElseGet(() -> List.of(switchedOff(limit.since(), tx.now()))));
        }
        return outages.endOf(limit.since(), limit.length());
    }

    private static Outage switchedOff(Instant since, Instant now) {
        return new Outage(
                since, Collections.min(List.of(now.plus(SWITCHED_OFF_AT_LEAST), since.plus(SWITCHED_OFF_AT_MOST))));
    }

    Optional<PlatformMonitor> monitor(String platform) {
        return Optional.ofNullable(monitors.get(platform));
    }

    /** Reads the record if that has not been done. It also tells whether the clock was set back while the bot was stopped. */
    void load(Tx tx) {
        if (loaded) {
            return;
        }
        Map<String, Saved> rows = new HashMap<>();
        tx.list(
                        "SELECT platform, up_at, outages FROM uptime",
                        row -> Map.entry(
                                row.text("platform"),
                                new Saved(row.instant("up_at"), Outages.parse(row.text("outages")))))
                .forEach(row -> rows.put(row.getKey(), row.getValue()));
        Saved bot = rows.getOrDefault(BOT, new Saved(Instant.EPOCH, Outages.NONE));
        monitors.forEach((name, monitor) -> {
            Saved row = rows.getOrDefault(name, bot);
            monitor.restore(row.upAt, row.outages);
            saved.put(name, row.outages);
        });
        if (loop.instant().isBefore(bot.upAt)) {
            // Times were stored after the last save, too.
            loop.advanceTo(bot.upAt.plus(BETWEEN_SAVES.multipliedBy(2)));
        }
        loaded = true;
    }

    /** To be called every few seconds, for as long as the database takes writes. */
    void tick() {
        if (!loaded) {
            store.submit(this::load, () -> {});
            return;
        }
        monitors.values().forEach(PlatformMonitor::tick);
        boolean news =
                monitors.keySet().stream().anyMatch(name -> !unsaved(name).isEmpty());
        if (!saving && (news || !loop.instant().isBefore(savedAt.plus(BETWEEN_SAVES)))) {
            saving = true;
            store.submit(this::save, () -> loop.execute(() -> saving = false));
        }
    }

    private List<Outage> unsaved(String name) {
        Outages now = requireNonNull(monitors.get(name)).past();
        Outages before = requireNonNull(saved.get(name));
        return now.equals(before)
                ? List.of()
                : now.all().stream()
                        .filter(each -> !before.all().contains(each))
                        .toList();
    }

    private void save(Tx tx) {
        monitors.forEach((name, monitor) -> {
            Outages past = monitor.past();
            tx.write("""
                    INSERT INTO uptime (platform, up_at, outages) VALUES (?, ?, ?)
                    ON CONFLICT (platform) DO UPDATE SET up_at = excluded.up_at, outages = excluded.outages
                    """, name, monitor.lastUp(), past.write());
            tx.afterCommit(() -> saved.put(name, past));
        });
        Duration lead = loop.lead();
        boolean moved = lead.minus(leadOnCards).abs().compareTo(WORTH_A_REDRAW) > 0;
        for (String platform : platforms()) {
            for (Outage outage : unsaved(platform)) {
                moved |= outage.length().compareTo(WORTH_A_REDRAW) > 0;
                outageHooks.forEach(hook -> hook.ended(
                        tx, platform, outage.from().minus(lead), outage.until().minus(lead)));
            }
        }
        if (moved) {
            redraws.forEach(hook -> hook.accept(tx));
            tx.afterCommit(() -> leadOnCards = lead);
        }
        tx.afterCommit(() -> {
            savedAt = tx.now();
            saving = false;
        });
    }
}
