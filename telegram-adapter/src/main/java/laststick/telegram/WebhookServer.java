package laststick.telegram;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.methods.updates.GetWebhookInfo;
import org.telegram.telegrambots.meta.api.methods.updates.SetWebhook;

/** Takes the updates that Telegram posts. It repeats one until it gets a 200, so that is given only after the commit. */
final class WebhookServer implements Receiver {
    private static final String SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token";
    private static final int CONNECTIONS = 100;
    private static final int LARGEST_BODY = 1 << 20;
    private static final int COMMIT_SECONDS = 30;

    private final TelegramAdapter.Webhook webhook;
    private final BotApi api;
    private final Updates updates;
    private final Health health;
    private final Timing timing;
    // A thread for each of Telegram's connections, and some to turn strangers away.
    private final ThreadPoolExecutor threads = new ThreadPoolExecutor(
            CONNECTIONS + 8,
            CONNECTIONS + 8,
            30,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(CONNECTIONS),
            Daemons.named("telegram-webhook"));

    private @Nullable HttpServer server;
    private long latestError;
    private volatile boolean heardFromTelegram;
    private volatile boolean closing;

    WebhookServer(TelegramAdapter.Webhook webhook, BotApi api, Updates updates, Health health, Timing timing) {
        this.webhook = webhook;
        this.api = api;
        this.updates = updates;
        this.health = health;
        this.timing = timing;
        threads.allowCoreThreadTimeOut(true);
    }

    @Override
    public Reply subscribe() throws InterruptedException {
        try {
            listen();
        } catch (IOException e) {
            return Reply.lost("cannot listen for the webhook on " + webhook.listen() + ": " + e.getMessage());
        }
        SetWebhook set = SetWebhook.builder()
                .url(webhook.publicUrl().toString())
                .secretToken(webhook.secret())
                .maxConnections(CONNECTIONS)
                .allowedUpdates(Updates.KINDS)
                .build();
        return api.await(set, timing.cardCall());
    }

    private void listen() throws IOException {
        if (server == null) {
            // The JDK reads these once. Without them a response can wait 40 ms, and a stalled request holds a thread.
            System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
            System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "10");
            HttpServer bound = HttpServer.create(webhook.listen(), CONNECTIONS);
            // Any path will do, since a proxy may rewrite it. The secret is the guard.
            bound.createContext("/", this::serve);
            bound.setExecutor(threads);
            bound.start();
            server = bound;
        }
    }

    /** Silence may be a quiet hour or a broken proxy, and only Telegram knows which. */
    @Override
    public void receive() throws InterruptedException {
        while (!Thread.interrupted()) {
            Reply verdict = checkDelivery();
            if (verdict.isOk()) {
                health.succeeded();
                Thread.sleep(timing.poll().toMillis());
            } else {
                health.failed(verdict);
            }
        }
    }

    private Reply checkDelivery() throws InterruptedException {
        Reply reply = api.await(new GetWebhookInfo(), timing.quickCall());
        if (!reply.isOk()) {
            return reply;
        }
        JsonNode info = reply.result();
        if (info.path("url").asText("").isEmpty()) {
            return subscribe();
        }
        boolean heard = heardFromTelegram;
        heardFromTelegram = false;
        long error = info.path("last_error_date").asLong();
        // The first error seen may be from before this start. Once down, it takes a delivery to be up again.
        boolean failing = (latestError != 0 && error > latestError) || !health.isUp();
        latestError = Math.max(error, 1);
        if (failing && !heard && error != 0 && info.path("pending_update_count").asInt() > 0) {
            return Reply.lost("it cannot deliver to the webhook: "
                    + info.path("last_error_message").asText(""));
        }
        return reply;
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(statusFor(exchange), -1);
        }
    }

    private int statusFor(HttpExchange exchange) throws IOException {
        String secret = exchange.getRequestHeaders().getFirst(SECRET_HEADER);
        if (secret == null
                || !MessageDigest.isEqual(
                        secret.getBytes(UTF_8), webhook.secret().getBytes(UTF_8))) {
            return 403;
        }
        if (!exchange.getRequestMethod().equals("POST")) {
            return 405;
        }
        byte[] body = exchange.getRequestBody().readNBytes(LARGEST_BODY + 1);
        if (body.length > LARGEST_BODY) {
            return 413;
        }
        JsonNode update = api.parse(body);
        if (!update.path("update_id").isIntegralNumber()) {
            return 400;
        }
        heardFromTelegram = true;
        return !closing && commits(update) ? 200 : 503;
    }

    private boolean commits(JsonNode update) {
        try {
            updates.handIn(update).get(COMMIT_SECONDS, TimeUnit.SECONDS);
            return true;
        } catch (ExecutionException | TimeoutException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** The webhook stays set, so that Telegram keeps what arrives until the next start. */
    @Override
    public void close() {
        closing = true;
        if (server != null) {
            server.stop(threads.getActiveCount() == 0 ? 0 : 1);
        }
        threads.shutdownNow();
    }
}
