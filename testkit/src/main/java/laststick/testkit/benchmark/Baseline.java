package laststick.testkit.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import okhttp3.ConnectionPool;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

/**
 * The do-nothing bot that Last Stick is compared with. It answers the mix with canned cards, through the libraries that
 * the adapters use, and it stores, retries and limits nothing. Every call has a thread and a connection at once.
 */
final class Baseline {
    private static final MediaType JSON = MediaType.get("application/json");
    static final ExecutorService THREADS = Executors.newCachedThreadPool();
    static final OkHttpClient HTTP = new OkHttpClient.Builder()
            .connectionPool(new ConnectionPool(Integer.MAX_VALUE, 1, TimeUnit.MINUTES))
            .readTimeout(Duration.ZERO)
            .writeTimeout(Duration.ZERO)
            .build();

    private Baseline() {}

    /** Connects to each platform whose token is set, to both at the same time. */
    public static void main(String[] arguments) throws Exception {
        Future<?> discord = THREADS.submit(() -> {
            if (System.getenv("DISCORD_BOT_TOKEN") != null) {
                DiscordBaseline.connect();
            }
            return null;
        });
        if (System.getenv("TELEGRAM_BOT_TOKEN") != null) {
            new TelegramBaseline().poll();
        }
        discord.get();
    }

    static byte[] post(Request.Builder request, byte[] json) {
        return call(request.post(RequestBody.create(json, JSON)));
    }

    static byte[] call(Request.Builder request) {
        try (Response response = HTTP.newCall(request.build()).execute()) {
            return response.body().bytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
