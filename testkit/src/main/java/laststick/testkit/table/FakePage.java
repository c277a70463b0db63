package laststick.testkit.table;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One open page of the table, without a browser. Any thread may use it, and whatever it waits for fails in 30 seconds. */
public final class FakePage implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().executor(Runnable::run).build();
    private static final int PATIENCE_SECONDS = 30;

    private record Wait(Predicate<JsonNode> wanted, CompletableFuture<JsonNode> found) {}

    private final Queue<Wait> waits = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<String> closed = new CompletableFuture<>();
    private CompletableFuture<WebSocket> lastSent;
    private volatile JsonNode shown = MissingNode.getInstance();
    private volatile String denial = "";

    /**
     * Connects, and says nothing yet.
     *
     * @param origin the web site that the page claims to come from
     */
    public FakePage(int port, String origin) {
        lastSent = HTTP.newWebSocketBuilder()
                .header("Origin", origin)
                .buildAsync(URI.create("ws://127.0.0.1:" + port + "/socket"), new Reader());
        lastSent.join();
    }

    public FakePage(int port) {
        this(port, "http://127.0.0.1:" + port);
    }

    /**
     * Signs in, and waits for a scene, the home screen or a denial.
     *
     * @param fields names and values for the hello, in turn
     */
    public FakePage hello(String... fields) {
        CompletableFuture<JsonNode> first =
                next(message -> message.path("type").asText().matches("home|game|denied"));
        ObjectNode hello = JSON.createObjectNode().put("type", "hello");
        for (int i = 0; i < fields.length; i += 2) {
            hello.put(fields[i], fields[i + 1]);
        }
        send(hello.toString());
        first.join();
        return this;
    }

    /** The latest scene or home screen. */
    public JsonNode shown() {
        return shown;
    }

    /** Completes when the server has closed the socket, with the reason that it gave, or else an empty one. */
    public CompletableFuture<String> closed() {
        return closed.copy().orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    /** Completes with the next message that passes the test. */
    public CompletableFuture<JsonNode> next(Predicate<JsonNode> wanted) {
        Wait wait = new Wait(wanted, new CompletableFuture<>());
        waits.add(wait);
        return wait.found.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    /** A request with a fresh id, to fill in and {@link #ask}. */
    public static ObjectNode request(String type) {
        return JSON.createObjectNode()
                .put("type", type)
                .put("id", UUID.randomUUID().toString().replace("-", ""));
    }

    /** An action on the latest scene, for the seat that is to act if the page has both. */
    public ObjectNode action(String action) {
        JsonNode scene = shown;
        JsonNode seats = scene.path("own");
        return request("act")
                .put("match", scene.path("id").asText())
                .put("step", scene.path("step").asInt())
                .put("seat", (seats.size() == 2 ? scene.at("/turn/mover") : seats.path(0)).asInt())
                .put("action", action);
    }

    /** A take on the latest scene, where row A is 0. */
    public ObjectNode take(int row, int count) {
        return action("take").put("row", row).put("count", count);
    }

    /** Completes with the request's answer. */
    public CompletableFuture<JsonNode> ask(ObjectNode request) {
        CompletableFuture<JsonNode> answer = next(message -> request.path("id").equals(message.path("id")));
        send(request.toString());
        return answer;
    }

    /** Sends any text, after all earlier ones. */
    public synchronized void send(String text) {
        lastSent = lastSent.thenCompose(socket -> socket.sendText(text, true));
    }

    /** The sticks left in each row of the scene's latest board. */
    public List<Integer> rows() {
        JsonNode boards = shown.path("boards");
        JsonNode board = boards.path(boards.size() - 1);
        List<Integer> rows = new ArrayList<>();
        board.path("rows").forEach(count -> rows.add(count.asInt()));
        for (JsonNode move : board.path("moves")) {
            int row = move.path("row").asInt();
            rows.set(row, rows.get(row) - move.path("count").asInt());
        }
        return rows;
    }

    @Override
    public synchronized void close() {
        lastSent = lastSent.thenCompose(socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, ""));
    }

    private final class Reader implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                read(text.toString());
                text.setLength(0);
            }
            socket.request(1);
            return null;
        }

        private void read(String json) {
            JsonNode message;
            try {
                message = JSON.readTree(json);
            } catch (JsonProcessingException e) {
                throw new UncheckedIOException(e);
            }
            switch (message.path("type").asText()) {
                case "home" -> shown = message;
                case "game" -> shown = message.path("scene");
                case "denied" -> denial = message.path("text").asText();
                default -> {}
            }
            List<Wait> met =
                    waits.stream().filter(wait -> wait.wanted.test(message)).toList();
            waits.removeAll(met);
            met.forEach(wait -> wait.found.complete(message));
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            closed.complete(denial);
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable failure) {
            closed.complete(denial);
        }
    }
}
