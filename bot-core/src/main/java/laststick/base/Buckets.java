package laststick.base;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;

/** Token buckets that go by a clock that is passed in. */
public final class Buckets {
    private Buckets() {}

    /** A bucket that holds {@code burst} tokens at most, and gains one {@code every} so often. */
    public static Bucket of(int burst, Duration every, long atFirst, InstantSource clock) {
        TimeMeter meter = new TimeMeter() {
            @Override
            public long currentTimeNanos() {
                return TimeUnit.MILLISECONDS.toNanos(clock.millis());
            }

            @Override
            public boolean isWallClockBased() {
                return true;
            }
        };
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(burst).refillGreedy(1, every).initialTokens(atFirst))
                .withCustomTimePrecision(meter)
                .build();
    }
}
