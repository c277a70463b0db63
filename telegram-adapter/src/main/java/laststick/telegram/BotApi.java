package laststick.telegram;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import laststick.chat.Callers;
import laststick.http.Proxies;
import okhttp3.Call;
import okhttp3.ConnectionPool;
import okhttp3.ConnectionSpec;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.telegram.telegrambots.meta.api.methods.botapimethods.PartialBotApiMethod;
import org.telegram.telegrambots.meta.exceptions.TelegramApiValidationException;

/**
 * Sends the library's method objects over HTTP. Its own client is passed over because it hides the HTTP status, cannot
 * cancel a call, fails a whole batch for one odd update, and builds a full message from every edit's reply.
 */
final class BotApi implements AutoCloseable {
    /** Calls queue in separate lanes, so that hanging edits hold up neither answers nor polls. */
    enum Lane {
        // Together far below the thousand calls in flight at which Telegram shuts a bot out for a minute.
        CARDS(192),
        ANSWERS(96),
        QUESTIONS(32),
        UPKEEP(4);

        private final int width;

        Lane(int width) {
            this.width = width;
        }
    }

    private static final MediaType JSON = MediaType.get("application/json");
    private static final int LONGEST_QUEUE = 10_000;
    private static final Duration LONGEST_WAIT_IN_QUEUE = Duration.ofSeconds(5);
    private static final int LONGEST_PROBLEM = 200;

    private final ObjectMapper json = new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

    private final ConnectionPool connections = new ConnectionPool(256, 50, TimeUnit.SECONDS);
    private final Map<Lane, Callers> lanes = new EnumMap<>(Lane.class);
    private final Map<String, HttpUrl> urls = new ConcurrentHashMap<>();
    private final OkHttpClient client;
    private final HttpUrl base;
    private final String token;
    private final AtomicLong timesRateLimited;
    private final Runnable onTokenRejected;

    BotApi(String token, URI apiUrl, Proxies proxies, AtomicLong timesRateLimited, Runnable onTokenRejected) {
        this.token = token;
        this.timesRateLimited = timesRateLimited;
        this.onTokenRejected = onTokenRejected;
        for (Lane lane : Lane.values()) {
            lanes.put(lane, new Callers("telegram-call", lane.width));
        }
        base = HttpUrl.get(apiUrl.toString())
                .newBuilder()
                .addPathSegment("bot" + token)
                .build();
        client = proxies.clientFor(apiUrl.toString())
                // Naming the one kind of connection spares a plain-HTTP server the loading of every root certificate.
                .connectionSpecs(List.of(base.isHttps() ? ConnectionSpec.MODERN_TLS : ConnectionSpec.CLEARTEXT))
                // With HTTP/2 all chats would share one connection, and stall with it.
                .protocols(List.of(Protocol.HTTP_1_1))
                .connectionPool(connections)
                .followRedirects(false)
                // Each call has one limit for the whole of it instead.
                .readTimeout(Duration.ZERO)
                .writeTimeout(Duration.ZERO)
                .build();
    }

    /** Makes a call and reads its result. The future completes normally; cancelling it hangs up. */
    CompletableFuture<Reply> ask(Lane lane, PartialBotApiMethod<?> method, Duration limit) {
        return call(lane, method, limit, true);
    }

    /** Makes a call whose result is of no interest, and spares the work of parsing it. */
    CompletableFuture<Reply> tell(Lane lane, PartialBotApiMethod<?> method, Duration limit) {
        return call(lane, method, limit, false);
    }

    /** Makes a call and waits for it. An interrupt hangs up. */
    Reply await(PartialBotApiMethod<?> method, Duration limit) throws InterruptedException {
        CompletableFuture<Reply> reply = ask(Lane.UPKEEP, method, limit);
        try {
            return reply.get();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } finally {
            reply.cancel(false);
        }
    }

    /** The JSON in these bytes, or a missing node if they hold something else. */
    JsonNode parse(byte[] bytes) {
        try {
            return json.readTree(bytes);
        } catch (IOException e) {
            return MissingNode.getInstance();
        }
    }

    private CompletableFuture<Reply> call(Lane lane, PartialBotApiMethod<?> method, Duration limit, boolean read) {
        Callers callers = requireNonNull(lanes.get(lane));
        if (callers.waiting() >= LONGEST_QUEUE) {
            return CompletableFuture.completedFuture(Reply.lost("too many calls are waiting"));
        }
        Call call;
        try {
            call = client.newCall(requestFor(method));
        } catch (TelegramApiValidationException | IOException e) {
            return CompletableFuture.completedFuture(
                    new Reply(400, "malformed " + method.getMethod(), MissingNode.getInstance()));
        }
        call.timeout().timeout(limit.toMillis(), TimeUnit.MILLISECONDS);
        Pending pending = new Pending(call, read);
        try {
            callers.execute(pending);
        } catch (RejectedExecutionException closed) {
            pending.fail(closed);
        }
        return pending;
    }

    private Request requestFor(PartialBotApiMethod<?> method) throws TelegramApiValidationException, IOException {
        method.validate();
        return new Request.Builder()
                .url(urls.computeIfAbsent(
                        method.getMethod(),
                        name -> base.newBuilder().addPathSegment(name).build()))
                .post(RequestBody.create(json.writeValueAsBytes(method), JSON))
                .build();
    }

    private Reply replyIn(Response response, boolean read) throws IOException {
        byte[] bytes = response.body().bytes();
        // A proxy's page of excuses may come with any status, 200 included.
        if (!read && response.code() == 200 && bytes.length > 0 && bytes[0] == '{') {
            return Reply.DONE;
        }
        JsonNode body = parse(bytes);
        if (body.path("ok").asBoolean()) {
            return new Reply(200, "", body);
        }
        int status = body.path("error_code").asInt(response.code() == 429 ? 429 : 0);
        if (status == 0) {
            return Reply.lost("HTTP " + response.code() + " with no Bot API reply in it");
        }
        String description = body.path("description").asText("").replace(token, "<token>");
        String problem = (status + " " + description).replaceAll("\\p{Cc}", " ");
        Reply reply = new Reply(status, problem.substring(0, Math.min(problem.length(), LONGEST_PROBLEM)), body);
        if (reply.isRateLimited()) {
            timesRateLimited.incrementAndGet();
        } else if (reply.rejectsToken()) {
            onTokenRejected.run();
        }
        return reply;
    }

    @Override
    public void close() {
        for (Callers callers : lanes.values()) {
            callers.shutdownNow().forEach(unstarted -> ((Pending) unstarted).complete(Reply.lost("closed")));
        }
        client.dispatcher().cancelAll();
        connections.evictAll();
    }

    private final class Pending extends CompletableFuture<Reply> implements Runnable {
        private final long queuedAt = System.nanoTime();
        private final Call call;
        private final boolean read;

        Pending(Call call, boolean read) {
            this.call = call;
            this.read = read;
        }

        @Override
        public void run() {
            // A call's time limit starts only when it leaves the queue, so the queue needs one of its own.
            if (System.nanoTime() - queuedAt > LONGEST_WAIT_IN_QUEUE.toNanos()) {
                fail(new InterruptedIOException());
                return;
            }
            try (Response response = call.execute()) {
                complete(replyIn(response, read));
            } catch (IOException | RuntimeException e) {
                fail(e);
            }
        }

        /** Only the kind of failure is kept: its message may quote the URL, and the token with it. */
        private void fail(Exception e) {
            complete(Reply.lost(
                    e instanceof InterruptedIOException
                            ? "no reply in time"
                            : "network error: " + e.getClass().getSimpleName()));
        }

        @Override
        public boolean cancel(boolean mayInterruptIfRunning) {
            if (!isDone()) {
                call.cancel();
            }
            return super.cancel(mayInterruptIfRunning);
        }
    }
}
