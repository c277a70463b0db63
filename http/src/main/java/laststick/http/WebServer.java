package laststick.http;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.channels.ServerSocketChannel;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import laststick.base.Threads;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.ScheduledExecutorScheduler;
import org.slf4j.LoggerFactory;

/** Serves HTTP on one address. No thread waits for a client, so a stalled one holds up nobody. */
public final class WebServer implements AutoCloseable {
    private static final int MOST_REQUESTS = 1_000;
    private static final int MOST_THREADS = 8;
    private static final int IDLE_MILLIS = 30_000;

    /** Answers requests. It has only a few threads, so it must not block one. A stage that fails gives a 500. */
    @FunctionalInterface
    public interface Handler {
        CompletionStage<Response> answer(WebRequest request);
    }

    /** An answer, with a body in UTF-8. */
    public record Response(int status, Map<String, String> headers, String body) {
        public static Response of(int status) {
            return new Response(status, Map.of(), "");
        }
    }

    private final ServerSocketChannel socket;
    private final CompletableFuture<Server> jetty;

    private WebServer(ServerSocketChannel socket, CompletableFuture<Server> jetty) {
        this.socket = socket;
        this.jetty = jetty;
    }

    /**
     * Returns once the address is taken. Jetty loads on another thread meanwhile, and early callers wait for it.
     *
     * @param name what its threads are called
     * @param address resolved here, if it is not yet
     */
    public static WebServer start(String name, InetSocketAddress address, Handler handler) throws IOException {
        return start(name, address, MOST_REQUESTS, server -> JettyHandler.of(handler));
    }

    /**
     * The same with a handler of Jetty's own, for WebSockets.
     *
     * @param mostKept how many connections it will {@link ClientConnection#keep} at once
     */
    public static WebServer start(
            String name,
            InetSocketAddress address,
            int mostKept,
            Function<Server, org.eclipse.jetty.server.Handler> handler)
            throws IOException {
        InetSocketAddress resolved = new InetSocketAddress(address.getHostString(), address.getPort());
        if (resolved.isUnresolved()) {
            throw new UnknownHostException("no such host");
        }
        ServerSocketChannel socket = ServerSocketChannel.open();
        try {
            socket.bind(resolved, EvictingConnector.MOST_EVICTABLE);
        } catch (IOException e) {
            socket.close();
            throw e;
        }
        return new WebServer(
                socket,
                CompletableFuture.supplyAsync(() -> serve(name, socket, mostKept, handler), Threads.fresh(name)));
    }

    private static Server serve(
            String name,
            ServerSocketChannel socket,
            int mostKept,
            Function<Server, org.eclipse.jetty.server.Handler> handler) {
        // A connection has at most one task waiting, so their limit bounds the pool's queue.
        QueuedThreadPool threads = new QueuedThreadPool(MOST_THREADS, 2);
        threads.setName(name);
        threads.setDaemon(true);
        Server server = new Server(threads, new ScheduledExecutorScheduler(name, true), null);
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        // A proxy that strips a path often leaves a doubled slash. Nothing here is guarded by its path.
        http.setUriCompliance(UriCompliance.DEFAULT.with("slashes", UriCompliance.Violation.AMBIGUOUS_EMPTY_SEGMENT));
        http.addCustomizer((request, headers) -> {
            new ClientConnection(request).release();
            return request;
        });
        ServerConnector connector = new EvictingConnector(server, new HttpConnectionFactory(http));
        connector.setIdleTimeout(IDLE_MILLIS);
        server.addConnector(connector);
        // This is reached only while connections arrive faster than old ones can be closed.
        server.addBean(new NetworkConnectionLimit(mostKept + 2 * EvictingConnector.MOST_EVICTABLE, server));
        server.setHandler(new GracefulHandler(handler.apply(server)));
        try {
            connector.open(socket);
            server.start();
        } catch (Exception e) {
            LoggerFactory.getLogger(WebServer.class).error("The HTTP server {} did not start", name, e);
        }
        return server;
    }

    /** An address as an operator writes it. */
    public static String hostAndPort(InetSocketAddress address) {
        return address.getHostString() + ":" + address.getPort();
    }

    public int port() {
        return socket.socket().getLocalPort();
    }

    /** Requests under way get a second to finish. */
    @Override
    public void close() {
        try (socket) {
            Server server = jetty.join();
            CompletableFuture<Void> answered = ((GracefulHandler) server.getHandler()).shutdown();
            answered.completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
            server.stop();
        } catch (Exception e) {
            LoggerFactory.getLogger(WebServer.class).warn("An HTTP server did not stop cleanly", e);
        }
    }
}
