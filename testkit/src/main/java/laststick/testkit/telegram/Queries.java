package laststick.testkit.telegram;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The presses and inline queries that wait for their one answer. */
final class Queries {
    /** Telegram's deadline is unpublished. Reports put it between 5 and 20 seconds. */
    private static final long DEADLINE = TimeUnit.SECONDS.toNanos(15);

    private static final String TOO_OLD = "query is too old and response timeout expired or query ID is invalid";

    private final AtomicLong lastId = new AtomicLong(4_000_000_000_000_000_000L);
    private final Map<String, Query> open = new ConcurrentHashMap<>();
    /** After a redelivery or a fault, a late or second answer is not the bot's fault. */
    private final Set<String> excused = ConcurrentHashMap.newKeySet();

    /** Completes with the bot's answer, or with an empty one if that came too late for anyone to see. */
    final class Query {
        final String id = Long.toString(lastId.incrementAndGet());
        final CompletableFuture<JsonNode> answer = new CompletableFuture<>();

        private final String method;
        private final long asked = System.nanoTime();
        private volatile @Nullable Long firstDelivered;
        private volatile boolean expired;

        private Query(String method) {
            this.method = method;
        }

        void delivered() {
            if (firstDelivered == null) {
                firstDelivered = System.nanoTime();
            } else {
                excuse(id);
            }
        }
    }

    /** @param method the one that answers it */
    Query ask(String method) {
        Query query = new Query(method);
        open.put(query.id, query);
        return query;
    }

    void answer(String method, String id, JsonNode answer) {
        Query query = open.remove(id);
        if (query == null || !query.method.equals(method)) {
            throw excused.contains(id) ? Refusal.mishap(TOO_OLD) : Refusal.mistake(TOO_OLD);
        }
        long now = System.nanoTime();
        if (query.expired || now - query.asked > DEADLINE) {
            query.answer.complete(Json.object());
            boolean dawdled = now - requireNonNullElse(query.firstDelivered, now) > DEADLINE && !excused.contains(id);
            throw dawdled ? Refusal.mistake(TOO_OLD) : Refusal.mishap(TOO_OLD);
        }
        query.answer.complete(answer);
    }

    void excuse(String id) {
        excused.add(id);
    }

    void excuseOpen() {
        excused.addAll(open.keySet());
    }

    void expireOpen() {
        open.values().forEach(query -> query.expired = true);
    }

    int unanswered() {
        return open.size();
    }
}
