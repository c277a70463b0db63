package laststick.discord;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.neovisionaries.ws.client.WebSocketFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.base.Threads;
import laststick.http.Proxies;
import laststick.http.ProxyServer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Leads the gateway's WebSocket through the operator's proxy.
 *
 * <p>JDA's WebSocket library knows only HTTP proxies, and else looks the gateway's name up itself, which fails where
 * Discord is blocked. So for SOCKS it is given a relay on loopback, which serves only callers that know its secret.
 */
final class GatewayProxy {
    private static final Logger LOG = LoggerFactory.getLogger(GatewayProxy.class);
    private static final Executor THREADS = Threads.fresh("discord-socks");
    private static final Pattern CONNECT = Pattern.compile("CONNECT (\\S+):(\\d+) ");
    private static final int CONNECT_MILLIS = 10_000;
    private static final int LONGEST_REQUEST = 1_024;
    private static final int MOST_TUNNELS = 256;

    private final Proxies proxies;
    private final String secret = UUID.randomUUID().toString();
    private final Semaphore tunnels = new Semaphore(MOST_TUNNELS);
    private @Nullable ServerSocket relay;

    GatewayProxy(Proxies proxies) {
        this.proxies = proxies;
    }

    /** For JDA's builder. */
    synchronized WebSocketFactory socketsFor(String gatewayUrl) {
        WebSocketFactory sockets = new WebSocketFactory().setConnectionTimeout(CONNECT_MILLIS);
        proxies.forUrl(gatewayUrl).ifPresent(proxy -> {
            if (proxy.kind() == ProxyServer.Kind.SOCKS5) {
                ServerSocket opened = relay != null ? relay : openRelay(proxy.toProxy());
                relay = opened;
                sockets.getProxySettings()
                        .setHost(opened.getInetAddress().getHostAddress())
                        .setPort(opened.getLocalPort())
                        .addHeader("Secret", secret);
            } else {
                sockets.getProxySettings()
                        .setSecure(proxy.kind() == ProxyServer.Kind.HTTPS)
                        .setHost(proxy.host())
                        .setPort(proxy.port())
                        .setCredentials(proxy.user(), proxy.password());
            }
        });
        return sockets;
    }

    private ServerSocket openRelay(Proxy socks) {
        try {
            ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
            THREADS.execute(() -> accept(server, socks));
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void accept(ServerSocket server, Proxy socks) {
        while (!server.isClosed()) {
            tunnels.acquireUninterruptibly();
            try {
                Socket caller = server.accept();
                THREADS.execute(() -> tunnel(caller, socks));
            } catch (IOException e) {
                tunnels.release();
            }
        }
    }

    private void tunnel(Socket caller, Proxy socks) {
        try (caller;
                Socket gateway = new Socket(socks)) {
            String request = readRequest(caller);
            Matcher target = CONNECT.matcher(request);
            if (target.lookingAt() && request.contains(secret)) {
                gateway.connect(
                        InetSocketAddress.createUnresolved(target.group(1), Integer.parseInt(target.group(2))),
                        CONNECT_MILLIS);
                caller.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(ISO_8859_1));
                THREADS.execute(() -> copy(gateway, caller));
                copy(caller, gateway);
            }
        } catch (IOException e) {
            LOG.warn("The SOCKS proxy did not connect to Discord's gateway: {}", e.getMessage());
        } finally {
            tunnels.release();
        }
    }

    private static String readRequest(Socket caller) throws IOException {
        caller.setSoTimeout(CONNECT_MILLIS);
        StringBuilder request = new StringBuilder();
        while (request.length() < LONGEST_REQUEST && request.indexOf("\r\n\r\n") < 0) {
            request.append((char) caller.getInputStream().read());
        }
        caller.setSoTimeout(0);
        return request.toString();
    }

    /** Closes both ends when either ends, and JDA then reconnects. */
    private static void copy(Socket from, Socket to) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException e) {
            LOG.debug("A tunnel to Discord's gateway ended: {}", e.getMessage());
        }
    }

    /** Open tunnels end when JDA closes them. */
    synchronized void close() {
        try {
            if (relay != null) {
                relay.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
