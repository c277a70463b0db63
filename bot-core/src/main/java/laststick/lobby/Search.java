package laststick.lobby;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import laststick.chat.PersonId;
import laststick.chat.Place;
import laststick.delivery.Audience;
import laststick.delivery.Spot;
import laststick.timers.TimeLimit;

/**
 * Someone's wait for a stranger to play.
 *
 * @param language their own
 */
record Search(String id, PersonId person, String language, Instant beganAt) {
    private static final Duration LASTS = Duration.ofHours(1);

    TimeLimit limit() {
        return new TimeLimit(List.of(person.platform()), beganAt, LASTS);
    }

    /** Only a direct message keeps a player's name from their rival, and can be written to an hour later. */
    Spot spot(Audience audience) {
        return new Spot(Place.directWith(person), audience, language, false);
    }
}
