package laststick.runtime.store;

import java.io.IOException;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A PostgreSQL database that several processes may be pointed at. One is active and the others stand by.
 *
 * <p>Two things keep them apart. Writes: the advisory lock is held by the very connection that writes. Everything else
 * (polling, cards): the active process gives up within {@link #LEASE} of last seeing that it holds the lock, since it cannot
 * tell an outage from a takeover. One that takes over from a process that did not say goodbye first waits {@link #HANDOVER},
 * which is longer.
 */
public final class Postgres {
    /** This leaves a quarter of a second for stopping, within the 2.5 s that are promised. */
    static final Duration LEASE = Duration.ofMillis(2_250);

    static final Duration HANDOVER = Duration.ofMillis(3_500);
    static final Duration POLL = Duration.ofMillis(250);

    /** SQLSTATEs of a server that is away, starting, stopping, read-only, or out of connections or space. */
    private static final String PASSING_TROUBLE = "(08|5[3578])...|25006";

    /** Hears how this process stands. */
    public interface Listener {
        /** Called once if the turn does not come at once. */
        void standingBy();

        /** Another process is active, or may be within a second. Stop acting at once, then close the database. */
        void lost();
    }

    private final PostgresUrl url;
    private volatile @Nullable PostgresDatabase lastTurn;
    private volatile boolean down;

    /** @throws StoreException if the URL is malformed. Nothing is connected yet. */
    public Postgres(String url) {
        this.url = new PostgresUrl(url);
    }

    /** Whether the text is meant as a PostgreSQL URL or {@code key=value} string, well formed or not. */
    public static boolean isUrl(String text) {
        return ConnectionString.matches(text);
    }

    /** The URL without its password. */
    public String location() {
        return url.toString();
    }

    /** For keeping it out of logs. Empty if there is none. */
    public String password() {
        return url.password();
    }

    /** Connects and looks, changing nothing. Throws a {@link StoreException} with a sentence if it cannot be used. */
    public void check() {
        try (Connection one = schema().source().getConnection();
                Connection other = schema().source().getConnection()) {
            if (one.getMetaData().getDatabaseMajorVersion() < 14) {
                throw refusal("needs PostgreSQL 14 or later.");
            } else if (shareSessions(one, other)) {
                throw refusal("is behind a transaction pooler, which defeats the lock that keeps two bots from acting"
                        + " at once, so put its direct or session-mode address in LAST_STICK_DATABASE.");
            } else if (ask(one, "current_setting('transaction_read_only')").equals("on")) {
                throw refusal(
                        "is read-only, so name the primary server in LAST_STICK_DATABASE, or let it take writes.");
            }
            requireFitForText(one);
            schema().inspect(one);
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    /** Reads without the lock, so a bot may be running. The database must be of this version. */
    public <T> T read(Function<Queries, T> reading) {
        Schema schema = schema();
        try (Connection connection = schema.source().getConnection()) {
            return new Snapshot(schema.source(), location(), "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
                    .read(schema.inspect(connection), reading);
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    /** SQL_ASCII converts nothing, so it gives back the UTF-8 that it was given. */
    private void requireFitForText(Connection connection) throws SQLException {
        String encoding = ask(connection, "current_setting('server_encoding')");
        if (!encoding.matches("UTF8|SQL_ASCII")) {
            throw refusal(
                    "has the encoding " + encoding
                            + ", which cannot hold every name, so make one in UTF-8 and name it in"
                            + " LAST_STICK_DATABASE: CREATE DATABASE laststick_utf8 OWNER "
                            + ask(connection, "quote_ident(current_user)")
                            + " ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0;"
                            + (Schema.tables(connection).isEmpty()
                                    ? ""
                                    : " Then bring the data along, before the bot starts: pg_dump --no-owner OLD_URL | psql NEW_URL"));
        }
    }

    /** A transaction pooler either moves a client between server processes, or lets two clients use the same one. */
    private static boolean shareSessions(Connection one, Connection other) throws SQLException {
        String process = "pg_backend_pid()";
        String first = ask(one, process);
        for (int round = 0; round < 3; round++) {
            if (!ask(one, process).equals(first)
                    || ask(other, process).equals(first)
                    || !ask(one, process).equals(first)) {
                return true;
            }
        }
        return false;
    }

    private static String ask(Connection connection, String expression) throws SQLException {
        try (var statement = connection.createStatement();
                var answer = statement.executeQuery("SELECT " + expression)) {
            answer.next();
            return answer.getString(1);
        }
    }

    /** Whether this process is kept from its turn by the database, and not by another process. */
    public boolean isDown() {
        return down;
    }

    /** Waits, through any outage, until this process is the active one, and gives the database migrated. */
    public Database awaitTurn(Listener listener) throws InterruptedException {
        // Under its last name, a process can end a connection of its own that the server still thinks alive.
        PostgresDatabase last = lastTurn;
        String name = last == null ? null : last.nameIfClosed();
        AdvisoryLock lock = new AdvisoryLock(url, name == null ? url.newApplicationName() : name);
        Database turn = tryTurn(lock, listener);
        if (turn == null) {
            listener.standingBy();
        }
        while (turn == null) {
            pause(lock, down ? POLL.multipliedBy(4) : POLL);
            turn = tryTurn(lock, listener);
        }
        return turn;
    }

    private @Nullable Database tryTurn(AdvisoryLock lock, Listener listener) throws InterruptedException {
        try {
            Database turn = lock.tryTake() ? takeTurn(lock, listener) : null;
            if (turn == null) {
                lock.endSilentHolder();
            }
            if (down) {
                down = false;
                log().info("The database is working again");
            }
            return turn;
        } catch (SQLException e) {
            sitOut(lock, explain(e));
        } catch (RuntimeException e) {
            sitOut(lock, e);
        }
        return null;
    }

    /** Throws the failure on, unless waiting may mend it. */
    private void sitOut(AdvisoryLock lock, RuntimeException failure) {
        lock.close();
        if (!(failure.getCause() instanceof SQLException cause
                && String.valueOf(cause.getSQLState()).matches(PASSING_TROUBLE))) {
            throw failure;
        } else if (!down) {
            down = true;
            log().error("The database at {} is failing: {}", url, StoreException.firstLine(cause));
        }
    }

    private Database takeTurn(AdvisoryLock lock, Listener listener) throws SQLException, InterruptedException {
        try (Pulse unused = new Pulse(lock)) {
            boolean isNew = migrate(lock) == Schema.State.EMPTY;
            if (lock.signAfterAnother()) {
                pause(lock, HANDOVER);
            }
            PostgresDatabase turn = new PostgresDatabase(url, lock, isNew, () -> {
                down = true;
                listener.lost();
            });
            lastTurn = turn;
            return turn;
        }
    }

    private static void pause(AdvisoryLock lock, Duration time) throws InterruptedException {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            lock.close();
            throw e;
        }
    }

    /**
     * Copies everything in a SQLite file to this database, or else nothing.
     *
     * @return the number of rows copied
     * @throws StoreException if this database is not empty, or a bot is running on either
     */
    public long copyFrom(Path sqlite) {
        try (ImportSource source = new ImportSource(new SqliteFile(sqlite));
                Connection from = source.connect();
                AdvisoryLock lock = new AdvisoryLock(url, url.newApplicationName())) {
            if (!lock.tryTake()) {
                throw refusal("is in use by a running Last Stick, so stop that first.");
            }
            try (Pulse unused = new Pulse(lock)) {
                migrate(lock);
                return new DatabaseCopier(from, new PreparedConnection(lock.connection())).copyAll(location());
            } catch (StoreException e) {
                throw e.getCause() instanceof SQLException cause ? explain(cause) : e;
            }
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    /** Gives the state that it was in. */
    private Schema.State migrate(AdvisoryLock lock) throws SQLException {
        Schema.State state = schema().inspect(lock.connection());
        if (state != Schema.State.CURRENT) {
            // Under the lock's name, so that a standby ends these too if this machine is lost.
            new Schema(url.source(lock.name(), 0), location()).migrate();
        }
        return state;
    }

    private Schema schema() {
        return new Schema(url.source("checking last-stick", 5), location());
    }

    private StoreException explain(SQLException failure) {
        String reason = StoreException.firstLine(failure);
        if (failure.getCause() instanceof UnknownHostException) {
            reason = "its host is not known.";
        } else if (failure.getCause() instanceof IOException cause && reason.endsWith("failed.")) {
            reason += cause.getMessage() == null ? "" : " " + cause.getMessage();
        }
        String advice = reason.contains("PKIX")
                ? ". If the provider has a root certificate of its own, name it in the URL with sslrootcert=FILE."
                : "";
        StoreException refusal = refusal("cannot be used: " + reason + advice);
        refusal.initCause(failure);
        return refusal;
    }

    private StoreException refusal(String why) {
        return new StoreException("The database " + url + " " + why);
    }

    /** Not a constant, since this class is loaded with the configuration, before the log is set up. */
    private static Logger log() {
        return LoggerFactory.getLogger(Postgres.class);
    }
}
