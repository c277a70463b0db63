package laststick.features.players;

import java.time.Duration;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.Timers;

/** Work that grows with a group or a career does one batch at once, and leaves the rest to a timer, which survives a restart. */
public final class BatchedWork {
    public static final int ROWS = 100;

    /** Leaves the store to the players in between. */
    private static final Duration PAUSE = Duration.ofMillis(100);

    private BatchedWork() {}

    /**
     * Deletes one batch, and tells whether there may be more.
     *
     * @param key the columns of the table's primary key
     * @param which a condition that an index serves, with that index's order if it is a range
     */
    public static boolean delete(Tx tx, String table, String key, String which, Object... values) {
        String batch = "SELECT " + key + " FROM " + table + " WHERE " + which + " LIMIT " + ROWS;
        return tx.update("DELETE FROM " + table + " WHERE (" + key + ") IN (" + batch + ")", values) == ROWS;
    }

    public static void goOn(Timers timers, Tx tx, String owner, String subject) {
        timers.wakeBy(tx, owner, subject, tx.now().plus(PAUSE));
    }
}
