package laststick.runtime.timers;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import laststick.base.Loop;
import laststick.runtime.timers.Outages.Outage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Knows when one platform was last heard from, and when its players could not play. It belongs to the store's loop. */
final class PlatformMonitor {
    private static final Logger log = LoggerFactory.getLogger(PlatformMonitor.class);

    /** How long the ticks may stop, or a probe take, before that counts as an outage. */
    private static final Duration BREAK = Duration.ofSeconds(5);

    private static final Duration BETWEEN_PROBES = Duration.ofMillis(500);

    /** A platform that has been quiet for this long is asked, or a silence within a long limit would go unnoticed. */
    private static final Duration LONGEST_QUIET = Duration.ofSeconds(45);

    /** An outage that is still going on is taken to last this much longer, so that no timer spins meanwhile. */
    private static final Duration AT_LEAST = Duration.ofSeconds(1);

    private final BooleanSupplier ready;
    private final Supplier<CompletableFuture<Boolean>> probe;
    private final Loop loop;
    private final Runnable onHeard;
    private Outages past = Outages.NONE;
    private Instant heardSince = Instant.EPOCH;
    private Instant lastUp = Instant.EPOCH;
    private Instant upSince = Instant.EPOCH;
    private volatile Instant actedAt = Instant.EPOCH;
    private boolean down = true;
    private boolean probing;
    private boolean silent;

    PlatformMonitor(BooleanSupplier ready, Supplier<CompletableFuture<Boolean>> probe, Loop loop, Runnable onHeard) {
        this.ready = ready;
        this.probe = probe;
        this.loop = loop;
        this.onHeard = onHeard;
    }

    /** Takes over from an earlier process. The time since then is an outage. */
    void restore(Instant storedUp, Outages stored) {
        lastUp = storedUp;
        past = stored;
    }

    /** To be called every few seconds, for as long as the database takes writes. */
    void tick() {
        Instant now = loop.instant();
        if (!ready.getAsBoolean() || silent) {
            goDown();
            return;
        }
        if (isOut()) {
            past = past.followedBy(new Outage(lastUp, now));
            upSince = now;
            down = false;
        }
        noteUp();
        if (now.isAfter(surelyUp().plus(LONGEST_QUIET))) {
            probe();
        }
    }

    /** Any thread may tell. */
    void someoneActed() {
        actedAt = loop.instant();
    }

    /** Notes that nothing has changed since the last tick. */
    void noteUp() {
        if (!down) {
            lastUp = loop.instant();
        }
    }

    /** A failure is noticed late, so its outage begins with the last sign of life. */
    private void goDown() {
        if (!down) {
            down = true;
            lastUp = Collections.min(List.of(lastUp, surelyUp()));
        }
    }

    private Instant surelyUp() {
        return Collections.max(List.of(heardSince, upSince, actedAt));
    }

    private boolean isOut() {
        return down || loop.instant().isAfter(lastUp.plus(BREAK));
    }

    Instant lastUp() {
        return lastUp;
    }

    Outages past() {
        return past;
    }

    /** Those that are past, and any that is going on. */
    Outages outages() {
        return isOut() ? past.and(List.of(new Outage(lastUp, loop.instant().plus(AT_LEAST)))) : past;
    }

    /** When the last outage ended, or now if it is still going on. */
    Instant upSince() {
        return isOut() ? loop.instant() : upSince;
    }

    boolean heardSince(Instant time) {
        return !heardSince.isBefore(time);
    }

    /** Asks for a sign of life until there is one. One probe serves all who are waiting. */
    void probe() {
        if (!probing) {
            probing = true;
            ask();
        }
    }

    private void ask() {
        Instant asked = loop.instant();
        var unused = probe.get()
                .exceptionally(bug -> {
                    log.error("A probe of a platform failed", bug);
                    return false;
                })
                .thenAccept(heard -> loop.execute(() -> answered(asked, heard)));
    }

    private void answered(Instant asked, boolean heard) {
        silent = !heard;
        if (loop.instant().isAfter(asked.plus(BREAK))) {
            goDown();
        }
        tick();
        if (heard) {
            probing = false;
            heardSince = asked;
            onHeard.run();
        } else {
            loop.after(BETWEEN_PROBES, this::ask);
        }
    }
}
