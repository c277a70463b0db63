package laststick.telegram;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.telegram.telegrambots.meta.api.methods.updates.GetWebhookInfo;
import org.telegram.telegrambots.meta.api.objects.WebhookInfo;

/**
 * Finds out whether every press made so far has reached the core. Telegram says how many updates it holds, under
 * polling too. A poll could not tell as soon: it is held for seconds, and cutting it short costs its connection.
 *
 * @param pausedUntil the end of the wait that a 429 has asked for
 */
record BacklogProbe(
        BotApi api,
        Uplink uplink,
        UpdateSource source,
        UpdateTranslator translator,
        Timing timing,
        ProblemLog problems,
        AtomicReference<Instant> pausedUntil) {
    private static final int LIMIT_SECONDS = 9;
    private static final long FIRST_PAUSE_MILLIS = 50;
    /** How long Telegram may put off an update that a webhook failed to take, while it delivers later ones. */
    private static final int LONGEST_RETRY_SECONDS = 120;

    CompletableFuture<Boolean> run() {
        if (Instant.now().isBefore(pausedUntil.get())) {
            return CompletableFuture.completedFuture(false);
        }
        CompletableFuture<Boolean> caughtUp = new CompletableFuture<>();
        var unused = uplink.check().thenAccept(reached -> {
            if (reached) {
                ask(caughtUp, Long.MAX_VALUE, FIRST_PAUSE_MILLIS);
            } else {
                caughtUp.complete(false);
            }
        });
        return caughtUp.completeOnTimeout(false, LIMIT_SECONDS, TimeUnit.SECONDS);
    }

    /** @param enough the count of updates that includes all that Telegram held, since a busy bot's backlog never empties */
    private void ask(CompletableFuture<Boolean> caughtUp, long enough, long pauseMillis) {
        var unused = api.call(BotApi.Pool.CONNECTION, new GetWebhookInfo(), WebhookInfo.class, timing.quickCall())
                .thenAccept(info -> {
                    if (!info.isOk() || !source.isSubscribed(info.get())) {
                        problems.warn(
                                "Deadlines wait until Telegram is heard from",
                                info.isOk() ? "its webhook has changed" : info.problem());
                        if (info.status() == 429) {
                            pausedUntil.set(Instant.now().plus(info.retryAfter()));
                        }
                        caughtUp.complete(false);
                        return;
                    }
                    int held = requireNonNullElse(info.get().getPendingUpdatesCount(), 0);
                    long sinceError = Instant.now().getEpochSecond()
                            - requireNonNullElse(info.get().getLastErrorDate(), 0);
                    if (held == 0 || (translator.count() >= enough && sinceError > LONGEST_RETRY_SECONDS)) {
                        caughtUp.complete(true);
                    } else if (!caughtUp.isDone()) {
                        long target = Math.min(enough, translator.count() + held);
                        CompletableFuture.delayedExecutor(pauseMillis, TimeUnit.MILLISECONDS, Runnable::run)
                                .execute(() -> ask(caughtUp, target, pauseMillis * 2));
                    }
                });
    }
}
