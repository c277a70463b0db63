package laststick;

import java.time.Duration;
import java.time.Instant;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;

/** The ids of the events that have counted. They are a set and not a high-water mark, since Telegram's can start again. */
final class SeenEvents {
    /** Twice as long as Telegram keeps an update. */
    private static final Duration KEPT_FOR = Duration.ofDays(2);

    private static final int PURGED_AT_ONCE = 2000;

    private SeenEvents() {}

    /** Notes the event in the transaction that it causes, and tells whether this is the first time. */
    static Later<Boolean> isNew(Tx tx, String platform, String eventId) {
        String sql = "INSERT INTO events (id, received_at) VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING 1 AS n";
        return tx.askCount(sql, platform + ":" + eventId, tx.now()).map(added -> added > 0);
    }

    static void forget(Tx tx, String platform) {
        tx.update("DELETE FROM events WHERE id LIKE ?", platform + ":%");
    }

    static boolean anySince(Tx tx, Instant time) {
        return tx.first("SELECT id FROM events WHERE received_at > ? LIMIT 1", row -> row.text("id"), time)
                .isPresent();
    }

    static boolean purge(Tx tx) {
        String sql = "DELETE FROM events WHERE id IN (SELECT id FROM events WHERE received_at < ? LIMIT ?)";
        return tx.update(sql, tx.now().minus(KEPT_FOR), PURGED_AT_ONCE) == PURGED_AT_ONCE;
    }
}
