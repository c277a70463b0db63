package laststick.testkit.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import laststick.testkit.telegram.UpdateQueue.Update;
import org.jspecify.annotations.Nullable;

/** Posts updates to a webhook until it takes them. Telegram wants HTTPS; this calls only plain HTTP on loopback. */
final class WebhookCaller {
    /** Far shorter than Telegram's, which doubles up to a minute or two. */
    private static final Executor AFTER_A_PAUSE = CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS);

    private final UpdateQueue updates;
    private final Set<Long> busyLanes = new HashSet<>();
    private @Nullable Hook hook;
    private long lastErrorDate;
    private String lastError = "";

    private record Hook(URI url, String secret, int connections, HttpClient client) {}

    WebhookCaller(UpdateQueue updates) {
        this.updates = updates;
    }

    synchronized void set(JsonNode request) {
        String url = request.path("url").asText("");
        String secret = request.path("secret_token").asText("");
        if (!url.matches("http://127\\.0\\.0\\.1:\\d{1,5}(/[\\w/-]*)?")) {
            throw Refusal.mistake("bad webhook: only http://127.0.0.1 is called from here");
        }
        if (!secret.matches("[A-Za-z0-9_-]{0,256}")) {
            throw Refusal.mistake("secret token contains unallowed characters");
        }
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        hook = new Hook(URI.create(url), secret, request.path("max_connections").asInt(40), client);
        updates.allow(request.path("allowed_updates"));
        updates.endPoll(Refusal.of(409, "Conflict: terminated by setWebhook request"));
        updates.onArrival(this::pump);
        pump();
    }

    synchronized void delete() {
        hook = null;
    }

    synchronized boolean isSet() {
        return hook != null;
    }

    synchronized ObjectNode info() {
        ObjectNode info = Json.object()
                .put("url", hook == null ? "" : hook.url.toString())
                .put("has_custom_certificate", false)
                .put("pending_update_count", updates.unconfirmed().size());
        return lastErrorDate == 0
                ? info
                : info.put("last_error_date", lastErrorDate).put("last_error_message", lastError);
    }

    private synchronized void pump() {
        Hook to = hook;
        if (to == null) {
            return;
        }
        updates.takeRepeats().forEach(update -> post(to, update, false));
        for (Update update : updates.unconfirmed()) {
            if (busyLanes.size() < to.connections && busyLanes.add(update.lane())) {
                post(to, update, true);
            }
        }
    }

    private void post(Hook to, Update update, boolean holdsLane) {
        HttpRequest.Builder request = HttpRequest.newBuilder(to.url)
                .timeout(Duration.ofMinutes(1))
                .header("Content-Type", Json.TYPE)
                .POST(HttpRequest.BodyPublishers.ofString(updates.deliver(update)));
        if (!to.secret.isEmpty()) {
            request.header("X-Telegram-Bot-Api-Secret-Token", to.secret);
        }
        var unused = to.client
                .sendAsync(request.build(), HttpResponse.BodyHandlers.discarding())
                .handleAsync((response, failure) -> {
                    if (holdsLane) {
                        settle(update, response == null ? 0 : response.statusCode());
                    }
                    return update;
                });
    }

    private synchronized void settle(Update update, int status) {
        if (status / 100 == 2) {
            updates.confirm(update);
            release(update);
        } else {
            lastErrorDate = Json.now();
            lastError = status == 0 ? "Connection refused" : "Wrong response from the webhook: " + status;
            AFTER_A_PAUSE.execute(() -> release(update));
        }
    }

    private synchronized void release(Update update) {
        busyLanes.remove(update.lane());
        pump();
    }
}
