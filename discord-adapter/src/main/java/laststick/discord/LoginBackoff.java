package laststick.discord;

import com.github.benmanes.caffeine.cache.Ticker;
import java.time.Duration;

/** Spaces out logins while sessions keep ending, since a thousand in a day get the bot's token reset. */
final class LoginBackoff {
    private static final Duration FIRST = Duration.ofSeconds(5);
    private static final Duration LONGEST = Duration.ofMinutes(5);
    private static final Duration STABLE = Duration.ofMinutes(10);

    private final Ticker clock;
    private long lastLoginAt;
    private int recentLogins;

    LoginBackoff(Ticker clock) {
        this.clock = clock;
    }

    /** How long to wait before these logins. The wait doubles with each round over all shards, until sessions last. */
    synchronized Duration before(int logins, int shards) {
        if (clock.read() - lastLoginAt > STABLE.toNanos()) {
            recentLogins = 0;
        }
        int rounds = Math.min(recentLogins / shards, 20);
        long pause = rounds == 0 ? 0 : Math.min(FIRST.toNanos() << (rounds - 1), LONGEST.toNanos());
        recentLogins += logins;
        lastLoginAt = clock.read() + pause;
        return Duration.ofNanos(pause);
    }
}
