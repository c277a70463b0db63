package laststick.time;

import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the bot's threads. None keeps the process alive, and what one throws is logged. */
public final class Threads {
    private static final Logger log = LoggerFactory.getLogger(Threads.class);
    private static final int IDLE_SECONDS = 30;

    private Threads() {}

    public static ThreadFactory daemons(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            thread.setUncaughtExceptionHandler(Threads::report);
            return thread;
        };
    }

    /**
     * A pool for blocking calls, with as many threads as they need up to a limit. The caller bounds how many may wait.
     *
     * <p>A {@link ThreadPoolExecutor} grows only when its queue refuses a call. So this queue takes one only for an idle
     * thread, or when the pool is at its limit. A fork-join pool is no use: a thread that fails to start wedges it.
     */
    public static ThreadPoolExecutor pool(String name, int limit) {
        return pool(limit, daemons(name));
    }

    static ThreadPoolExecutor pool(int limit, ThreadFactory threads) {
        HandOffQueue calls = new HandOffQueue();
        return new ThreadPoolExecutor(1, limit, IDLE_SECONDS, TimeUnit.SECONDS, calls, threads, (call, pool) -> {
            if (pool.isShutdown()) {
                throw new RejectedExecutionException("closed");
            }
            calls.put(call);
        });
    }

    @SuppressWarnings("serial")
    private static final class HandOffQueue extends LinkedTransferQueue<Runnable> {
        @Override
        public boolean offer(Runnable call) {
            return tryTransfer(call);
        }
    }

    private static void report(Thread thread, Throwable failure) {
        log.error("A task failed on the thread {}", thread.getName(), failure);
    }
}
