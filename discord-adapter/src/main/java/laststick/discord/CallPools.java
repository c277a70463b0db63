package laststick.discord;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import laststick.base.Threads;

/**
 * The adapter's threads. A call blocks one while it is on the wire, so each kind of call has a pool of its own, and a
 * backlog of one kind never holds up another. {@link ApiClient} bounds what may wait for them.
 */
final class CallPools {
    static final int MOST_CALLS = 192 + 48 + 64;

    final ExecutorService callbacks = Threads.pool("discord-callback", 192);
    final ExecutorService tokenCalls = Threads.pool("discord-token", 48);
    final ExecutorService botCalls = Threads.pool("discord-channel", 64);
    final ScheduledThreadPoolExecutor timers = new ScheduledThreadPoolExecutor(
            1, Threads.daemons("discord-timer"), new ThreadPoolExecutor.DiscardPolicy());

    CallPools() {
        timers.setRemoveOnCancelPolicy(true);
    }

    Future<?> after(Duration delay, Runnable task) {
        return timers.schedule(task, delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    void close() {
        List.of(callbacks, tokenCalls, botCalls, timers).forEach(ExecutorService::shutdownNow);
    }
}
