package laststick.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A PostgreSQL database that several processes may be pointed at. One is active and the others stand by.
 *
 * <p>Two things keep them apart. Writes: the advisory lock is held by the very connection that writes. Everything else
 * (polling, cards): the active process gives up within {@link #LEASE} of last seeing that it holds the lock, and one that
 * takes over from a process that did not say goodbye first waits {@link #HANDOVER}, which is longer.
 */
public final class Postgres {
    static final Duration LEASE = Duration.ofMillis(2_500);
    static final Duration HANDOVER = Duration.ofMillis(3_500);
    static final Duration GLANCE = Duration.ofMillis(250);

    /** Hears how this process stands. */
    public interface Listener {
        /** Called once if the turn does not come at once. */
        void standingBy();

        /** Another process is active, or may be within a second. Stop acting at once, then close the database. */
        void lost();
    }

    private final PostgresUrl url;

    /** @throws StoreException if the URL is malformed. Nothing is connected yet. */
    public Postgres(String url) {
        this.url = new PostgresUrl(url);
    }

    /** Whether the text is meant as a PostgreSQL URL, well formed or not. */
    public static boolean isUrl(String text) {
        return PostgresUrl.matches(text);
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
        try (Connection connection = url.source("checking last-stick", 5).getConnection()) {
            if (connection.getMetaData().getDatabaseMajorVersion() < 14) {
                throw new StoreException("The database " + url + " needs PostgreSQL 14 or later.");
            }
            Schema.isCurrent(connection, location());
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    /** Waits, through any outage, until this process is the active one, and gives the database migrated. */
    public Database awaitTurn(Listener listener) throws InterruptedException {
        AdvisoryLock lock = newLock();
        boolean told = false;
        while (true) {
            Database database = tryTurn(lock, listener);
            if (database != null) {
                return database;
            }
            if (!told) {
                listener.standingBy();
                told = true;
            }
            pause(lock, GLANCE);
        }
    }

    private @Nullable Database tryTurn(AdvisoryLock lock, Listener listener) throws InterruptedException {
        try {
            if (!lock.tryTake()) {
                return null;
            }
            migrate(lock.connection());
            if (lock.signAfterAnother()) {
                pause(lock, HANDOVER);
            }
            return new PostgresDatabase(url, lock, listener::lost);
        } catch (SQLException e) {
            lock.close();
            // Class 53 is a server out of connections or space, which passes as an outage does.
            if (StoreException.isLostConnection(e)
                    || String.valueOf(e.getSQLState()).startsWith("53")) {
                return null;
            }
            throw explain(e);
        } catch (RuntimeException e) {
            lock.close();
            throw e;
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
        new SqliteFile(sqlite.toAbsolutePath().normalize()).requirePresent();
        try (Database source = Databases.sqlite(sqlite);
                Connection from = source.connect();
                AdvisoryLock lock = newLock()) {
            if (!lock.tryTake()) {
                throw new StoreException(
                        "The database " + url + " is in use by a running Last Stick, so stop that first.");
            }
            migrate(lock.connection());
            return new Copy(from, lock.connection()).everything(location());
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    private AdvisoryLock newLock() {
        return new AdvisoryLock(url, UUID.randomUUID());
    }

    private void migrate(Connection connection) throws SQLException {
        if (!Schema.isCurrent(connection, location())) {
            Schema.migrate(url.source("migrating last-stick", 0), location());
        }
    }

    private StoreException explain(SQLException failure) {
        String reason = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
        return new StoreException("The database " + url + " cannot be used: " + reason);
    }
}
