package laststick.base;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A loop on a thread of its own, with a clock in whole milliseconds that setting the system's does not move. */
public final class ThreadLoop implements Loop, AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(ThreadLoop.class);

    private static final long STARTED_MILLIS = System.currentTimeMillis();
    private static final long STARTED_NANOS = System.nanoTime();

    private final String name;
    private final ScheduledThreadPoolExecutor executor;
    private volatile @Nullable Thread thread;

    public ThreadLoop(String name) {
        this.name = name;
        ThreadFactory noted = task -> {
            Thread made = Threads.daemons(name).newThread(task);
            thread = made;
            return made;
        };
        executor = new ScheduledThreadPoolExecutor(1, noted, new ThreadPoolExecutor.DiscardPolicy());
        executor.setRemoveOnCancelPolicy(true);
        executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    @Override
    public Instant instant() {
        return Instant.ofEpochMilli(STARTED_MILLIS + TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - STARTED_NANOS));
    }

    @Override
    public Duration lead() {
        return Duration.ofMillis(millis() - System.currentTimeMillis());
    }

    @Override
    public void execute(Runnable task) {
        executor.execute(logged(task));
    }

    @Override
    public Alarm at(Instant time, Runnable task) {
        long delay = Duration.between(instant(), time).toNanos();
        Future<?> waiting = executor.schedule(logged(task), delay, TimeUnit.NANOSECONDS);
        return () -> waiting.cancel(false);
    }

    @Override
    public void checkCurrent() {
        if (!Thread.currentThread().equals(thread)) {
            throw new IllegalStateException("Only the " + name + " thread may do this");
        }
    }

    private static Runnable logged(Runnable task) {
        return () -> {
            try {
                task.run();
            } catch (RuntimeException | Error e) {
                log.error("A task failed", e);
            }
        };
    }

    /** Lets the tasks that are due finish, for up to two seconds, and drops the others. */
    @Override
    public void close() {
        executor.shutdown();
        try {
            executor.awaitTermination(2, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
