package laststick.base;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Remembers, for each thing that keeps failing, a wait that doubles from 5 seconds to 10 minutes. Any thread may use it. */
public final class Backoffs {
    private static final Duration FIRST = Duration.ofSeconds(5);
    private static final Duration LONGEST = Duration.ofMinutes(10);
    private static final int MOST_REMEMBERED = 10_000;

    private record Wait(Duration length, Instant until) {}

    private final InstantSource clock;
    private final Cache<String, Wait> waits;

    public Backoffs(InstantSource clock) {
        this.clock = clock;
        waits = Caffeine.newBuilder()
                .maximumSize(MOST_REMEMBERED)
                .expireAfterWrite(LONGEST.multipliedBy(2))
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .executor(Runnable::run)
                .build();
    }

    /** Notes another failure, and returns when to try again. */
    public Instant extend(String key) {
        Wait last = waits.getIfPresent(key);
        Duration length = last == null ? FIRST : Collections.min(List.of(last.length.multipliedBy(2), LONGEST));
        Wait next = new Wait(length, clock.instant().plus(length));
        waits.put(key, next);
        return next.until;
    }

    public boolean isOver(String key) {
        Wait last = waits.getIfPresent(key);
        return last == null || !last.until.isAfter(clock.instant());
    }
}
