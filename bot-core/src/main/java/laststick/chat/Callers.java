package laststick.chat;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs an adapter's blocking calls on as many daemon threads as they need, up to a limit. The adapter bounds how many
 * may wait.
 *
 * <p>The JDK's pools either queue before they grow, or wake a thread for every call. Here one more thread at a time is
 * sent for. While the platform is slow, each takes a call and sends for the next. While the processor is the limit,
 * they are slow to arrive, and the threads that are already running take the calls without being woken.
 */
public final class Callers extends AbstractExecutorService {
    private static final Logger log = LoggerFactory.getLogger(Callers.class);
    private static final int IDLE_SECONDS = 30;

    private final ExecutorService threads;
    private final int limit;
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private int working;
    private boolean oneIsOnItsWay;

    public Callers(String name, int limit) {
        this.limit = limit;
        threads = new ThreadPoolExecutor(
                0,
                Integer.MAX_VALUE,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new SynchronousQueue<>(),
                work -> {
                    Thread thread = new Thread(work, name);
                    thread.setDaemon(true);
                    return thread;
                },
                new ThreadPoolExecutor.DiscardPolicy());
    }

    @Override
    public void execute(Runnable call) {
        synchronized (this) {
            if (isShutdown()) {
                throw new RejectedExecutionException("closed");
            }
            waiting.add(call);
        }
        sendForOneMore();
    }

    /** How many calls have not been started yet. */
    public synchronized int waiting() {
        return waiting.size();
    }

    private void sendForOneMore() {
        synchronized (this) {
            if (oneIsOnItsWay || working == limit || waiting.isEmpty()) {
                return;
            }
            oneIsOnItsWay = true;
            working++;
        }
        // Outside the lock, which is the first thing that the thread will want.
        threads.execute(this::work);
    }

    private void work() {
        synchronized (this) {
            oneIsOnItsWay = false;
        }
        for (Runnable call = next(); call != null; call = next()) {
            sendForOneMore();
            try {
                call.run();
            } catch (RuntimeException | Error e) {
                log.error("A call failed", e);
            }
        }
    }

    private synchronized @Nullable Runnable next() {
        if (waiting.isEmpty()) {
            working--;
        }
        return waiting.poll();
    }

    @Override
    public synchronized void shutdown() {
        threads.shutdown();
    }

    @Override
    public synchronized List<Runnable> shutdownNow() {
        threads.shutdownNow();
        List<Runnable> unstarted = List.copyOf(waiting);
        waiting.clear();
        return unstarted;
    }

    @Override
    public boolean isShutdown() {
        return threads.isShutdown();
    }

    @Override
    public boolean isTerminated() {
        return threads.isTerminated();
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return threads.awaitTermination(timeout, unit);
    }
}
