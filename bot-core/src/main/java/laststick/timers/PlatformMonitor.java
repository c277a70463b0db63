package laststick.timers;

import java.time.Duration;
import java.time.Instant;
import laststick.chat.Platform;
import laststick.time.Loop;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Knows when one platform was last heard from, and since when its players have been able to play without a break.
 *
 * <p>It belongs to the store's loop. Nothing is stored, since a start of the process counts as a break.
 */
final class PlatformMonitor {
    private static final Logger log = LoggerFactory.getLogger(PlatformMonitor.class);

    /** How long the ticks may stop, or a probe take, before that counts as a break. */
    private static final Duration BREAK = Duration.ofSeconds(5);

    private static final Duration BETWEEN_PROBES = Duration.ofMillis(500);

    private final Platform platform;
    private final Loop loop;
    private final Runnable onHeard;
    private Instant heardSince = Instant.EPOCH;
    private Instant lastUp = Instant.EPOCH;
    private Instant upSince = Instant.EPOCH;
    private boolean probing;
    private boolean silent;

    PlatformMonitor(Platform platform, Loop loop, Runnable onHeard) {
        this.platform = platform;
        this.loop = loop;
        this.onHeard = onHeard;
    }

    /** To be called every few seconds, for as long as the database takes writes. */
    void tick() {
        if (platform.ready() && !silent) {
            upSince = upSince();
            lastUp = loop.instant();
        } else {
            // A silent failure is noticed late, so however short it looks from here, it is a break.
            lastUp = Instant.EPOCH;
        }
    }

    /** When the last break ended, or now if it is still going on. */
    Instant upSince() {
        return loop.instant().isAfter(lastUp.plus(BREAK)) ? loop.instant() : upSince;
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
        var unused = platform.probe()
                .exceptionally(bug -> {
                    log.error("A probe of {} failed", platform.name(), bug);
                    return false;
                })
                .thenAccept(heard -> loop.execute(() -> answered(asked, heard)));
    }

    private void answered(Instant asked, boolean heard) {
        silent = !heard;
        tick();
        if (heard) {
            if (loop.instant().isAfter(asked.plus(BREAK))) {
                upSince = loop.instant();
            }
            probing = false;
            heardSince = asked;
            onHeard.run();
        } else {
            loop.after(BETWEEN_PROBES, this::ask);
        }
    }
}
