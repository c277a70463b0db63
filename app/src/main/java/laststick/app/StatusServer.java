package laststick.app;

import static java.util.concurrent.CompletableFuture.completedStage;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import laststick.base.Threads;
import laststick.http.WebRequest;
import laststick.http.WebServer;
import laststick.http.WebServer.Response;
import org.jspecify.annotations.Nullable;

/** Serves {@code /healthz}, {@code /readyz} and {@code /metrics}. None of them waits for the database or a platform. */
final class StatusServer implements AutoCloseable {
    // The version is that of Prometheus's text format, and means nothing to other callers.
    private static final Map<String, String> TEXT = Map.of("Content-Type", "text/plain; version=0.0.4; charset=utf-8");

    private final Supplier<ServeCommand.@Nullable Running> running;
    private final BooleanSupplier databaseDown;
    private final CompletableFuture<Metrics> metrics;
    private final WebServer server;

    /**
     * @param running gives null while the process is starting, standing by or stopping
     * @param databaseDown tells whether it stands by because the database is away
     */
    StatusServer(
            InetSocketAddress address, Supplier<ServeCommand.@Nullable Running> running, BooleanSupplier databaseDown) {
        this.running = running;
        this.databaseDown = databaseDown;
        metrics = CompletableFuture.supplyAsync(() -> new Metrics(running), Threads.fresh("status"));
        try {
            server = WebServer.start("status", address, this::answer);
        } catch (IOException e) {
            throw UsageException.cannotListen(Setting.LAST_STICK_HTTP, address, e);
        }
    }

    void recordPressToCard(Duration time) {
        metrics.join().recordPressToCard(time);
    }

    private CompletionStage<Response> answer(WebRequest request) {
        if (!request.method().matches("GET|HEAD")) {
            return completedStage(new Response(405, Map.of("Allow", "GET, HEAD"), "Use GET.\n"));
        }
        return switch (request.path()) {
            case "/healthz" -> completedStage(new Response(200, TEXT, "ok\n"));
            case "/readyz" -> completedStage(readiness());
            case "/metrics" -> metrics.thenApply(figures -> new Response(200, TEXT, figures.scrape()));
            default -> completedStage(new Response(404, TEXT, "There are /healthz, /readyz and /metrics.\n"));
        };
    }

    private Response readiness() {
        ServeCommand.Running now = running.get();
        if (now == null) {
            return new Response(
                    503, TEXT, databaseDown.getAsBoolean() ? "database down\nnot active\n" : "not active\n");
        }
        Map<String, Boolean> parts = new LinkedHashMap<>();
        parts.put("database", now.core().vitals().databaseUp());
        now.adapters().forEach(adapter -> parts.put(adapter.name(), adapter.ready()));
        StringBuilder body = new StringBuilder();
        parts.forEach((part, up) -> body.append(part).append(up ? " up\n" : " down\n"));
        return new Response(parts.containsValue(false) ? 503 : 200, TEXT, body.toString());
    }

    @Override
    public void close() {
        server.close();
    }
}
