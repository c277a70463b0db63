package laststick.discord;

import io.github.bucket4j.Bucket;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import laststick.http.Proxies;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.ConnectionPool;
import okhttp3.ConnectionSpec;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/** The HTTP client under JDA. It keeps to Discord's global rate limit, which JDA only learns of by breaking it. */
final class Http {
    static final Duration CALL_TIMEOUT = Duration.ofSeconds(8);

    // Discord allows 50 in any second. These make 45, which leaves room for calls that bunch up on the way.
    private static final int BURST = 5;
    private static final int PER_SECOND = 40;

    private final String token;
    private final HttpUrl base;
    private final LongAdder rateLimited;
    private final OkHttpClient client;
    private final Bucket global = Bucket.builder()
            .withNanosecondPrecision()
            .addLimit(limit -> limit.capacity(BURST).refillGreedy(PER_SECOND, Duration.ofSeconds(1)))
            .build();

    Http(String token, URI apiUrl, Proxies proxies, LongAdder rateLimited) {
        this.token = token;
        this.base = HttpUrl.get(apiUrl.toString().replaceFirst("/*$", "/"));
        this.rateLimited = rateLimited;
        int connections = Threads.CALLBACKS + Threads.TOKEN_CALLS + Threads.BOT_CALLS;
        OkHttpClient.Builder builder = proxies.clientFor(apiUrl.toString())
                .connectionPool(new ConnectionPool(connections, 50, TimeUnit.SECONDS))
                // One limit on the whole call stands in for a timer around every read and write.
                .callTimeout(CALL_TIMEOUT)
                .readTimeout(Duration.ZERO)
                .writeTimeout(Duration.ZERO)
                .addInterceptor(this::paced);
        if (!base.isHttps()) {
            // A plain proxy needs no trust store, whose loading is a large part of start-up.
            builder.connectionSpecs(List.of(ConnectionSpec.CLEARTEXT));
        }
        this.client = builder.build();
    }

    OkHttpClient client() {
        return client;
    }

    String baseUrl() {
        return base.toString();
    }

    /** Blocks. It is for what must be known before there is a JDA to ask through. */
    Answer get(String path) {
        Request request = new Request.Builder()
                .url(base + path)
                .header("Authorization", "Bot " + token)
                .header("User-Agent", RestConfig.USER_AGENT)
                .build();
        try (Response response = client.newCall(request).execute()) {
            return Answer.of(
                    response.code(), () -> DataObject.fromJson(response.body().byteStream()));
        } catch (IOException e) {
            return Answer.lost(e);
        }
    }

    /** Waits here, at the wire: calls paced any earlier could bunch up again behind their channels' limits. */
    private Response paced(Interceptor.Chain chain) throws IOException {
        String resource = chain.request().url().pathSegments().get(base.pathSize() - 1);
        if (!resource.equals("interactions") && !resource.equals("webhooks")) {
            try {
                global.asBlocking().consume(1);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("closing");
            }
        }
        Response response = chain.proceed(chain.request());
        if (response.code() == Answer.TOO_MANY_REQUESTS) {
            rateLimited.increment();
        }
        return response;
    }

    void close() {
        client.dispatcher().cancelAll();
        client.connectionPool().evictAll();
    }
}
