package laststick.telegram;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import laststick.base.Threads;
import laststick.http.Proxies;
import laststick.platform.Text;
import okhttp3.Call;
import okhttp3.ConnectionPool;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.MultipartBody;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.telegram.telegrambots.meta.api.methods.SetMyProfilePhoto;
import org.telegram.telegrambots.meta.api.methods.botapimethods.PartialBotApiMethod;
import org.telegram.telegrambots.meta.api.objects.ApiResponse;
import org.telegram.telegrambots.meta.api.objects.ResponseParameters;
import org.telegram.telegrambots.meta.api.objects.photo.input.InputProfilePhotoStatic;
import org.telegram.telegrambots.meta.exceptions.TelegramApiValidationException;

/**
 * Sends the library's method objects over HTTP. Its own client is passed over because it hides the HTTP status, cannot
 * cancel a call, fails a whole batch for one odd update, and builds a full message from every edit's reply.
 */
final class BotApi implements AutoCloseable {
    /** Each kind of call has threads of its own, so that hanging edits hold up neither answers nor polls. */
    enum Pool {
        // Together far below the thousand calls in flight at which Telegram shuts a bot out for a minute.
        CARDS(192),
        ANSWERS(96),
        ADMIN_CHECKS(32),
        CONNECTION(4);

        private final int threads;

        Pool(int threads) {
            this.threads = threads;
        }
    }

    private static final MediaType JSON = MediaType.get("application/json");
    /** An error may quote a piece of the card. */
    private static final Pattern QUOTED = Pattern.compile("\".*\"|(?<= )'.*'|\\p{Cc}", Pattern.DOTALL);

    private static final int LONGEST_QUEUE = 10_000;
    private static final Duration LONGEST_WAIT_IN_QUEUE = Duration.ofSeconds(5);
    private static final int LONGEST_PROBLEM = 200;

    private final ConnectionPool connections = new ConnectionPool(256, 50, TimeUnit.SECONDS);
    private final Map<Pool, ThreadPoolExecutor> pools = new EnumMap<>(Pool.class);
    private final OkHttpClient client;
    private final HttpUrl base;
    private final String token;
    private final AtomicLong timesRateLimited;
    private volatile boolean closed;

    BotApi(String token, URI apiUrl, Proxies proxies, AtomicLong timesRateLimited) {
        this.token = token;
        this.timesRateLimited = timesRateLimited;
        for (Pool pool : Pool.values()) {
            pools.put(pool, Threads.pool("telegram-call", pool.threads));
        }
        base = HttpUrl.get(apiUrl.toString())
                .newBuilder()
                .addPathSegment("bot" + token)
                .build();
        client = proxies.clientFor(apiUrl.toString())
                // With HTTP/2 all chats would share one connection, and stall with it.
                .protocols(List.of(Protocol.HTTP_1_1))
                .connectionPool(connections)
                .followRedirects(false)
                // Each call has one limit for the whole of it instead.
                .readTimeout(Duration.ZERO)
                .writeTimeout(Duration.ZERO)
                .build();
    }

    /**
     * Makes a call. The future completes normally; cancelling it hangs up.
     *
     * @param type of the result; {@code Void} skips it
     */
    <T> CompletableFuture<ApiResult<T>> call(Pool pool, PartialBotApiMethod<?> method, Class<T> type, Duration limit) {
        ThreadPoolExecutor threads = requireNonNull(pools.get(pool));
        if (threads.getQueue().size() >= LONGEST_QUEUE) {
            return completedFuture(ApiResult.failed(0, "too many calls are waiting"));
        }
        try {
            PendingCall<T> pending = new PendingCall<>(client.newCall(requestFor(method)), type);
            pending.call.timeout().timeout(limit.toMillis(), TimeUnit.MILLISECONDS);
            threads.execute(pending);
            return pending;
        } catch (TelegramApiValidationException | IOException e) {
            return completedFuture(ApiResult.failed(400, "400 malformed " + method.getMethod()));
        } catch (RejectedExecutionException e) {
            return completedFuture(ApiResult.failed(0, "closed"));
        }
    }

    /** Makes a call and waits for it. An interrupt hangs up. */
    <T> ApiResult<T> await(PartialBotApiMethod<?> method, Class<T> type, Duration limit) throws InterruptedException {
        CompletableFuture<ApiResult<T>> result = call(Pool.CONNECTION, method, type, limit);
        try {
            return result.get();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } finally {
            result.cancel(false);
        }
    }

    private Request requestFor(PartialBotApiMethod<?> method) throws TelegramApiValidationException, IOException {
        method.validate();
        HttpUrl url = base.newBuilder().addPathSegment(method.getMethod()).build();
        RequestBody body =
                method instanceof SetMyProfilePhoto set && set.getPhoto() instanceof InputProfilePhotoStatic photo
                        ? upload(photo)
                        : RequestBody.create(ApiJson.MAPPER.writeValueAsBytes(method), JSON);
        return new Request.Builder().url(url).post(body).build();
    }

    private static RequestBody upload(InputProfilePhotoStatic photo) throws IOException {
        String name = photo.getPhoto().getMediaName();
        try (InputStream file = photo.getPhoto().getNewMediaStream()) {
            return new MultipartBody.Builder()
                    .setType(MultipartBody.FORM)
                    .addFormDataPart("photo", ApiJson.MAPPER.writeValueAsString(photo))
                    .addFormDataPart(name, name, RequestBody.create(file.readAllBytes(), MediaType.get("image/jpeg")))
                    .build();
        }
    }

    /** A proxy's page may come with any status, 200 included, so only the body can say that a call succeeded. */
    private <T> ApiResult<T> read(int httpStatus, byte[] bytes, Class<T> type) {
        ApiResponse<T> body = parse(bytes, type);
        if (Boolean.TRUE.equals(body.getOk()) && (type == Void.class || body.getResult() != null)) {
            return ApiResult.ok(body.getResult());
        }
        int status = requireNonNullElse(body.getErrorCode(), httpStatus == 429 ? 429 : 0);
        if (httpStatus == 407) {
            return ApiResult.failed(0, "407: the proxy wants another user or password");
        } else if (status < 400) {
            return ApiResult.failed(0, "HTTP " + httpStatus + " with no Bot API reply in it");
        }
        if (status == 429) {
            timesRateLimited.incrementAndGet();
        }
        String reason = withoutToken(requireNonNullElse(body.getErrorDescription(), ""));
        ResponseParameters hints = requireNonNullElse(body.getParameters(), new ResponseParameters());
        return new ApiResult<>(
                status,
                Text.shorten(status + " " + QUOTED.matcher(reason).replaceAll("…"), LONGEST_PROBLEM),
                null,
                Duration.ofSeconds(Math.max(1, requireNonNullElse(hints.getRetryAfter(), 1))),
                hints.getMigrateToChatId());
    }

    /** An error may quote the URL. The part of the token after its colon is the same however that is spelled. */
    private String withoutToken(String error) {
        return error.replace(token.substring(token.indexOf(':') + 1), "<token>");
    }

    /** Anything but a reply of the Bot API reads as an empty one. */
    private static <T> ApiResponse<T> parse(byte[] bytes, Class<T> type) {
        try {
            ApiResponse<T> body = ApiJson.MAPPER.readValue(
                    bytes, ApiJson.MAPPER.getTypeFactory().constructParametricType(ApiResponse.class, type));
            return requireNonNullElse(body, new ApiResponse<>());
        } catch (IOException e) {
            return new ApiResponse<>();
        }
    }

    @Override
    public void close() {
        closed = true;
        pools.values().forEach(ThreadPoolExecutor::shutdown);
        client.dispatcher().cancelAll();
        connections.evictAll();
    }

    private final class PendingCall<T> extends CompletableFuture<ApiResult<T>> implements Runnable {
        private final long queuedAt = System.nanoTime();
        private final Call call;
        private final Class<T> type;

        PendingCall(Call call, Class<T> type) {
            this.call = call;
            this.type = type;
        }

        @Override
        public void run() {
            // A call's time limit starts only when it leaves the queue, so the queue needs one of its own.
            boolean late = closed || System.nanoTime() - queuedAt > LONGEST_WAIT_IN_QUEUE.toNanos();
            complete(late ? ApiResult.failed(0, "not sent in time") : execute());
        }

        private ApiResult<T> execute() {
            try (Response response = call.execute()) {
                return read(response.code(), response.body().bytes(), type);
            } catch (InterruptedIOException e) {
                // What killed one connection in silence has probably killed the idle ones, and each would cost a call.
                connections.evictAll();
                return ApiResult.failed(0, "no reply in time");
            } catch (IOException | RuntimeException e) {
                return ApiResult.failed(0, "network error: " + withoutToken(e.toString()));
            }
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
