package laststick.telegram;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.IOException;
import java.security.MessageDigest;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import laststick.http.WebRequest;
import laststick.http.WebServer;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.methods.updates.GetWebhookInfo;
import org.telegram.telegrambots.meta.api.methods.updates.SetWebhook;
import org.telegram.telegrambots.meta.api.objects.WebhookInfo;

/** Takes the updates that Telegram posts. It repeats one until it gets a 200, so that is given only after the commit. */
final class WebhookReceiver implements UpdateSource {
    private static final String SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token";
    private static final int CONNECTIONS = 100;
    private static final int COMMIT_SECONDS = 30;

    private final TelegramAdapter.Webhook webhook;
    private final BotApi api;
    private final UpdateTranslator translator;
    private final ConnectionHealth health;
    private final Timing timing;

    private @Nullable WebServer server;
    private long latestError;
    /** Our address as Telegram gives it back, which need not be how we spelled it. */
    private volatile @Nullable String ownUrl;

    private volatile boolean heardFromTelegram;
    private volatile boolean closing;

    WebhookReceiver(
            TelegramAdapter.Webhook webhook,
            BotApi api,
            UpdateTranslator translator,
            ConnectionHealth health,
            Timing timing) {
        this.webhook = webhook;
        this.api = api;
        this.translator = translator;
        this.health = health;
        this.timing = timing;
    }

    @Override
    public ApiResult<?> subscribe() throws InterruptedException {
        try {
            if (server == null) {
                server = WebServer.start(
                        "telegram-webhook",
                        webhook.listen(),
                        request -> statusFor(request).thenApply(WebServer.Response::of));
            }
        } catch (IOException e) {
            return ApiResult.failed(
                    0,
                    "cannot listen for the webhook on " + WebServer.hostAndPort(webhook.listen()) + ": "
                            + e.getMessage());
        }
        SetWebhook set = SetWebhook.builder()
                .url(webhook.publicUrl().toString())
                .secretToken(webhook.secret())
                .maxConnections(CONNECTIONS)
                .allowedUpdates(UpdateTranslator.KINDS)
                .build();
        return api.await(set, Void.class, timing.cardCall());
    }

    @Override
    public boolean isSubscribed(WebhookInfo info) {
        String own = ownUrl;
        return own == null || own.equals(info.getUrl());
    }

    /** Silence may be a quiet hour or a broken proxy, and only Telegram knows which. */
    @Override
    public ApiResult<?> receive() throws InterruptedException {
        ApiResult<WebhookInfo> info = api.await(new GetWebhookInfo(), WebhookInfo.class, timing.quickCall());
        ApiResult<?> result = info.isOk() ? check(info.get()) : info;
        if (result.isOk()) {
            health.succeeded();
            Thread.sleep(timing.poll().toMillis());
        }
        return result;
    }

    private ApiResult<?> check(WebhookInfo info) throws InterruptedException {
        if (requireNonNullElse(info.getUrl(), "").isEmpty()) {
            return subscribe();
        }
        ownUrl = requireNonNullElse(ownUrl, info.getUrl());
        if (!isSubscribed(info)) {
            return ApiResult.failed(409, "another webhook is set");
        }
        boolean heard = heardFromTelegram;
        heardFromTelegram = false;
        long error = requireNonNullElse(info.getLastErrorDate(), 0);
        // The first error seen may be from before this start. Once down, it takes a delivery to be up again.
        boolean failing = (latestError != 0 && error > latestError) || !health.isUp();
        latestError = Math.max(error, 1);
        return failing && !heard && error != 0 && requireNonNullElse(info.getPendingUpdatesCount(), 0) > 0
                ? ApiResult.failed(0, "it cannot deliver to the webhook: " + info.getLastErrorMessage())
                : ApiResult.ok(info);
    }

    /** Any path will do, since a proxy may rewrite it. The secret is the guard, and no body is read without it. */
    private CompletionStage<Integer> statusFor(WebRequest request) {
        if (!MessageDigest.isEqual(
                request.header(SECRET_HEADER).getBytes(UTF_8), webhook.secret().getBytes(UTF_8))) {
            return completedFuture(403);
        }
        return request.method().equals("POST") ? request.body().thenCompose(this::handIn) : completedFuture(405);
    }

    private CompletionStage<Integer> handIn(byte[] body) {
        IncomingUpdate update;
        try {
            update = ApiJson.MAPPER.readValue(body, IncomingUpdate.class);
        } catch (IOException notJson) {
            return completedFuture(400);
        }
        if (!update.hasId()) {
            return completedFuture(400);
        }
        heardFromTelegram = true;
        return closing
                ? completedFuture(503)
                : translator
                        .handIn(update)
                        .handle((committed, failure) -> failure == null ? 200 : 503)
                        .completeOnTimeout(503, COMMIT_SECONDS, TimeUnit.SECONDS);
    }

    /** The webhook stays set, so that Telegram keeps what arrives until the next start. */
    @Override
    public void close() {
        closing = true;
        if (server != null) {
            server.close();
        }
    }
}
