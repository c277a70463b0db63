package laststick.telegram;

import java.time.Duration;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Whether updates are getting through. It logs an outage once, and paces the tries of the one thread that reports to it. */
final class Health {
    private static final Logger log = LoggerFactory.getLogger(Health.class);
    /** Two copies take the poll from each other for as long as both run, which is one problem and not many. */
    private static final Duration CONFLICT_REMINDER = Duration.ofMinutes(10);

    private final Timing timing;
    private volatile boolean up;
    private int failures;
    private boolean outageLogged;
    private Instant conflictLogged = Instant.EPOCH;

    Health(Timing timing) {
        this.timing = timing;
    }

    boolean isUp() {
        return up;
    }

    void succeeded() {
        if (outageLogged) {
            log.info("Telegram is getting through again");
        }
        outageLogged = false;
        failures = 0;
        up = true;
    }

    /** Notes a failure, and sleeps until the next try is due. */
    void failed(Reply reply) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        up = false;
        if (reply.isConflict()) {
            logConflict();
        } else if (!outageLogged) {
            outageLogged = true;
            log.warn("Telegram is not getting through ({}). Trying again until it does", reply.problem());
        }
        Thread.sleep(timing.pauseAfter(reply, ++failures).toMillis());
    }

    private void logConflict() {
        Instant now = Instant.now();
        if (now.isAfter(conflictLogged.plus(CONFLICT_REMINDER))) {
            conflictLogged = now;
            log.warn(
                    "Another copy of this bot is running with the same Telegram token (409 Conflict). Stop one of them");
        }
    }
}
