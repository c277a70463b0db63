package laststick.base;

import java.util.concurrent.ThreadFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the bot's threads. None keeps the process alive, and what one throws is logged. */
public final class Threads {
    private static final Logger log = LoggerFactory.getLogger(Threads.class);

    private Threads() {}

    public static ThreadFactory daemons(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            thread.setUncaughtExceptionHandler(Threads::report);
            return thread;
        };
    }

    private static void report(Thread thread, Throwable failure) {
        log.error("A task failed on the thread {}", thread.getName(), failure);
    }
}
