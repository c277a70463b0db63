package laststick.testkit.telegram;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Updates that the bot has not confirmed, and long polling for them. They outlive the bot's process. */
final class UpdateQueue {
    private static final int LARGEST_BATCH = 100;
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    private static final long HANG_UP_CHECK_MILLIS = 40;

    private final Deque<Update> unconfirmed = new ArrayDeque<>();
    private final List<Update> repeats = new ArrayList<>();
    private final BooleanSupplier throttled;
    private int nextId = 700_000_001;
    private Set<String> allowed = Set.of();
    private @Nullable Update lastDelivered;
    private @Nullable Poll previous;
    private @Nullable Poll parked;
    private long listeningUntil = System.nanoTime();
    private volatile Runnable onArrival = () -> {};

    /** @param lane a webhook gets the updates of one lane in order */
    record Update(int id, String json, long lane, Runnable onDelivery) {}

    UpdateQueue(BooleanSupplier throttled) {
        this.throttled = throttled;
    }

    void push(String kind, String payload, long lane, Runnable onDelivery) {
        synchronized (this) {
            if (allowed.isEmpty() || allowed.contains(kind) || !Methods.UPDATE_KINDS.contains(kind)) {
                String json = "{\"update_id\":" + nextId + ",\"" + kind + "\":" + payload + "}";
                unconfirmed.add(new Update(nextId++, json, lane, onDelivery));
                notifyAll();
            }
        }
        onArrival.run();
    }

    void onArrival(Runnable listener) {
        onArrival = listener;
    }

    /** The list lasts until another is given. */
    synchronized void allow(JsonNode kinds) {
        if (kinds.isArray()) {
            allowed = new HashSet<>();
            kinds.forEach(kind -> allowed.add(kind.asText()));
        }
    }

    String poll(JsonNode request, BooleanSupplier hungUp) throws InterruptedException {
        Poll poll = begin(request);
        while (true) {
            String batch = awaitBatch(poll);
            if (batch != null) {
                return batch;
            }
            if (hungUp.getAsBoolean()) {
                abandon(poll);
                return "[]";
            }
        }
    }

    private synchronized Poll begin(JsonNode request) {
        allow(request.path("allowed_updates"));
        int offset = request.path("offset").asInt();
        long now = System.nanoTime();
        // Telegram slows down a bot that asks for the same offset again and again.
        long sinceSame = previous != null && previous.offset == offset ? now - previous.began : Long.MAX_VALUE;
        int shortest = sinceSame < 3 * SECOND && throttled.getAsBoolean() ? 3 : 0;
        long hold = Math.max(shortest, Math.min(request.path("timeout").asInt(), 50)) * SECOND;
        int limit = Math.max(1, Math.min(request.path("limit").asInt(LARGEST_BATCH), LARGEST_BATCH));
        while (offset <= nextId && !unconfirmed.isEmpty() && unconfirmed.element().id < offset) {
            unconfirmed.remove();
        }
        endPoll(rivalPoll());
        Poll poll = new Poll(offset, sinceSame < SECOND / 2 ? 1 : limit, now, now + hold);
        previous = poll;
        parked = poll;
        return poll;
    }

    static Refusal rivalPoll() {
        return Refusal.of(
                409,
                "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running");
    }

    private synchronized @Nullable String awaitBatch(Poll poll) throws InterruptedException {
        long checkAt = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(HANG_UP_CHECK_MILLIS);
        while (!poll.ended && unconfirmed.isEmpty() && repeats.isEmpty() && System.nanoTime() - poll.until < 0) {
            if (System.nanoTime() - checkAt >= 0) {
                return null;
            }
            wait(HANG_UP_CHECK_MILLIS);
        }
        if (poll.refusal != null) {
            throw poll.refusal;
        }
        if (poll.ended) {
            return "[]";
        }
        parked = null;
        listeningUntil = System.nanoTime() + SECOND;
        StringJoiner batch = new StringJoiner(",", "[", "]");
        Stream.concat(takeRepeats().stream(), unconfirmed.stream())
                .limit(poll.limit)
                .forEachOrdered(update -> batch.add(deliver(update)));
        return batch.toString();
    }

    private synchronized void abandon(Poll poll) {
        if (poll.equals(parked)) {
            parked = null;
            listeningUntil = System.nanoTime();
        }
    }

    /** Ends the open poll, if there is one, with a refusal or an empty batch. */
    synchronized void endPoll(@Nullable Refusal refusal) {
        if (parked != null) {
            parked.ended = true;
            parked.refusal = refusal;
            parked = null;
            notifyAll();
        }
    }

    synchronized boolean isPolled() {
        return parked != null || System.nanoTime() - listeningUntil < 0;
    }

    synchronized String deliver(Update update) {
        lastDelivered = update;
        update.onDelivery.run();
        return update.json;
    }

    synchronized List<Update> takeRepeats() {
        List<Update> taken = List.copyOf(repeats);
        repeats.clear();
        return taken;
    }

    synchronized List<Update> unconfirmed() {
        return List.copyOf(unconfirmed);
    }

    synchronized void confirm(Update update) {
        unconfirmed.remove(update);
    }

    synchronized void dropAll() {
        unconfirmed.clear();
    }

    synchronized void continueFrom(int id) {
        nextId = id;
    }

    void repeatLast() {
        synchronized (this) {
            repeats.add(requireNonNull(lastDelivered, "no update has been delivered yet"));
            notifyAll();
        }
        onArrival.run();
    }

    private static final class Poll {
        final int offset;
        final int limit;
        final long began;
        final long until;
        boolean ended;

        @Nullable
        Refusal refusal;

        Poll(int offset, int limit, long began, long until) {
            this.offset = offset;
            this.limit = limit;
            this.began = began;
            this.until = until;
        }
    }
}
