package laststick.telegram;

import java.time.Duration;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Knows whether updates are getting through. It logs an outage once, and paces the thread that reports to it. */
final class ConnectionHealth {
    private static final Logger log = LoggerFactory.getLogger(ConnectionHealth.class);
    /** Two copies take the updates from each other for as long as both run, which is one problem and not many. */
    private static final Duration CONFLICT_REMINDER = Duration.ofMinutes(10);

    private final Timing timing;
    private volatile boolean up;
    private int failures;
    private boolean outageLogged;
    private String conflict = "";
    private Instant conflictLogged = Instant.EPOCH;

    ConnectionHealth(Timing timing) {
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
    void failed(ApiResult<?> result) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        up = false;
        if (result.status() == 409) {
            logConflict(
                    result.says("webhook")
                            ? "Someone else has set a webhook for this Telegram token, and gets the updates. Stop them, and restart the bot"
                            : "Another copy of this bot is running with the same Telegram token (409 Conflict). Stop one of them");
        } else if (!outageLogged) {
            outageLogged = true;
            log.warn("Telegram is not getting through ({}). Trying again until it does", result.problem());
        }
        Thread.sleep(timing.pauseAfter(result, ++failures).toMillis());
    }

    private void logConflict(String cause) {
        Instant now = Instant.now();
        if (!cause.equals(conflict) || now.isAfter(conflictLogged.plus(CONFLICT_REMINDER))) {
            conflict = cause;
            conflictLogged = now;
            log.warn(cause);
        }
    }
}
