package laststick.telegram;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.telegram.telegrambots.meta.api.methods.description.GetMyDescription;

/**
 * Knows whether the Bot API server is in touch with Telegram itself. The server answers {@code getUpdates},
 * {@code getWebhookInfo} and {@code getMe} from memory, so while it is cut off they look like a quiet day. It has to pass
 * {@code getMyDescription} on.
 */
final class Uplink {
    private final BotApi api;
    private final ConnectionHealth health;
    private final Timing timing;
    private final ProblemLog problems;
    private volatile boolean cutOff;
    private volatile long trustedUntilNanos = System.nanoTime();

    Uplink(BotApi api, ConnectionHealth health, Timing timing, ProblemLog problems) {
        this.api = api;
        this.health = health;
        this.timing = timing;
        this.problems = problems;
    }

    boolean isCutOff() {
        return cutOff;
    }

    /** Tells whether Telegram itself answers. */
    CompletableFuture<Boolean> check() {
        if (System.nanoTime() - trustedUntilNanos < 0) {
            return CompletableFuture.completedFuture(true);
        }
        return api.call(BotApi.Pool.CONNECTION, new GetMyDescription(), Void.class, timing.quickCall())
                .thenApply(result -> {
                    // A refusal is an answer too, and a server that lacks the method must not stop every clock.
                    boolean answered = result.status() != 0 && result.status() != 408 && result.status() < 500;
                    if (answered) {
                        // The call's rate limit is not published, so a crowd of deadlines shares one.
                        Duration trust = result.isRateLimited() ? result.retryAfter() : timing.firstPause();
                        trustedUntilNanos = System.nanoTime() + trust.toNanos();
                    } else {
                        problems.warn("The Bot API server is not getting through to Telegram", result.problem());
                    }
                    cutOff = !answered;
                    return answered;
                });
    }

    /** While it is cut off the bot is not ready and nobody probes, so this looks for the end, until it is interrupted. */
    void watch() throws InterruptedException {
        while (true) {
            TimeUnit.MILLISECONDS.sleep(timing.firstPause().multipliedBy(4).toMillis());
            if (cutOff && health.isUp()) {
                check().join();
            }
        }
    }
}
