package laststick.discord;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import laststick.chat.Callers;

/**
 * The adapter's threads. JDA blocks one for each call on the wire, so each kind of call has a pool of its own, and a
 * backlog of one kind never holds up another. {@link Rest} bounds what may wait for them.
 */
final class Threads {
    static final int CALLBACKS = 192;
    static final int TOKEN_CALLS = 48;
    static final int BOT_CALLS = 64;

    final ExecutorService callbacks = new Callers("discord-callback", CALLBACKS);
    final ExecutorService tokenCalls = new Callers("discord-token", TOKEN_CALLS);
    final ExecutorService botCalls = new Callers("discord-channel", BOT_CALLS);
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
}
