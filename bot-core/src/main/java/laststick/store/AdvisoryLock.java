package laststick.store;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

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

    /** Every connection of a process that is active or stands by has this application name, and then its own id. */
    static final String NAME_PREFIX = "last-stick ";

    // The server must notice within about five seconds that the holder's machine has died, to free the lock.
    private static final String SETTINGS = "SET tcp_keepalives_idle = 2; SET tcp_keepalives_interval = 1;"
            + " SET tcp_keepalives_count = 2; SET tcp_user_timeout = 4000; SET statement_timeout = 8000";
    private static final String HOLDER = " FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE locktype = 'advisory'"
            + " AND granted AND objid = " + KEY + " AND datname = current_database()";

    /** Gives the holder's application name, or null, and the number of other processes' connections. */
    static final String SURVEY = "SELECT (SELECT MAX(application_name)" + HOLDER + ") AS holder, COUNT(*) AS others"
            + " FROM pg_stat_activity WHERE datname = current_database() AND application_name LIKE '" + NAME_PREFIX
            + "%' AND application_name <> current_setting('application_name')";

    private final PostgresUrl url;
    private final String name;
    private @Nullable Connection connection;

    AdvisoryLock(PostgresUrl url, UUID process) {
        this.url = url;
        this.name = NAME_PREFIX + process;
    }

    String name() {
        return name;
    }

    Connection connection() {
        return requireNonNull(connection);
    }

    /** The connection stays open on a refusal, which shows the active process that somebody stands by. */
    boolean tryTake() throws SQLException {
        if (connection == null) {
            connection = url.source(name, 10).getConnection();
            execute(SETTINGS);
            // The server may not know yet that we gave up on our last connection, which then still has the lock.
            execute("SELECT pg_terminate_backend(pid, 2000)" + HOLDER
                    + " AND application_name = current_setting('application_name')");
        }
        return isTrue("SELECT pg_try_advisory_lock(" + KEY + ")");
    }

    /** Signs as the holder, and tells whether the last one left without clearing its name. */
    boolean signAfterAnother() throws SQLException {
        execute("CREATE TABLE IF NOT EXISTS last_stick_holder (name TEXT NOT NULL)");
        boolean another = isTrue("SELECT EXISTS (SELECT FROM last_stick_holder)");
        execute("BEGIN; DELETE FROM last_stick_holder;"
                + " INSERT INTO last_stick_holder VALUES (current_setting('application_name')); COMMIT");
        return another;
    }

    boolean isLastToSign() throws SQLException {
        return isTrue("SELECT EXISTS (SELECT FROM last_stick_holder WHERE name = current_setting('application_name'))");
    }

    /** Tells the next holder that it need not wait. It works on any of this process's connections. */
    static void signOff(Connection connection) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(
                "DELETE FROM last_stick_holder WHERE name = current_setting('application_name')")) {
            statement.executeUpdate();
        }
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
            Session.closeQuietly(connection);
            connection = null;
        }
    }
}
