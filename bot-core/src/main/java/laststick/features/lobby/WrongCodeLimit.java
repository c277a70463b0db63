package laststick.features.lobby;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.Instant;
import laststick.platform.PersonId;
import laststick.runtime.routing.Request;

/** Limits wrong codes to five, and then one every two minutes. It lives on the store's loop. */
final class WrongCodeLimit {
    private static final int AT_ONCE = 5;
    private static final Duration EVERY = Duration.ofMinutes(2);

    /** When each person's wrong guesses will all have been forgiven. */
    private final Cache<PersonId, Instant> clearAt = Caffeine.newBuilder()
            .maximumSize(20_000)
            .expireAfterWrite(EVERY.multipliedBy(AT_ONCE))
            .executor(Runnable::run)
            .build();

    boolean areUsedUp(Request request) {
        return clearAt(request).isAfter(request.now().plus(EVERY.multipliedBy(AT_ONCE - 1)));
    }

    void countWrong(Request request) {
        request.tx()
                .afterCommit(
                        () -> clearAt.put(request.personId(), clearAt(request).plus(EVERY)));
    }

    private Instant clearAt(Request request) {
        Instant time = clearAt.getIfPresent(request.personId());
        return time == null || time.isBefore(request.now()) ? request.now() : time;
    }
}
