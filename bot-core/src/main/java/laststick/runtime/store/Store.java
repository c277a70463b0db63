package laststick.runtime.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import laststick.base.Loop;
import laststick.runtime.store.StoreException.Kind;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs every transaction, one after another, on one connection.
 *
 * <p>SQLite has a single writer anyway, and being that writer makes rules that span matches (five places a person, a coin
 * balance, a bracket) hold without locks. Work that arrives during a commit shares the next one, so a slow disk costs
 * one sync for all of it, and a distant server two round trips: one to {@link ReadAhead read ahead}, and one to write and commit.
 * No work here ever waits for a platform.
 */
public final class Store implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Store.class);
    private static final int MOST_WAITING = 10_000;
    private static final int MOST_IN_A_COMMIT = 256;
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    private record Work(Consumer<ReadAhead> reads, Consumer<Tx> body, CompletableFuture<Void> done) {}

    private final Database database;
    private final Transactions transactions;
    private final StoreHealth health;
    private final Loop loop;
    private final BlockingQueue<Work> waiting = new ArrayBlockingQueue<>(MOST_WAITING);
    private final AtomicBoolean draining = new AtomicBoolean();
    private final List<Map<?, ?>> caches = new ArrayList<>();

    public Store(Database database, Loop loop) {
        this.database = database;
        this.transactions = new Transactions(database, loop);
        this.health = new StoreHealth(database.location(), loop);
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
        caches.add(cache.asMap());
        return cache;
    }

    /** The same for the latest entries. A full {@link #cache} keeps the most used instead, and turns a new one away. */
    @SuppressWarnings("serial")
    public <K, V> Map<K, V> latest(int most) {
        Map<K, V> latest = new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
                return size() > most;
            }
        };
        caches.add(latest);
        return latest;
    }

    /**
     * Queues work from any thread. The future completes after the commit and its effects. If it fails, {@link
     * StoreException#kindOf} says whether anything may have changed.
     */
    public CompletableFuture<Void> submit(Consumer<Tx> body) {
        return submitAfter(ahead -> {}, body);
    }

    /** The same, for work that says beforehand what it will need. */
    public CompletableFuture<Void> submitAfter(Consumer<ReadAhead> reads, Consumer<Tx> body) {
        Work work = new Work(reads, body, new CompletableFuture<>());
        if (!waiting.offer(work)) {
            fail(List.of(work), new StoreException(Kind.OVERLOAD, "too much work is waiting for the database"));
        } else if (draining.compareAndSet(false, true)) {
            loop.execute(this::drain);
        }
        return work.done;
    }

    /** Queues work, and runs {@code otherwise} unless it is known to be committed. The store has then logged why. */
    public void submit(Consumer<Tx> body, Runnable otherwise) {
        onFailure(submit(body), otherwise);
    }

    /** Queues work that only reads. It adds no round trip to the commit that it shares, and does not see that commit's work. */
    public void read(Consumer<ReadAhead> reads, Runnable otherwise) {
        onFailure(submitAfter(reads, tx -> {}), otherwise);
    }

    private static void onFailure(CompletableFuture<Void> work, Runnable otherwise) {
        var unused = work.exceptionally(failure -> {
            otherwise.run();
            return null;
        });
    }

    /** Whether the database answers and takes writes. */
    public boolean healthy() {
        return health.isUp();
    }

    /** How much work has failed in this way. */
    public long failures(Kind kind) {
        return health.count(kind);
    }

    /** Keeps {@link #healthy} true to within five seconds, even when idle. A hung database holds up the store's own loop. */
    public void watchFrom(Loop other) {
        other.after(HEARTBEAT, () -> {
            health.checkForHang();
            if (waiting.isEmpty()) {
                submit(tx -> {}, () -> {});
            }
            watchFrom(other);
        });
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
        ReadAhead begun;
        boolean runningWork = false;
        boolean testWrite = health.needsWriteTest();
        try {
            health.noteProgress();
            begun = transactions.begin(testWrite, ahead -> batch.forEach(work -> work.reads.accept(ahead)));
            runningWork = true;
            for (Work work : batch) {
                Tx tx = new Tx(begun, loop);
                work.body.accept(tx);
                done.add(tx);
                health.noteProgress();
            }
            // Writes that are still queued run with the commit.
            runningWork = begun.connection().hasQueued();
            transactions.commit();
        } catch (RuntimeException | Error failure) {
            caches.forEach(Map::clear);
            transactions.rollBack();
            Kind kind = StoreException.kindOf(failure);
            if (batch.size() > 1 && (kind == Kind.BUG || (runningWork && kind != Kind.UNCONFIRMED))) {
                // One piece of work failed, which is no reason for its neighbours to.
                batch.forEach(work -> commit(List.of(work)));
            } else if (database.isExclusive()) {
                fail(batch, failure);
            } else {
                // The platform may hand the same events to whoever has the lock next, and they would count there.
                fail(batch, new StoreException(Kind.UNCONFIRMED, "this process is no longer the active one"));
            }
            return;
        } finally {
            health.noteIdle();
        }
        transactions.scrubIfDue(done.stream().anyMatch(Tx::scrubs));
        if (testWrite) {
            health.noteWritten();
        }
        begun.effects().forEach(Store::runEffect);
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
        health.noteFailure(failure, batch.size());
        batch.forEach(work -> work.done.completeExceptionally(failure));
    }

    /** Closes the connection. Call it once the loop has stopped. */
    @Override
    public void close() {
        transactions.disconnect();
    }
}
