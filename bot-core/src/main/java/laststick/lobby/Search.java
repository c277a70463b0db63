package laststick.lobby;

import java.time.Duration;
import java.time.Instant;
import laststick.chat.PersonId;
import laststick.chat.Place;
import laststick.delivery.Audience;
import laststick.delivery.Spot;

/**
 * Someone's wait for a stranger to play.
 *
 * @param language their own
 */
record Search(String id, PersonId person, String language, Instant beganAt) {
    private static final Duration LASTS = Duration.ofHours(1);

    Instant lapsesAt() {
        return beganAt.plus(LASTS);
    }

    /** Only a direct message keeps a player's name from their rival, and can be written to an hour later. */
    Spot spot(Audience audience) {
        return new Spot(Place.directWith(person), audience, language, false);
    }
}
