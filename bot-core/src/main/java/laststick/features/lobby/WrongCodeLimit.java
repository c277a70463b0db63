package laststick.features.lobby;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.time.InstantSource;
import laststick.base.Buckets;
import laststick.platform.PersonId;
import laststick.runtime.routing.Request;

/** Limits wrong codes to five, and then one every two minutes. It lives on the store's loop. */
final class WrongCodeLimit {
    private static final int AT_ONCE = 5;
    private static final Duration EVERY = Duration.ofMinutes(2);

    private final Cache<PersonId, Bucket> guesses = Caffeine.newBuilder()
            .maximumSize(20_000)
            .expireAfterAccess(EVERY.multipliedBy(AT_ONCE))
            .executor(Runnable::run)
            .build();

    private final InstantSource clock;

    WrongCodeLimit(InstantSource clock) {
        this.clock = clock;
    }

    boolean areUsedUp(Request request) {
        return guessesOf(request).getAvailableTokens() == 0;
    }

    void countWrong(Request request) {
        request.tx().afterCommit(() -> guessesOf(request).tryConsume(1));
    }

    private Bucket guessesOf(Request request) {
        return guesses.get(request.personId(), unused -> Buckets.of(AT_ONCE, EVERY, AT_ONCE, clock));
    }
}
