package laststick.features.party;

import java.time.Duration;
import java.time.Instant;
import laststick.rules.party.Party;
import org.jspecify.annotations.Nullable;

/**
 * A party with its chat and its times.
 *
 * @param chat our id for its group, or else a name for the chat in which the bot is a guest
 * @param activeAt when its step last rose, or else when it was opened
 * @param fuseUntil null until the turn has been shown
 */
record StoredParty(
        String id,
        String chat,
        Party party,
        Instant activeAt,
        @Nullable Instant fuseUntil) {
    /** Stored with its views and timers. */
    static final String OWNER = "party";

    private static final Duration SIGNUP_LASTS = Duration.ofMinutes(10);

    /** The fuse keeps a party going, so it is idle only while its card cannot be shown. */
    private static final Duration IDLE_LIMIT = Duration.ofHours(1);

    /** The fuse burns on for as long as the turn is the same. */
    StoredParty advancedTo(Party next, Instant now) {
        return next.step() == party.step()
                ? new StoredParty(id, chat, next, activeAt, fuseUntil)
                : new StoredParty(id, chat, next, now, null);
    }

    StoredParty withFuse(@Nullable Instant until) {
        return new StoredParty(id, chat, party, activeAt, until);
    }

    boolean isIn(Party.Stage stage) {
        return party.stage() == stage;
    }

    Duration patience() {
        return isIn(Party.Stage.SIGNUP) ? SIGNUP_LASTS : IDLE_LIMIT;
    }
}
