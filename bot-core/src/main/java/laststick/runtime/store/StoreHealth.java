package laststick.runtime.store;

import static java.util.Objects.requireNonNull;

import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.Map;
import laststick.base.Buckets;
import laststick.runtime.store.StoreException.Kind;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides whether the database is up, and counts and logs the store's failures. Only a write brings it back up, since a
 * full or read-only database still answers reads. Any thread may use it.
 */
final class StoreHealth {
    private static final Logger log = LoggerFactory.getLogger(Store.class);
    private static final Duration BETWEEN_WRITE_TESTS = Duration.ofMillis(1_500);
    private static final Duration HUNG_AFTER = Duration.ofMillis(2_500);

    private final String location;
    private final InstantSource clock;
    private final Map<Kind, Long> counts = new EnumMap<>(Kind.class);
    private final Map<Kind, Bucket> logLines = new EnumMap<>(Kind.class);
    private volatile Instant writtenAt;
    private volatile @Nullable Instant busySince;
    private volatile boolean up = true;
    private boolean outageLogged;

    StoreHealth(String location, InstantSource clock) {
        this.location = location;
        this.clock = clock;
        writtenAt = clock.instant();
        for (Kind kind : Kind.values()) {
            int burst = kind == Kind.OVERLOAD ? 1 : 5;
            logLines.put(kind, Buckets.of(burst, Duration.ofMinutes(1), burst, clock));
        }
    }

    boolean isUp() {
        return up;
    }

    synchronized long count(Kind kind) {
        return counts.getOrDefault(kind, 0L);
    }

    boolean needsWriteTest() {
        // Either way round, so that a clock that is set back does not put the test off.
        return !up || Duration.between(writtenAt, clock.instant()).abs().compareTo(BETWEEN_WRITE_TESTS) > 0;
    }

    void noteProgress() {
        busySince = clock.instant();
    }

    void noteIdle() {
        busySince = null;
    }

    synchronized void checkForHang() {
        Instant since = busySince;
        if (since != null && clock.instant().isAfter(since.plus(HUNG_AFTER))) {
            goDown("it does not answer");
        }
    }

    synchronized void noteWritten() {
        up = true;
        writtenAt = clock.instant();
        if (outageLogged) {
            log.info("The database is working again");
            outageLogged = false;
        }
    }

    synchronized void noteFailure(Throwable failure, long pieces) {
        Kind kind = StoreException.kindOf(failure);
        long soFar = counts.merge(kind, pieces, Long::sum);
        if (kind == Kind.BUG && mayLog(kind)) {
            log.error("A transaction met a bug and was rolled back ({} so far)", soFar, failure);
        } else if (kind == Kind.OVERLOAD && mayLog(kind)) {
            log.error("The database at {} cannot keep up, so work is refused ({} so far)", location, soFar);
        } else if (kind == Kind.OUTAGE || kind == Kind.UNCONFIRMED) {
            goDown(failure.getMessage());
        }
    }

    private void goDown(@Nullable String reason) {
        up = false;
        if (!outageLogged && mayLog(Kind.OUTAGE)) {
            log.error("The database at {} is failing: {}", location, reason);
            outageLogged = true;
        }
    }

    private boolean mayLog(Kind kind) {
        return requireNonNull(logLines.get(kind)).tryConsume(1);
    }
}
