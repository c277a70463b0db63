package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.requests.Response;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes the calls that show messages. Each has a deadline after which it is never sent, and its future completes, always
 * normally, only when it can no longer land. So a call that was given up on cannot overwrite a later one.
 */
final class ApiClient {
    private static final Logger LOG = LoggerFactory.getLogger(ApiClient.class);
    private static final int MOST_PENDING = 10_000;
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration DRAIN = Duration.ofSeconds(2);
    private static final long FIRST_PAUSE_MILLIS = 200;

    private final Gateway gateway;
    private final HttpTransport http;
    private final CallPools pools;
    private final Set<CompletableFuture<ApiResult>> pending = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean checking = new AtomicBoolean();
    private volatile boolean unanswered;

    ApiClient(Gateway gateway, HttpTransport http, CallPools pools) {
        this.gateway = gateway;
        this.http = http;
        this.pools = pools;
    }

    /** Waits its turn in JDA's rate limiter, which also sits out a 429. */
    CompletableFuture<ApiResult> send(Route.CompiledRoute route, @Nullable DataObject body) {
        return send(route, body, response -> read(response, body != null));
    }

    /** Asks for an object. */
    CompletableFuture<ApiResult> get(Route.CompiledRoute route) {
        return send(route, null, response -> read(response, response::getObject));
    }

    /** Asks for a list, which the result holds as {@code items}. */
    CompletableFuture<ApiResult> list(Route.CompiledRoute route) {
        return send(
                route,
                null,
                response -> read(
                        response,
                        () -> response.isOk()
                                ? DataObject.empty().put("items", response.getArray())
                                : response.getObject()));
    }

    private CompletableFuture<ApiResult> send(
            Route.CompiledRoute route, @Nullable DataObject body, Function<Response, ApiResult> reader) {
        JDA jda = gateway.shard(0);
        if (jda == null || http.isBanned()) {
            return completedFuture(ApiResult.lost("not connected"));
        }
        return tracked(call -> {
            JdaInternals.rawCall(jda, route, body, response -> call.complete(reader.apply(response)))
                    .timeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                    .queue(null, failure -> call.complete(ApiResult.lost(failure)));
            // JDA looks at a deadline only when the call's turn comes, which a long 429 can put off for minutes.
            call.completeOnTimeout(
                    ApiResult.lost("timed out"),
                    PATIENCE.plus(HttpTransport.CALL_TIMEOUT).toMillis(),
                    TimeUnit.MILLISECONDS);
        });
    }

    /**
     * Sends an interaction's callback, and repeats it through temporary failures until the deadline, which JDA cannot.
     *
     * @param withMessage whether the message is wanted back. A move needs only the empty 204.
     */
    CompletableFuture<ApiResult> callback(
            Route.CompiledRoute route, DataObject body, boolean withMessage, long deadline) {
        Route.CompiledRoute asked = withMessage ? route.withQueryParams("with_response", "true") : route;
        // A waiting call holds the bytes, which are a fraction of the size of the tree.
        byte[] json = body.toJson();
        return tracked(call -> pools.callbacks.execute(() -> {
            ApiResult result = ApiResult.NO_TOKEN;
            try {
                for (long pause = FIRST_PAUSE_MILLIS; System.currentTimeMillis() < deadline; pause *= 2) {
                    result = http.call(asked, json).verified(withMessage);
                    long wait = Math.max(
                            pause, (long) Math.ceil(1000 * result.body().getDouble("retry_after", 0)));
                    if (!result.isTemporary() || System.currentTimeMillis() + wait >= deadline) {
                        break;
                    }
                    Thread.sleep(wait);
                }
            } catch (InterruptedException closing) {
                Thread.currentThread().interrupt();
            } finally {
                call.complete(result);
            }
        }));
    }

    private static ApiResult read(Response response, boolean withId) {
        return read(response, response::getObject).verified(withId);
    }

    private static ApiResult read(Response response, Supplier<DataObject> body) {
        Exception failure = response.getException();
        return failure != null ? ApiResult.lost(failure) : ApiResult.of(response.code, body);
    }

    @SuppressWarnings("CollectionUndefinedEquality") // A call is equal to itself alone.
    private CompletableFuture<ApiResult> tracked(Consumer<CompletableFuture<ApiResult>> start) {
        if (pending.size() >= MOST_PENDING) {
            return completedFuture(ApiResult.lost("too many calls are waiting"));
        }
        CompletableFuture<ApiResult> call = new CompletableFuture<>();
        CompletableFuture<ApiResult> told = new CompletableFuture<>();
        pending.add(call);
        var unused = call.thenAccept(result -> {
            // Calls that follow from this one are pending before it is not, so that draining sees no gap.
            told.complete(result);
            pending.remove(call);
            if (result.doubtsBotToken()) {
                pools.botCalls.execute(gateway::checkToken);
            } else if (result.status() == 0 && checking.compareAndSet(false, true)) {
                pools.botCalls.execute(this::checkUntilAnswered);
            }
        });
        try {
            start.accept(call);
        } catch (RejectedExecutionException e) {
            call.complete(ApiResult.lost("closed"));
        }
        return told;
    }

    /** False while calls get no answer at all, which can be so although presses arrive. */
    boolean isAnswered() {
        return !unanswered;
    }

    /** One lost call proves nothing, so another that asks for next to nothing decides. */
    private void checkUntilAnswered() {
        while (!http.isBanned()
                && http.call(Route.Misc.GATEWAY.compile(), null).status() == 0
                && gateway.sleep(Duration.ofSeconds(1))) {
            if (!unanswered) {
                LOG.warn("Discord's API does not answer. Cards wait until it does.");
            }
            unanswered = true;
        }
        unanswered = false;
        checking.set(false);
    }

    void drain() {
        long end = System.nanoTime() + DRAIN.toNanos();
        while (!pending.isEmpty() && System.nanoTime() < end) {
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
    }

    void abandon() {
        List.copyOf(pending).forEach(call -> call.complete(ApiResult.lost("closed")));
    }
}
