package laststick.runtime.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import laststick.base.Loop;
import laststick.runtime.store.StoreException.Kind;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs every transaction, one after another, on one connection.
 *
 * <p>SQLite has a single writer anyway, and being that writer makes rules that span matches (five places a person, a coin
 * balance, a bracket) hold without locks. Work that arrives during a commit shares the next one, so a slow disk costs
 * one sync for all of it, and a distant server two round trips: one for what it all asks first, and one to write and
 * commit. No work here ever waits for a platform.
 */
public final class Store implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Store.class);
    private static final int MOST_WAITING = 10_000;
    private static final int MOST_IN_A_COMMIT = 256;
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    /** @param start asks the first questions, and gives the rest of the work */
    private record Work(Function<Tx, Consumer<Tx>> start, CompletableFuture<Void> done) {}

    private final Database database;
    private final Transactions transactions;
    private final StoreHealth health;
    private final Loop loop;
    private final BlockingQueue<Work> waiting = new ArrayBlockingQueue<>(MOST_WAITING);
    private final AtomicBoolean draining = new AtomicBoolean();
    private final Map<Object, Cache<?, ?>> caches = new ConcurrentHashMap<>();

    public Store(Database database, Loop loop) {
        this.database = database;
        this.transactions =
                new Transactions(database, loop, () -> caches.values().forEach(Cache::invalidateAll));
        this.health = new StoreHealth(database.location(), loop);
        this.loop = loop;
    }

    /** A cache for work to read and write as it goes. Any rollback empties it, so it never outlives what it mirrors. */
    public <K, V> Cache<K, V> cache(int size) {
        return cache(new Object(), size);
    }

    @SuppressWarnings("unchecked") // An owner always asks for the same types.
    <K, V> Cache<K, V> cache(Object owner, int size) {
        return (Cache<K, V>) caches.computeIfAbsent(
                owner,
                unused -> Caffeine.newBuilder()
                        .maximumSize(size)
                        .expireAfterAccess(Duration.ofMinutes(30))
                        .executor(Runnable::run)
                        .recordStats()
                        .build());
    }

    /**
     * Queues work from any thread. The future completes after the commit and its effects. If it fails, {@link
     * StoreException#kindOf} says whether anything may have changed.
     */
    public CompletableFuture<Void> submit(Consumer<Tx> body) {
        return submitAsking(tx -> body);
    }

    /**
     * The same, for work that begins by {@link Tx#ask asking}, and returns what is to be done with the answers. All the work
     * of a commit asks before any goes on, so that its questions share one round trip.
     */
    public CompletableFuture<Void> submitAsking(Function<Tx, Consumer<Tx>> start) {
        Work work = new Work(start, new CompletableFuture<>());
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

    /** Hands on an answer after the commit, whose first round trip it shares and whose work it does not see. */
    public <T> void read(Function<Tx, Later<T>> query, Consumer<T> then, Runnable otherwise) {
        onFailure(
                submitAsking(asking -> {
                    Later<T> asked = query.apply(asking);
                    return tx -> {
                        T answer = asked.get();
                        tx.afterCommit(() -> then.accept(answer));
                    };
                }),
                otherwise);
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
            commit(batch, false);
        }
    }

    private void commit(List<Work> batch, boolean beginApart) {
        List<Tx> done = new ArrayList<>();
        boolean runningWork = false;
        boolean testWrite = health.needsWriteTest();
        try {
            health.noteProgress();
            PreparedConnection connection = transactions.begin(testWrite, beginApart);
            runningWork = true;
            Tx asking = new Tx(this, connection, loop);
            List<Consumer<Tx>> bodies =
                    batch.stream().map(work -> work.start.apply(asking)).toList();
            for (Consumer<Tx> body : bodies) {
                Tx tx = new Tx(this, connection, loop);
                body.accept(tx);
                done.add(tx);
                health.noteProgress();
            }
            // Writes that are still queued run with the commit.
            runningWork = connection.hasQueued();
            transactions.commit();
        } catch (RuntimeException | Error failure) {
            transactions.rollBack();
            Kind kind = StoreException.kindOf(failure);
            if (!beginApart
                    && failure instanceof StoreException
                    && kind != Kind.UNCONFIRMED
                    && transactions.isUnanswered()) {
                // The server restarted since the last transaction, which need not cost this one. Or it refused a
                // statement, and only beginning apart tells whether that was the test, which is an outage.
                commit(batch, true);
            } else if (batch.size() > 1 && (kind == Kind.BUG || (runningWork && kind != Kind.UNCONFIRMED))) {
                // One piece of work failed, which is no reason for its neighbours to.
                batch.forEach(work -> commit(List.of(work), false));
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
