package laststick.features.rush;

import java.time.Duration;
import java.time.Instant;
import laststick.platform.PersonId;
import laststick.rules.rush.Rush;
import org.jspecify.annotations.Nullable;

/**
 * A finished run, whose positions friends may play once each.
 *
 * @param id goes in buttons and places, since a code is short enough to need a limit on wrong tries
 * @param language the host's
 * @param taken how many runs have been begun
 */
record Dare(String id, String code, PersonId host, String language, long seed, int score, int taken, Instant madeAt) {
    /** Stored with the views of results, and in the buttons. */
    static final String NAME = "dare";

    static final Duration OPEN_FOR = Duration.ofDays(7);
    /** Each taker means a message for the host, so both are few. */
    static final int MOST_OPEN = 10;

    static final int MOST_TAKERS = 10;

    /**
     * One taker's run.
     *
     * @param score null until it is over
     */
    record Run(
            String id,
            String dare,
            PersonId taker,
            @Nullable Integer score) {}

    Instant lapsesAt() {
        return madeAt.plus(OPEN_FOR);
    }

    boolean isOpenAt(Instant now) {
        return now.isBefore(lapsesAt());
    }

    Rush.Deal deal() {
        return new Rush.Deal(seed, id);
    }
}
