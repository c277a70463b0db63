package laststick.time;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.ThreadFactory;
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
     * <p>The JDK's other pool either queues before it grows, or starts a thread for every call up to its limit. This one
     * wakes the thread that went idle last, so a quick platform is served by a few.
     */
    public static ForkJoinPool pool(String name, int limit) {
        ForkJoinPool.ForkJoinWorkerThreadFactory named = pool -> {
            ForkJoinWorkerThread thread = ForkJoinPool.defaultForkJoinWorkerThreadFactory.newThread(pool);
            thread.setName(name);
            return thread;
        };
        return new ForkJoinPool(
                limit,
                named,
                Threads::report,
                /* asyncMode= */ true,
                /* corePoolSize= */ 0,
                /* maximumPoolSize= */ limit,
                /* minimumRunnable= */ 1,
                /* saturate= */ full -> true,
                IDLE_SECONDS,
                TimeUnit.SECONDS);
    }

    private static void report(Thread thread, Throwable failure) {
        log.error("A task failed on the thread {}", thread.getName(), failure);
    }
}
