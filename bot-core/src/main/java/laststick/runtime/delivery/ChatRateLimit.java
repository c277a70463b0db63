package laststick.runtime.delivery;

import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.function.Function;
import laststick.base.Buckets;
import laststick.platform.Abilities;

/** Counts one chat's calls against the platform's rate limits, and says how long the next has to wait. */
final class ChatRateLimit {
    static final ChatRateLimit UNLIMITED = new ChatRateLimit(List.of());

    private record Meter(Abilities.Limit limit, Bucket bucket) {}

    private final List<Meter> meters;

    private ChatRateLimit(List<Meter> meters) {
        this.meters = meters;
    }

    /** @param emptyAt when the chat must be assumed to have used up its slower limits */
    static ChatRateLimit of(List<Abilities.Limit> limits, InstantSource clock, Instant emptyAt) {
        Duration rested = Duration.between(emptyAt, clock.instant());
        return new ChatRateLimit(limits.stream()
                .map(limit -> {
                    // One call is always there: no restart is quicker than the platforms' margins.
                    long calls = Math.min(limit.burst(), 1 + Math.max(0, rested.dividedBy(limit.every())));
                    return new Meter(limit, Buckets.of(limit.burst(), limit.every(), calls, clock));
                })
                .toList());
    }

    boolean isLimited() {
        return !meters.isEmpty();
    }

    /** How long until this many calls, made as soon as each is allowed, have all been made. */
    Duration waitFor(int calls) {
        return longest(meter -> calls);
    }

    /** How long until a call would leave the reserve for real moves alone. */
    Duration waitForSpare() {
        return longest(meter -> 1 + meter.limit.reserve());
    }

    /** Whether so many calls, spread over that time, would leave the reserve alone. */
    boolean canSpare(int calls, Duration over) {
        return longest(meter -> calls + meter.limit.reserve()).compareTo(over) <= 0;
    }

    void spend() {
        meters.forEach(meter -> meter.bucket.consumeIgnoringRateLimits(1));
    }

    private Duration longest(Function<Meter, Integer> calls) {
        long nanos = 0;
        for (Meter meter : meters) {
            int wanted = calls.apply(meter);
            int atOnce = Math.min(wanted, meter.limit.burst());
            long refill = meter.bucket.estimateAbilityToConsume(atOnce).getNanosToWaitForRefill();
            nanos = Math.max(
                    nanos, refill + (wanted - atOnce) * meter.limit.every().toNanos());
        }
        return Duration.ofMillis((nanos + 999_999) / 1_000_000);
    }
}
