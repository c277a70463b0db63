package laststick.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import laststick.time.Loop;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs every transaction, one after another, on one connection.
 *
 * <p>SQLite has a single writer anyway, and being that writer makes rules that span matches (five places a person, a coin
 * balance, a bracket) hold without locks. Work that arrives during a commit shares the next one, so a slow disk costs
 * one sync for all of it. No work here ever waits for a platform.
 */
public final class Store implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Store.class);
    private static final int MOST_WAITING = 10_000;
    private static final int MOST_IN_A_COMMIT = 256;

    private record Work(Consumer<Tx> body, CompletableFuture<Void> done) {}

    private final Database database;
    private final Loop loop;
    private final BlockingQueue<Work> waiting = new ArrayBlockingQueue<>(MOST_WAITING);
    private final AtomicBoolean draining = new AtomicBoolean();
    private final List<Cache<?, ?>> caches = new ArrayList<>();
    private @Nullable Session session;
    private volatile boolean healthy = true;

    public Store(Database database, Loop loop) {
        this.database = database;
        this.loop = loop;
    }

    /** A cache for work to read and write as it goes. Any rollback empties it, so it never outlives what it mirrors. */
    public <K, V> Cache<K, V> cache(int size) {
        Cache<K, V> cache = Caffeine.newBuilder()
                .maximumSize(size)
                .expireAfterAccess(Duration.ofMinutes(30))
                .executor(Runnable::run)
                .recordStats()
                .build();
        caches.add(cache);
        return cache;
    }

    /** Queues work from any thread. The future completes after the commit and its effects, or fails with no change made. */
    public CompletableFuture<Void> submit(Consumer<Tx> body) {
        Work work = new Work(body, new CompletableFuture<>());
        if (!waiting.offer(work)) {
            work.done.completeExceptionally(
                    new StoreException(StoreException.Kind.OVERLOAD, "too much work is waiting for the database"));
        } else if (draining.compareAndSet(false, true)) {
            loop.execute(this::drain);
        }
        return work.done;
    }

    /** Queues work, and runs {@code otherwise} if it is not committed. The store has then logged why. */
    public void submit(Consumer<Tx> body, Runnable otherwise) {
        var unused = submit(body).exceptionally(failure -> {
            otherwise.run();
            return null;
        });
    }

    /** Whether the last transaction reached the database. */
    public boolean healthy() {
        return healthy;
    }

    private void drain() {
        draining.set(false);
        List<Work> batch = new ArrayList<>();
        waiting.drainTo(batch, MOST_IN_A_COMMIT);
        if (!waiting.isEmpty() && draining.compareAndSet(false, true)) {
            loop.execute(this::drain);
        }
        if (!batch.isEmpty()) {
            commit(batch);
        }
    }

    private void commit(List<Work> batch) {
        List<Tx> done = new ArrayList<>();
        boolean begun = false;
        try {
            Session open = begin();
            begun = true;
            for (Work work : batch) {
                Tx tx = new Tx(open, loop.instant());
                work.body.accept(tx);
                done.add(tx);
            }
            open.update("COMMIT");
        } catch (RuntimeException | Error failure) {
            rollBack();
            if (begun && done.size() < batch.size() && batch.size() > 1) {
                // One piece of work failed, which is no reason for its neighbours to.
                batch.forEach(work -> commit(List.of(work)));
            } else {
                fail(batch, failure);
            }
            return;
        }
        if (!healthy) {
            log.info("The database is working again");
            healthy = true;
        }
        for (int i = 0; i < batch.size(); i++) {
            done.get(i).effects().forEach(Store::runEffect);
            batch.get(i).done.complete(null);
        }
    }

    private static void runEffect(Runnable effect) {
        try {
            effect.run();
        } catch (RuntimeException e) {
            log.error("An effect of a commit failed", e);
        }
    }

    private void fail(List<Work> batch, Throwable failure) {
        if (!(failure instanceof StoreException)) {
            log.error("A transaction failed and was rolled back", failure);
        } else if (healthy) {
            log.error("The database at {} is failing: {}", database.location(), failure.getMessage());
            healthy = false;
        }
        batch.forEach(work -> work.done.completeExceptionally(failure));
    }

    private Session begin() {
        try {
            if (session != null) {
                try {
                    database.confirmPresence();
                    session.update(database.beginStatement());
                    return session;
                } catch (StoreException e) {
                    if (!e.isLostConnection()) {
                        throw e;
                    }
                    // The server restarted since the last transaction, which need not cost this one.
                    rollBack();
                }
            }
            close();
            session = new Session(database.connect());
            session.update(database.beginStatement());
            return session;
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    private void rollBack() {
        caches.forEach(Cache::invalidateAll);
        try {
            if (session != null) {
                session.update("ROLLBACK");
            }
        } catch (StoreException e) {
            // Closing ends whatever is left of the transaction, and the next one connects afresh.
            close();
        }
    }

    /** Closes the connection. Call it once the loop has stopped. */
    @Override
    public void close() {
        if (session != null) {
            session.close();
            session = null;
        }
    }
}
