package laststick.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Serves {@code /healthz}, {@code /readyz} and {@code /metrics}. None of them waits for the database or a platform. */
final class StatusServer implements AutoCloseable {
    private final HttpServer server;
    private final ExecutorService workers =
            new ThreadPoolExecutor(4, 4, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(64));
    private final Supplier<Serve.@Nullable Running> running;
    private final CompletableFuture<Metrics> metrics;

    /** @param running gives null while the process is starting, standing by or stopping */
    StatusServer(InetSocketAddress address, Supplier<Serve.@Nullable Running> running) {
        this.running = running;
        // Seconds for a request to arrive. Without it, a few silent callers would hold every worker for good.
        System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "10");
        // The JDK reads these when its first server starts, so this one is set here on the webhook's behalf.
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        try {
            server = HttpServer.create(new InetSocketAddress(address.getHostString(), address.getPort()), 0);
        } catch (IOException e) {
            throw new Mistake(Setting.LAST_STICK_HTTP + " names " + address.getHostString() + ":" + address.getPort()
                    + ", where this process cannot listen (" + e.getMessage() + "). Choose another address.");
        }
        metrics = CompletableFuture.supplyAsync(() -> new Metrics(running), workers);
        server.setExecutor(workers);
        server.createContext("/", this::answer);
        server.start();
    }

    void recordPressToCard(Duration time) {
        metrics.join().recordPressToCard(time);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            if (!exchange.getRequestMethod().matches("GET|HEAD")) {
                exchange.getResponseHeaders().set("Allow", "GET, HEAD");
                send(exchange, 405, "Use GET.\n");
                return;
            }
            switch (exchange.getRequestURI().getPath()) {
                case "/healthz" -> send(exchange, 200, "ok\n");
                case "/readyz" -> sendReadiness(exchange);
                case "/metrics" -> send(exchange, 200, metrics.join().scrape());
                default -> send(exchange, 404, "There are /healthz, /readyz and /metrics.\n");
            }
        }
    }

    private void sendReadiness(HttpExchange exchange) throws IOException {
        Serve.Running now = running.get();
        if (now == null) {
            send(exchange, 503, "not active\n");
            return;
        }
        Map<String, Boolean> parts = new LinkedHashMap<>();
        parts.put("database", now.core().vitals().databaseUp());
        now.adapters().forEach(adapter -> parts.put(adapter.name(), adapter.ready()));
        StringBuilder body = new StringBuilder();
        parts.forEach((part, up) -> body.append(part).append(up ? " up\n" : " down\n"));
        send(exchange, parts.containsValue(false) ? 503 : 200, body.toString());
    }

    private static void send(HttpExchange exchange, int status, String text) throws IOException {
        byte[] body = text.getBytes(UTF_8);
        boolean headOnly = exchange.getRequestMethod().equals("HEAD");
        // The version is that of Prometheus's text format, and means nothing to other callers.
        exchange.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
        exchange.sendResponseHeaders(status, headOnly ? -1 : body.length);
        if (!headOnly) {
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        workers.shutdownNow();
    }
}
