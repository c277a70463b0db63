package laststick.runtime.store;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import laststick.base.Loop;
import laststick.runtime.store.StoreException.Kind;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Begins, commits and rolls back on the store's one connection, and replaces that connection when it has failed. */
final class Transactions {
    private static final Logger log = LoggerFactory.getLogger(Transactions.class);

    /** For what is deleted with nobody asking, as by the purge. */
    private static final Duration BETWEEN_SCRUBS = Duration.ofMinutes(10);

    private final Database database;
    private final Loop clock;
    private final Runnable onRollBack;
    private volatile @Nullable PreparedConnection connection;
    private PreparedConnection.@Nullable Queued begin;
    private long writesAtBegin;
    private long commits;
    // Due at the start, since the last process may have died just after a commit.
    private Instant scrubAt = Instant.MIN;
    private Instant backupsDueAt = Instant.MIN;

    Transactions(Database database, Loop clock, Runnable onRollBack) {
        this.database = database;
        this.clock = clock;
        this.onRollBack = onRollBack;
    }

    /** Begins, and tests a write if asked to. Unless they are to go apart, both travel with the work's first round trip. */
    PreparedConnection begin(boolean testWrite, boolean apart) {
        begin = null;
        try {
            if (connection != null) {
                database.confirmPresence();
            }
            PreparedConnection open = connected();
            begin = open.queue(database.beginStatement());
            if (testWrite) {
                open.queue(database.writeTestStatement());
            }
            if (apart) {
                open.flush();
            }
            writesAtBegin = open.writes();
            return open;
        } catch (SQLException | StoreException e) {
            throw new StoreException(Kind.OUTAGE, e);
        }
    }

    /** Whether the latest transaction has had no answer yet. */
    boolean isUnanswered() {
        return begin != null && !begin.isAnswered();
    }

    /** Returns if the transaction is known to be committed, even though the answer to the commit was lost. */
    void commit() {
        PreparedConnection open = requireNonNull(connection);
        boolean wrote = open.writes() > writesAtBegin;
        if (wrote && database instanceof NumberedCommits numbered) {
            commit(open, numbered);
            return;
        }
        try {
            open.update("COMMIT");
        } catch (StoreException e) {
            throw new StoreException(wrote && mayBeStored(e) ? Kind.UNCONFIRMED : Kind.OUTAGE, e);
        }
    }

    private void commit(PreparedConnection open, NumberedCommits numbered) {
        boolean carriesWrites = open.hasQueued();
        try {
            numbered.commit(open, ++commits);
        } catch (StoreException e) {
            if (!wasCommitted(numbered, e)) {
                throw carriesWrites ? e : new StoreException(Kind.OUTAGE, e);
            }
            log.warn("The answer to a commit was lost, but the database has it: {}", e.getMessage());
        }
    }

    private boolean wasCommitted(NumberedCommits numbered, StoreException failure) {
        rollBack();
        try {
            return numbered.latestCommit(connected()) == commits;
        } catch (SQLException | StoreException stillAway) {
            throw new StoreException(Kind.UNCONFIRMED, failure);
        }
    }

    /** A connection that broke (class 08) may have carried the commit, and what failed to sync may yet reach the disk. */
    private static boolean mayBeStored(StoreException failure) {
        return failure.getCause() instanceof SQLiteException sqlite
                ? sqlite.getResultCode() == SQLiteErrorCode.SQLITE_IOERR_FSYNC
                : failure.getCause() instanceof SQLException other
                        && String.valueOf(other.getSQLState()).startsWith("08");
    }

    void rollBack() {
        onRollBack.run();
        PreparedConnection open = connection;
        try {
            if (open != null) {
                open.rollBack();
            }
        } catch (StoreException e) {
            // Closing ends whatever is left of the transaction, and the next one connects afresh.
            disconnect();
        }
    }

    /** A scrub that cannot be done now, as during a backup, stays due. */
    void scrubIfDue(boolean asked) {
        if (clock.instant().isAfter(backupsDueAt)) {
            backupsDueAt = clock.instant().plus(BETWEEN_SCRUBS);
            database.deleteOldBackups(clock.instant().minus(clock.lead()));
        }
        if (asked || clock.instant().isAfter(scrubAt)) {
            scrubAt = Instant.MIN;
            try {
                if (database.scrub(connected().jdbc())) {
                    scrubAt = clock.instant().plus(BETWEEN_SCRUBS);
                }
            } catch (SQLException e) {
                log.debug("Deleted rows could not be scrubbed yet: {}", e.getMessage());
            }
        }
    }

    private PreparedConnection connected() throws SQLException {
        PreparedConnection open = connection;
        if (open == null) {
            open = new PreparedConnection(database.connect());
            connection = open;
        }
        return open;
    }

    void disconnect() {
        PreparedConnection open = connection;
        connection = null;
        if (open != null) {
            open.close();
        }
    }
}
