package laststick.runtime.store;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import laststick.base.Threads;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Shows standbys that the lock's holder is alive while it migrates or imports, when nothing watches the lock yet. */
final class Pulse implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Pulse.class);

    private final AdvisoryLock lock;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Threads.daemons("database-pulse"));
    private @Nullable Connection connection;

    Pulse(AdvisoryLock lock) {
        this.lock = lock;
        long pause = Postgres.POLL.toMillis();
        var unused = thread.scheduleWithFixedDelay(this::beat, pause, pause, MILLISECONDS);
    }

    private void beat() {
        try {
            if (connection == null) {
                connection = lock.openWatcher();
            }
            try (var statement = connection.createStatement()) {
                statement.execute("SELECT 1");
            }
        } catch (SQLException e) {
            log.debug("The database cannot be told that this process is alive: {}", e.getMessage());
            disconnect();
        }
    }

    private void disconnect() {
        if (connection != null) {
            PreparedConnection.closeQuietly(connection);
            connection = null;
        }
    }

    @Override
    public void close() {
        thread.execute(this::disconnect);
        thread.shutdown();
    }
}
