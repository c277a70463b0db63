package laststick.discord;

import io.github.bucket4j.Bucket;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.requests.RestRateLimiter;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.ConnectionPool;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The HTTP client under JDA. It keeps to the global rate limit, which JDA only learns of by breaking it, and notices bans. */
final class HttpTransport {
    static final Duration CALL_TIMEOUT = Duration.ofSeconds(8);
    static final MediaType JSON = MediaType.get("application/json; charset=utf-8");

    private static final Logger LOG = LoggerFactory.getLogger(HttpTransport.class);
    // All calls share one HTTP/2 connection, which no timeout of a call evicts. Only a missed ping does.
    private static final Duration PING_INTERVAL = Duration.ofSeconds(2);
    private static final int UNSTATED_WAIT_SECONDS = 60;

    final HttpUrl base;
    final OkHttpClient client;
    /** Shared with JDA's rate limiters, so that their queues wait out a ban too. */
    final RestRateLimiter.GlobalRateLimit limits = RestRateLimiter.GlobalRateLimit.create();

    private final String token;
    private final LongAdder rateLimited;
    // Discord allows 50 in any second. These make 45, which leaves room for calls that bunch up on the way.
    private final Bucket global = Bucket.builder()
            .withNanosecondPrecision()
            .addLimit(limit -> limit.capacity(5).refillGreedy(40, Duration.ofSeconds(1)))
            .build();

    HttpTransport(String token, URI apiUrl, OkHttpClient.Builder builder, LongAdder rateLimited) {
        this.token = token;
        this.base = HttpUrl.get(apiUrl.toString().replaceFirst("/*$", "/"));
        this.rateLimited = rateLimited;
        this.client = builder.connectionPool(new ConnectionPool(CallPools.MOST_CALLS, 50, TimeUnit.SECONDS))
                .pingInterval(PING_INTERVAL)
                // One limit on the whole call stands in for a timer around every read and write.
                .callTimeout(CALL_TIMEOUT)
                .readTimeout(Duration.ZERO)
                .writeTimeout(Duration.ZERO)
                // A redirected post would become a GET, and pass for a success.
                .followRedirects(false)
                .addInterceptor(this::paced)
                .build();
    }

    /** Blocks. It is for what JDA cannot send: a call before its login, or a callback that may have to be repeated. */
    ApiResult call(Route.CompiledRoute route, byte @Nullable [] json) {
        if (isBanned()) {
            return ApiResult.lost("this address is banned for now");
        }
        Request request = new Request.Builder()
                .url(route.toHttpUrl(base))
                .method(route.getMethod().name(), json == null ? null : RequestBody.create(json, JSON))
                .header("Authorization", "Bot " + token)
                .header("User-Agent", RestConfig.USER_AGENT)
                .build();
        try (Response response = client.newCall(request).execute()) {
            return ApiResult.of(
                    response.code(), () -> DataObject.fromJson(response.body().byteStream()));
        } catch (IOException e) {
            return ApiResult.lost(e);
        }
    }

    /** Waits here, at the wire: calls paced any earlier could bunch up again behind their channels' limits. */
    private Response paced(Interceptor.Chain chain) throws IOException {
        String resource = chain.request().url().pathSegments().get(base.pathSize() - 1);
        if (!resource.equals("interactions") && !resource.equals("webhooks")) {
            global.asBlocking().consumeUninterruptibly(1);
        }
        Response response = chain.proceed(chain.request());
        if (response.code() != ApiResult.TOO_MANY_REQUESTS) {
            return response;
        }
        rateLimited.increment();
        // Only Cloudflare's refusals lack this header, and calling on would prolong its ban.
        return response.header("Via") == null ? banned(response) : response;
    }

    private synchronized Response banned(Response refusal) {
        String stated = Objects.requireNonNullElse(refusal.header("Retry-After"), "");
        int seconds = stated.matches("\\d{1,6}") ? Integer.parseInt(stated) : UNSTATED_WAIT_SECONDS;
        if (!isBanned()) {
            LOG.warn("Cloudflare has banned this address from Discord (HTTP 429). No call is made for {} s.", seconds);
        }
        limits.setCloudflare(System.currentTimeMillis() + seconds * 1000L);
        // JDA reads the header again, and takes a missing one for no wait at all.
        return refusal.newBuilder()
                .header("Retry-After", Integer.toString(seconds))
                .build();
    }

    boolean isBanned() {
        return limits.getCloudflare() > System.currentTimeMillis();
    }

    void close() {
        client.dispatcher().cancelAll();
        client.connectionPool().evictAll();
    }
}
