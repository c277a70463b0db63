package laststick.store;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;
import org.postgresql.jdbc.PreferQueryMode;

/**
 * The right to write to a PostgreSQL database, and the connection that has it or waits for it.
 *
 * <p>A lock forgets its holder when the server restarts, so each holder also signs a one-row table, and clears it on
 * leaving in good order. That tells a newcomer whether somebody may still be acting, and a holder that comes back from an
 * outage whether somebody else has played meanwhile.
 */
final class AdvisoryLock implements AutoCloseable {
    /** The letters of "LSTK". */
    static final int KEY = 0x4c53544b;

    // The server must notice within about five seconds that the holder's machine has died, to free the lock.
    private static final String SETTINGS = "SET tcp_keepalives_idle = 2; SET tcp_keepalives_interval = 1;"
            + " SET tcp_keepalives_count = 2; SET tcp_user_timeout = 4000; SET statement_timeout = 8000";
    private static final String HOLDER = " FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE locktype = 'advisory'"
            + " AND granted AND objid = " + KEY + " AND datname = current_database()";

    /** Gives the holder's application name, if there is a holder. */
    static final String WHO_HOLDS = "SELECT application_name" + HOLDER;

    private final PostgresUrl url;
    private final String name;
    private @Nullable Connection connection;

    /** @param name the application name by which this process knows its own connections */
    AdvisoryLock(PostgresUrl url, String name) {
        this.url = url;
        this.name = name;
    }

    String name() {
        return name;
    }

    Connection connection() {
        return requireNonNull(connection);
    }

    boolean tryTake() throws SQLException {
        if (connection == null) {
            PGSimpleDataSource source = url.source(name, 10);
            // Only in this mode does the driver send a Pipeline's script in one piece.
            source.setPreferQueryMode(PreferQueryMode.EXTENDED_FOR_PREPARED);
            connection = source.getConnection();
            // Named again, since a session pooler may have put a name of its own in place of ours.
            execute(SETTINGS + "; SET application_name = '" + name + "'");
            // The server may not know yet that we gave up on our last connection, which then still has the lock.
            execute("SELECT pg_terminate_backend(pid, 2000)" + HOLDER
                    + " AND application_name = current_setting('application_name')");
        }
        return isTrue("SELECT pg_try_advisory_lock(" + KEY + ")");
    }

    /** Signs as the holder, and tells whether another process left without clearing its name. */
    boolean signAfterAnother() throws SQLException {
        execute("CREATE TABLE IF NOT EXISTS last_stick_holder (name TEXT NOT NULL)");
        // Asked first, since even an ALTER that changes nothing would wait for a running pg_dump.
        if (!isTrue("SELECT EXISTS (SELECT FROM pg_attribute WHERE attrelid = 'last_stick_holder'::regclass"
                + " AND attname = 'latest_commit')")) {
            execute("ALTER TABLE last_stick_holder ADD COLUMN latest_commit BIGINT NOT NULL DEFAULT 0");
        }
        boolean another = isTrue(
                "SELECT EXISTS (SELECT FROM last_stick_holder WHERE name <> current_setting('application_name'))");
        execute("BEGIN; DELETE FROM last_stick_holder;"
                + " INSERT INTO last_stick_holder VALUES (current_setting('application_name')); COMMIT");
        return another;
    }

    boolean isLastToSign() throws SQLException {
        return isTrue("SELECT EXISTS (SELECT FROM last_stick_holder WHERE name = current_setting('application_name'))");
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection().createStatement()) {
            statement.execute(sql);
        }
    }

    private boolean isTrue(String sql) throws SQLException {
        try (Statement statement = connection().createStatement();
                ResultSet answer = statement.executeQuery(sql)) {
            return answer.next() && answer.getBoolean(1);
        }
    }

    /** Lets go of the connection, and so of the lock. It can be taken again. */
    @Override
    public void close() {
        if (connection != null) {
            PreparedConnection.closeQuietly(connection);
            connection = null;
        }
    }
}
