package laststick.runtime.delivery;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Counts a message's calls that have gone wrong since the last one that did not, and says when to try again.
 *
 * @param failures of the network or the platform
 * @param refusals of the card. After the first it is sent plainly.
 */
record FailedCalls(int failures, int refusals) {
    static final FailedCalls NONE = new FailedCalls(0, 0);

    private static final Duration FIRST_BACKOFF = Duration.ofMillis(500);
    private static final Duration LONGEST_BACKOFF = Duration.ofSeconds(30);
    /** About 15 seconds' worth, which is as long as anyone waits for an answer. */
    private static final int TRIES_WITHIN_PATIENCE = 6;
    /** About seven minutes' worth. Then the sweeper starts afresh, if the card is still wanted. */
    private static final int TRIES_IN_A_ROW = 20;
    /** Few, since Discord bans a bot that is refused too often. */
    private static final List<Duration> AFTER_REFUSALS =
            List.of(Duration.ZERO, Duration.ofSeconds(5), Duration.ofSeconds(25));

    FailedCalls withFailure() {
        return new FailedCalls(failures + 1, refusals);
    }

    FailedCalls withRefusal() {
        return new FailedCalls(failures, refusals + 1);
    }

    /** How long to wait after the latest failure, or nothing if the message should leave its queue. */
    Optional<Duration> waitAfterFailure() {
        Duration backoff = Collections.min(
                List.of(FIRST_BACKOFF.multipliedBy(1L << Math.min(failures - 1, TRIES_IN_A_ROW)), LONGEST_BACKOFF));
        return failures < TRIES_IN_A_ROW ? Optional.of(backoff) : Optional.empty();
    }

    boolean haveJustOutlastedPatience() {
        return failures == TRIES_WITHIN_PATIENCE;
    }

    /** The same after the latest refusal. A card that is not kept current gets only its plain try. */
    Optional<Duration> waitAfterRefusal(boolean ofView) {
        return refusals <= (ofView ? AFTER_REFUSALS.size() : 1)
                ? Optional.of(AFTER_REFUSALS.get(refusals - 1))
                : Optional.empty();
    }

    boolean wantsPlainCard() {
        return refusals > 0;
    }

    boolean isFirstRefusalOfPlainCard() {
        return refusals == 2;
    }
}
