package laststick.runtime.store;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The right to write to a PostgreSQL database, and the connection that has it or waits for it.
 *
 * <p>A lock forgets its holder when the server restarts, so each holder also signs a one-row table, and clears it on
 * leaving in good order. That tells a newcomer whether somebody may still be acting, and a holder that comes back from an
 * outage whether somebody else has played meanwhile.
 *
 * <p>Behind a proxy, the server cannot tell that a holder's machine has died. So a live holder speaks several times a second on
 * a second connection of the same name, and whoever waits for the lock ends all connections of a holder that falls silent.
 */
final class AdvisoryLock implements AutoCloseable {
    /** The letters of "LSTK". */
    static final int KEY = 0x4c53544b;

    /** Longer than {@link Postgres#LEASE}, so a holder that is this silent has stopped playing. */
    static final Duration SILENCE = Duration.ofSeconds(5);

    private static final Logger log = LoggerFactory.getLogger(AdvisoryLock.class);

    // The server must notice within about five seconds that the holder's machine has died, to free the lock.
    private static final String SETTINGS = "SET tcp_keepalives_idle = 2; SET tcp_keepalives_interval = 1;"
            + " SET tcp_keepalives_count = 2; SET tcp_user_timeout = 4000; SET statement_timeout = 8000;"
            + " SET idle_session_timeout = 0; SET log_parameter_max_length_on_error = 0;"
            // The detail of a broken constraint quotes the row, and only a superuser can keep that out of the log.
            + " SELECT set_config('log_error_verbosity', 'terse', false) WHERE current_setting('is_superuser') = 'on'";
    private static final String HOLDER = " FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE locktype = 'advisory'"
            + " AND granted AND objid = " + KEY + " AND datname = current_database()";

    /** Gives the holder's application name, if there is a holder. */
    static final String WHO_HOLDS = "SELECT application_name" + HOLDER;

    /** A pooler may add to a name. One that does not end in an id is no bot's, and is left alone. */
    private static final String HOLDERS_CONNECTIONS = " FROM pg_stat_activity WHERE usename = current_user"
            + " AND datname = current_database() AND starts_with(application_name, (" + WHO_HOLDS
            + " AND application_name ~ ' [[:alnum:]]{8,}$' LIMIT 1))";

    /** Changes whenever the holder speaks. It is null if the server does not show us that. */
    private static final String LAST_WORD = "SELECT MAX(state_change)::text" + HOLDERS_CONNECTIONS;

    private final PostgresUrl url;
    private final String name;
    private @Nullable Connection connection;
    private @Nullable String lastWord;
    private long lastWordHeardAt;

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
            connection = open(10);
            lastWord = null;
            execute(SETTINGS);
            // The server may not know yet that we gave up on our last connection, which then still has the lock.
            execute("SELECT pg_terminate_backend(pid, 2000)" + HOLDER
                    + " AND application_name = current_setting('application_name')");
        }
        return isTrue("SELECT pg_try_advisory_lock(" + KEY + ")");
    }

    /** A second connection, whose every statement shows that this process is alive. */
    Connection openWatcher() throws SQLException {
        return open(2);
    }

    private Connection open(int patienceSeconds) throws SQLException {
        Connection opened = url.source(name, patienceSeconds).getConnection();
        try (Statement statement = opened.createStatement()) {
            // Named again, since a session pooler may have put a name of its own in place of ours.
            statement.execute("SET application_name = '" + name + "'");
            return opened;
        } catch (SQLException e) {
            PreparedConnection.closeQuietly(opened);
            throw e;
        }
    }

    /** Call it after each failure to take the lock. It goes by our own clock, since the server's may be set. */
    void endSilentHolder() throws SQLException {
        long asked = System.nanoTime();
        String word;
        try (Statement statement = connection().createStatement();
                ResultSet answer = statement.executeQuery(LAST_WORD)) {
            word = answer.next() ? answer.getString(1) : null;
        }
        if (word == null || !word.equals(lastWord)) {
            lastWord = word;
            lastWordHeardAt = System.nanoTime();
        } else if (asked - lastWordHeardAt > SILENCE.toNanos()) {
            log.warn("The active process has been silent for {} s, so its connections are ended", SILENCE.toSeconds());
            // Asked again in the same statement, since the lock may have changed hands.
            try (PreparedStatement end = connection()
                    .prepareStatement("SELECT pg_terminate_backend(pid)" + HOLDERS_CONNECTIONS + " AND (" + LAST_WORD
                            + ") = ?")) {
                end.setString(1, word);
                end.execute();
            }
            lastWord = null;
        }
    }

    /** For a standby that may not end our connections, being another user. The store speaks every second. */
    void expireWhenIdle() throws SQLException {
        execute("SET idle_session_timeout = 30000; SET idle_in_transaction_session_timeout = 30000");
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
