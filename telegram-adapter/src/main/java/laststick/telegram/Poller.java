package laststick.telegram;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.methods.updates.DeleteWebhook;
import org.telegram.telegrambots.meta.api.methods.updates.GetUpdates;
import org.telegram.telegrambots.meta.api.objects.WebhookInfo;

/**
 * Polls for updates. Telegram forgets every update below the offset of a poll, so the offset passes only what the core
 * has committed, and a crash loses nothing. The library's poller would confirm them before that.
 */
final class Poller implements UpdateSource {
    /** How long a slow update holds up the next poll. Within 0.5 s, Telegram answers the same offset with one update only. */
    private static final Duration PATIENCE = Duration.ofMillis(600);

    private final BotApi api;
    private final UpdateTranslator translator;
    private final ConnectionHealth health;
    private final Timing timing;
    /** What the core has been given and Telegram will send again. That is a batch at most. */
    private final Map<Integer, CompletableFuture<Void>> unconfirmed = new HashMap<>();

    private @Nullable Integer offset;

    Poller(BotApi api, UpdateTranslator translator, ConnectionHealth health, Timing timing) {
        this.api = api;
        this.translator = translator;
        this.health = health;
        this.timing = timing;
    }

    @Override
    public ApiResult<?> subscribe() throws InterruptedException {
        return api.await(new DeleteWebhook(), Void.class, timing.quickCall());
    }

    @Override
    public boolean isSubscribed(WebhookInfo info) {
        return requireNonNullElse(info.getUrl(), "").isEmpty();
    }

    @Override
    public ApiResult<?> receive() throws InterruptedException {
        // In an outage a poll asks for an answer at once, so that the recovery shows without waiting for an update.
        Duration hold = health.isUp() ? timing.poll() : Duration.ZERO;
        GetUpdates poll = GetUpdates.builder()
                .offset(offset)
                .timeout((int) hold.toSeconds())
                .allowedUpdates(UpdateTranslator.KINDS)
                .build();
        // Telegram may hold even that one for 3 s, and a backlog takes a while to arrive.
        Duration limit = hold.isZero() ? timing.quickCall().multipliedBy(2) : hold.plus(timing.quickCall());
        ApiResult<IncomingUpdate[]> batch = api.await(poll, IncomingUpdate[].class, limit);
        if (batch.isOk()) {
            health.succeeded();
            take(List.of(batch.get()));
        }
        return batch;
    }

    private void take(List<IncomingUpdate> batch) throws InterruptedException {
        Integer confirmedBelow = offset;
        unconfirmed.keySet().removeIf(id -> batch.isEmpty() || (confirmedBelow != null && id < confirmedBelow));
        List<PendingUpdate> handed = new ArrayList<>();
        for (IncomingUpdate update : batch) {
            if (update.hasId()) {
                handed.add(handIn(update));
            }
        }
        if (handed.isEmpty() && !batch.isEmpty()) {
            // Nothing here can be confirmed, so the next poll will return at once.
            Thread.sleep(PATIENCE.toMillis());
        }
        awaitCommits(handed);
        offset = firstUncommitted(handed);
    }

    private PendingUpdate handIn(IncomingUpdate update) {
        int id = update.id();
        CompletableFuture<Void> commit = unconfirmed.get(id);
        if (commit == null || commit.isCompletedExceptionally()) {
            commit = translator.handIn(update);
            unconfirmed.put(id, commit);
        }
        return new PendingUpdate(id, commit);
    }

    /** A failed commit uses up the whole wait too, which paces its redelivery. */
    private static void awaitCommits(List<PendingUpdate> handed) throws InterruptedException {
        CountDownLatch committed = new CountDownLatch(1);
        var unused = CompletableFuture.allOf(
                        handed.stream().map(PendingUpdate::commit).toArray(CompletableFuture<?>[]::new))
                .thenRun(committed::countDown);
        committed.await(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** No offset outlives an empty batch: after a quiet week, Telegram's ids start again at a random number. */
    private static @Nullable Integer firstUncommitted(List<PendingUpdate> handed) {
        Integer next = null;
        for (PendingUpdate update : handed) {
            if (!update.commit().isDone() || update.commit().isCompletedExceptionally()) {
                return update.id();
            }
            next = update.id() + 1;
        }
        return next;
    }

    private record PendingUpdate(int id, CompletableFuture<Void> commit) {}
}
