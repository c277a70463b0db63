package laststick.features.matchmaking;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.timers.TimeLimit;

/**
 * Someone's wait for a stranger to play.
 *
 * @param language their own
 */
record MatchmakingTicket(String id, PersonId person, String language, Instant beganAt) {
    private static final Duration LASTS = Duration.ofHours(1);

    TimeLimit limit() {
        return new TimeLimit(List.of(person.platform()), beganAt, LASTS);
    }

    /** Only a direct message keeps a player's name from their rival, and can be written to an hour later. */
    CardTarget target(Audience audience) {
        return new CardTarget(Place.directWith(person), audience, language, false);
    }
}
