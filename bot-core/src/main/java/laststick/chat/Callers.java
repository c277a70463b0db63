package laststick.chat;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import laststick.time.Threads;

/**
 * A pool of daemon threads for an adapter's blocking calls, which grows up to a limit.
 *
 * @deprecated use {@link Threads#pool}, which wakes fewer threads
 */
@Deprecated
public final class Callers extends ThreadPoolExecutor {
    public Callers(String name, int limit) {
        super(limit, limit, 30, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Threads.daemons(name));
        allowCoreThreadTimeOut(true);
    }

    /** How many calls have not been started yet. */
    public int waiting() {
        return getQueue().size();
    }
}
