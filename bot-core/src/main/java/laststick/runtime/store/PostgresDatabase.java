package laststick.runtime.store;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import laststick.base.Threads;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One turn as the active process. A second connection watches the lock, since the first may be busy or hung. */
final class PostgresDatabase implements Database, NumberedCommits {
    private static final Logger log = LoggerFactory.getLogger(PostgresDatabase.class);
    private static final int MILLIS_BETWEEN_LEASE_CHECKS = 50;

    private final PostgresUrl url;
    private final AdvisoryLock lock;
    private final boolean isNew;
    private final Runnable onLoss;
    // Two threads, so that the lease runs out on time while the watcher waits on a dead socket.
    private final ScheduledExecutorService watch =
            Executors.newScheduledThreadPool(2, Threads.daemons("database-watch"));
    private final AtomicBoolean over = new AtomicBoolean();
    private final Object watching = new Object();
    private @Nullable PreparedConnection watcher;
    private volatile long seenHeldAt;
    private boolean handedOut;

    PostgresDatabase(PostgresUrl url, AdvisoryLock lock, boolean isNew, Runnable onLoss) throws SQLException {
        this.url = url;
        this.lock = lock;
        this.isNew = isNew;
        this.onLoss = onLoss;
        try {
            watcher();
            seenHeldAt = System.nanoTime();
            // The wait for the handover was long enough to lose the connection in.
            if (!lock.isLastToSign()) {
                throw new SQLException("another process has taken over", "08000");
            }
        } catch (SQLException e) {
            closeWatcher();
            throw e;
        }
        var unusedLooks = watch.scheduleWithFixedDelay(this::look, 0, Postgres.POLL.toMillis(), MILLISECONDS);
        var unusedChecks =
                watch.scheduleWithFixedDelay(this::isExclusive, 0, MILLIS_BETWEEN_LEASE_CHECKS, MILLISECONDS);
    }

    /** Reads the clock itself, so that a process that was paused does nothing on waking. */
    @Override
    public boolean isExclusive() {
        if (System.nanoTime() - seenHeldAt > Postgres.LEASE.toNanos()) {
            lose();
        }
        return !over.get();
    }

    @Override
    public synchronized Connection connect() throws SQLException {
        if (!isExclusive()) {
            throw new SQLException("this process is no longer the active one");
        }
        if (handedOut) {
            retakeLock();
        }
        handedOut = true;
        lock.expireWhenIdle();
        return lock.connection();
    }

    private void retakeLock() throws SQLException {
        lock.close();
        try {
            if (!lock.tryTake() || !lock.isLastToSign()) {
                lose();
                throw new SQLException("another process has taken over");
            }
        } catch (SQLException e) {
            lock.close();
            throw e;
        }
    }

    /** One round trip, which also carries the writes that are still queued. */
    @Override
    public void commit(PreparedConnection connection, long number) {
        connection.queue("UPDATE last_stick_holder SET latest_commit = ?", number);
        connection.queue("COMMIT");
        connection.flush();
    }

    @Override
    public long latestCommit(PreparedConnection connection) {
        return connection
                .query("SELECT MAX(latest_commit) AS n FROM last_stick_holder", row -> row.number("n"))
                .get(0);
    }

    private void look() {
        synchronized (watching) {
            if (over.get()) {
                return;
            }
            try {
                PreparedConnection connection = watcher();
                long asked = System.nanoTime();
                List<String> holder = connection.query(AdvisoryLock.WHO_HOLDS, row -> row.text("application_name"));
                if (holder.contains(lock.name())) {
                    seenHeldAt = asked;
                } else if (!holder.isEmpty()) {
                    lose();
                }
            } catch (SQLException | StoreException e) {
                log.debug("The lock cannot be seen: {}", e.getMessage());
                closeWatcher();
            }
        }
    }

    private void lose() {
        if (over.compareAndSet(false, true)) {
            onLoss.run();
        }
    }

    private PreparedConnection watcher() throws SQLException {
        if (watcher == null) {
            watcher = new PreparedConnection(lock.openWatcher());
        }
        return watcher;
    }

    private void closeWatcher() {
        if (watcher != null) {
            watcher.close();
            watcher = null;
        }
    }

    @Override
    public boolean isNew() {
        return isNew;
    }

    @Override
    public String writeTestStatement() {
        return "UPDATE last_stick_holder SET name = name";
    }

    @Override
    public String beginStatement() {
        return "BEGIN";
    }

    @Override
    public String location() {
        return url.toString();
    }

    /** The name by which the next turn of this process can tell what this one left behind. Null until it is closed. */
    @Nullable
    String nameIfClosed() {
        return watch.isShutdown() ? lock.name() : null;
    }

    @Override
    public void close() {
        boolean inGoodOrder = over.compareAndSet(false, true);
        watch.shutdownNow();
        synchronized (watching) {
            try {
                if (inGoodOrder) {
                    // This tells the next holder that it need not wait.
                    watcher().update("DELETE FROM last_stick_holder WHERE name = ?", lock.name());
                }
            } catch (SQLException | StoreException e) {
                log.debug("The next process will wait for the handover: {}", e.getMessage());
            }
            closeWatcher();
        }
        synchronized (this) {
            lock.close();
        }
    }
}
