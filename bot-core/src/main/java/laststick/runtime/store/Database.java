package laststick.runtime.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;

/** A migrated database that this process alone writes to. */
public interface Database extends AutoCloseable {
    /**
     * Opens the one connection that all transactions run on, in auto-commit mode. The store asks again, having closed the
     * last one, whenever a connection has failed.
     *
     * @throws SQLException if the database is away, or this process may not write to it just now
     */
    Connection connect() throws SQLException;

    /** Asked before each transaction. It fails if the connection would accept writes that are then lost. */
    default void confirmPresence() throws SQLException {}

    /** Whether this process is sure that no other is acting on this data. Any thread may ask, and none is made to wait. */
    default boolean isExclusive() {
        return true;
    }

    /** Whether it held nothing when it was opened. */
    default boolean isNew() {
        return false;
    }

    /** A statement that changes no data, and fails if the database takes no writes. */
    default String writeTestStatement() {
        return "DELETE FROM timers WHERE 1 = 0";
    }

    /** Removes old copies of deleted rows, between transactions and without waiting. False means "try again later". */
    default boolean scrub(Connection connection) throws SQLException {
        return true;
    }

    /** Deletes the backups that it made itself and has kept long enough. */
    default void deleteOldBackups(Instant now) {}

    /** The statement that opens a transaction which is going to write. */
    String beginStatement();

    /** Where the data lives, for the operator. It holds no password. */
    String location();

    @Override
    void close();
}
