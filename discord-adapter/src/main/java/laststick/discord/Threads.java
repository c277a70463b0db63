package laststick.discord;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The adapter's threads. JDA blocks one for each call on the wire, so each kind of call has a pool of its own, and a
 * backlog of one kind never holds up another. {@link Rest} bounds what may wait for them.
 */
final class Threads {
    static final int CALLBACKS = 192;
    static final int TOKEN_CALLS = 48;
    static final int BOT_CALLS = 64;

    final ExecutorService callbacks = growing("discord-callback", CALLBACKS);
    final ExecutorService tokenCalls = growing("discord-token", TOKEN_CALLS);
    final ExecutorService botCalls = growing("discord-channel", BOT_CALLS);
    final ScheduledThreadPoolExecutor timers =
            new ScheduledThreadPoolExecutor(1, named("discord-timer"), new ThreadPoolExecutor.DiscardPolicy());

    Threads() {
        timers.setRemoveOnCancelPolicy(true);
    }

    Future<?> after(Duration delay, Runnable task) {
        return timers.schedule(task, delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** For a task that is never called off. */
    void later(Duration delay, Runnable task) {
        CompletableFuture.delayedExecutor(delay.toNanos(), TimeUnit.NANOSECONDS, timers)
                .execute(task);
    }

    void close() {
        List.of(callbacks, tokenCalls, botCalls, timers).forEach(ExecutorService::shutdownNow);
    }

    static ThreadFactory named(String name) {
        AtomicInteger count = new AtomicInteger();
        return task -> {
            Thread thread = new Thread(task, name + "-" + count.incrementAndGet());
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Uses an idle thread, else starts one, and queues only at the limit. The JDK's pools queue before they grow. */
    private static ExecutorService growing(String name, int limit) {
        HandOver queue = new HandOver();
        return new ThreadPoolExecutor(1, limit, 30, TimeUnit.SECONDS, queue, named(name), (task, pool) -> {
            if (pool.isShutdown()) {
                throw new RejectedExecutionException("closed");
            }
            queue.put(task);
        });
    }

    private static final class HandOver extends LinkedTransferQueue<Runnable> {
        private static final long serialVersionUID = 1;

        @Override
        public boolean offer(Runnable task) {
            return tryTransfer(task);
        }
    }
}
