package laststick.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One turn as the active process. A second connection watches the lock, since the first may be busy or hung. */
final class PostgresDatabase implements Database {
    private static final Logger log = LoggerFactory.getLogger(PostgresDatabase.class);
    private static final int WATCH_PATIENCE_SECONDS = 2;

    private final PostgresUrl url;
    private final AdvisoryLock lock;
    private final Runnable onLoss;
    // Two threads, so that the lease runs out on time while the watcher waits on a dead socket.
    private final ScheduledExecutorService watch = Executors.newScheduledThreadPool(2, task -> {
        Thread thread = new Thread(task, "database-watch");
        thread.setDaemon(true);
        return thread;
    });
    private final AtomicBoolean over = new AtomicBoolean();
    private final Object watching = new Object();
    private @Nullable Connection watcher;
    private volatile long seenHeldAt = System.nanoTime();
    private volatile boolean othersStandBy;
    private boolean handedOut;

    PostgresDatabase(PostgresUrl url, AdvisoryLock lock, Runnable onLoss) throws SQLException {
        this.url = url;
        this.lock = lock;
        this.onLoss = onLoss;
        // The wait for the handover was long enough to lose the connection in.
        if (!lock.isLastToSign()) {
            throw new SQLException("another process has taken over", "08000");
        }
        long glance = Postgres.GLANCE.toMillis();
        var unusedLooks = watch.scheduleWithFixedDelay(this::look, 0, glance, TimeUnit.MILLISECONDS);
        var unusedChecks = watch.scheduleWithFixedDelay(this::checkLease, glance, glance, TimeUnit.MILLISECONDS);
    }

    @Override
    public synchronized Connection connect() throws SQLException {
        if (over.get()) {
            throw new SQLException("this process is no longer the active one");
        }
        if (handedOut) {
            retakeLock();
        }
        handedOut = true;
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

    private void look() {
        synchronized (watching) {
            if (over.get()) {
                return;
            }
            long asked = System.nanoTime();
            try (Statement statement = watcher().createStatement();
                    ResultSet survey = statement.executeQuery(AdvisoryLock.SURVEY)) {
                survey.next();
                String holder = survey.getString("holder");
                boolean others = survey.getLong("others") > 0;
                if (lock.name().equals(holder)) {
                    seenHeldAt = asked;
                    othersStandBy = others;
                } else if (holder != null) {
                    lose();
                }
            } catch (SQLException e) {
                log.debug("The lock cannot be seen: {}", e.getMessage());
                closeWatcher();
            }
        }
    }

    /** A process that is alone stays through an outage, to tell people that their presses did not count. */
    private void checkLease() {
        if (othersStandBy && System.nanoTime() - seenHeldAt > Postgres.LEASE.toNanos()) {
            lose();
        }
    }

    private void lose() {
        if (over.compareAndSet(false, true)) {
            onLoss.run();
        }
    }

    private Connection watcher() throws SQLException {
        if (watcher == null) {
            watcher = url.source(lock.name(), WATCH_PATIENCE_SECONDS).getConnection();
        }
        return watcher;
    }

    private void closeWatcher() {
        if (watcher != null) {
            Session.closeQuietly(watcher);
            watcher = null;
        }
    }

    @Override
    public String beginStatement() {
        return "BEGIN";
    }

    @Override
    public String location() {
        return url.toString();
    }

    @Override
    public void close() {
        over.set(true);
        watch.shutdownNow();
        synchronized (watching) {
            try {
                AdvisoryLock.signOff(watcher());
            } catch (SQLException e) {
                log.debug("The next process will wait for the handover: {}", e.getMessage());
            }
            closeWatcher();
        }
        synchronized (this) {
            lock.close();
        }
    }
}
