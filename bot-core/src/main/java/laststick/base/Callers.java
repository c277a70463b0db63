package laststick.base;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Runs an adapter's blocking calls on a few threads, and on more, up to a limit, while the calls are slow. The adapter
 * bounds how many may wait.
 *
 * <p>It is two of the JDK's pools. One pool with a thread for every call costs a third of the throughput, because a busy
 * processor spends it on switching threads. A small pool alone would be stopped by a few calls that hang.
 */
public final class Callers extends AbstractExecutorService {
    private static final int REGULAR_THREADS = 2;
    /** Calls are slow if the regular threads do not finish one each in this time, twice running. Once may be a pause of Java's. */
    private static final Duration SLOW = Duration.ofMillis(3);

    private static final int IDLE_SECONDS = 30;
    private static final Loop WATCH = new ThreadLoop("call-watch");

    private final BlockingQueue<Runnable> waiting = new LinkedBlockingQueue<>();
    private final AtomicBoolean watched = new AtomicBoolean();
    private final ThreadPoolExecutor regular;
    private final ThreadPoolExecutor extra;
    private final int mostExtra;

    public Callers(String name, int limit) {
        this(limit, Threads.daemons(name));
    }

    Callers(int limit, ThreadFactory threads) {
        int few = Math.min(REGULAR_THREADS, limit);
        mostExtra = limit - few;
        regular = new ThreadPoolExecutor(few, few, IDLE_SECONDS, SECONDS, waiting, threads);
        regular.allowCoreThreadTimeOut(true);
        extra = new ThreadPoolExecutor(
                0, Math.max(1, mostExtra), IDLE_SECONDS, SECONDS, new SynchronousQueue<>(), threads);
        // A call stays in the queue until a thread has come for it, so none is lost when no thread is free.
        extra.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
    }

    @Override
    public void execute(Runnable call) {
        regular.execute(call);
        watch(false);
    }

    /** How many calls have not been started yet. */
    public int waiting() {
        return waiting.size();
    }

    private void watch(boolean wasSlow) {
        if (!waiting.isEmpty() && watched.compareAndSet(false, true)) {
            long finished = regular.getCompletedTaskCount();
            WATCH.after(SLOW, () -> helpIfSlow(finished, wasSlow));
        }
    }

    private void helpIfSlow(long finishedBefore, boolean wasSlow) {
        boolean slow = regular.getCompletedTaskCount() - finishedBefore < REGULAR_THREADS;
        watched.set(false);
        watch(slow);
        if (slow && wasSlow) {
            // The help grows by steps, so that a short stall does not start every thread.
            int step = Math.min(mostExtra, 2 * (REGULAR_THREADS + extra.getActiveCount()));
            for (int wanted = Math.min(waiting.size(), step); wanted > 0; wanted--) {
                extra.execute(this::runOne);
            }
        }
    }

    private void runOne() {
        Runnable call = waiting.poll();
        if (call != null) {
            call.run();
        }
    }

    @Override
    public void shutdown() {
        regular.shutdown();
        extra.shutdown();
    }

    @Override
    public List<Runnable> shutdownNow() {
        extra.shutdownNow();
        return regular.shutdownNow();
    }

    @Override
    public boolean isShutdown() {
        return regular.isShutdown();
    }

    @Override
    public boolean isTerminated() {
        return regular.isTerminated() && extra.isTerminated();
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        long began = WATCH.millis();
        return regular.awaitTermination(timeout, unit)
                && extra.awaitTermination(unit.toMillis(timeout) - (WATCH.millis() - began), MILLISECONDS);
    }
}
