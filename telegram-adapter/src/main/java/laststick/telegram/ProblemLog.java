package laststick.telegram;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs each kind of problem at most once a minute, and says how many of that kind it left out. */
final class ProblemLog {
    private static final Logger log = LoggerFactory.getLogger(ProblemLog.class);
    private static final Duration QUIET = Duration.ofMinutes(1);

    private final Map<String, Logged> byKind = new HashMap<>();

    private record Logged(long atNanos, int leftOut) {}

    /** @param kind one of a few fixed sentences */
    synchronized void warn(String kind, String reason) {
        Logged last = byKind.get(kind);
        if (last != null && System.nanoTime() - last.atNanos < QUIET.toNanos()) {
            byKind.put(kind, new Logged(last.atNanos, last.leftOut + 1));
            return;
        }
        byKind.put(kind, new Logged(System.nanoTime(), 0));
        String more = last == null || last.leftOut == 0 ? "" : " (and " + last.leftOut + " more since the last line)";
        log.warn("{}: {}{}", kind, reason, more);
    }
}
