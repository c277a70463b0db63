package laststick.web;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import laststick.base.ThreadLoop;
import laststick.http.ClientConnection;
import laststick.http.WebServer;
import laststick.table.Page;
import laststick.table.PageSession;
import laststick.table.TableModule;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;
import org.jspecify.annotations.Nullable;

/** Serves the web table: the page's files, and one WebSocket for each open page. */
public final class TableServer implements AutoCloseable {
    /** How long a socket may take to say hello, and then to say anything. */
    record Patience(Duration hello, Duration silence) {
        /** A page pings every 15 seconds, but a browser lets a hidden tab's timers fire only once a minute. */
        static final Patience USUAL = new Patience(Duration.ofSeconds(10), Duration.ofSeconds(75));
    }

    /** Writing and sending stay off the store's thread. One thread keeps each page's messages in order. */
    private final ThreadLoop sender = new ThreadLoop("table-sender");

    private final WebServer server;

    TableServer(InetSocketAddress listen, Function<Page, PageSession> core, Access access, Patience patience)
            throws IOException {
        try {
            server = WebServer.start(
                    "table", listen, TableModule.MOST_PAGES, jetty -> handler(jetty, core, access, patience));
        } catch (IOException e) {
            sender.close();
            throw e;
        }
    }

    /**
     * Serves people who come from a chat, by a Mini App or a personal link.
     *
     * @param address the public one, which a proxy passes on to {@code listen}
     * @param telegramToken what Telegram signs launch data with, or null if the bot is not on Telegram
     */
    public static TableServer forChats(
            InetSocketAddress listen, Function<Page, PageSession> core, URI address, @Nullable String telegramToken)
            throws IOException {
        return new TableServer(listen, core, new ChatAccess(address, telegramToken), Patience.USUAL);
    }

    /** Serves one local player, who needs a personal link unless the address {@link #isLoopback}. */
    public static TableServer local(InetSocketAddress listen, Function<Page, PageSession> core) throws IOException {
        return new TableServer(
                listen, core, new LocalAccess(isLoopback(listen) ? listen.getHostString() : null), Patience.USUAL);
    }

    /** Whether only this computer can reach the address. */
    public static boolean isLoopback(InetSocketAddress listen) throws UnknownHostException {
        return InetAddress.getByName(listen.getHostString()).isLoopbackAddress();
    }

    private Handler handler(Server jetty, Function<Page, PageSession> core, Access access, Patience patience) {
        Index index = Index.under(access.path());
        WebSocketUpgradeHandler sockets = WebSocketUpgradeHandler.from(jetty, container -> {
            container.setIdleTimeout(patience.silence);
            // Only the last segment counts, so a proxy may put the table under a path, and strip it or not.
            container.addMapping("regex|^.*/socket$", (request, response, done) -> {
                Access.SignIn signIn = access.signInFor(request.getHeaders()).orElse(null);
                if (signIn == null) {
                    PageFiles.refuse(response, done, 403, "This table takes no orders from another web site.");
                    return null;
                }
                // Compression would cost each socket hundreds of kilobytes, for messages that fit in a packet.
                response.setExtensions(List.of());
                return new PageSocket(
                        core, signIn, sender, new ClientConnection(request), patience.hello, index.release());
            });
        });
        sockets.setHandler(new PageFiles(access, index));
        return sockets;
    }

    public int port() {
        return server.port();
    }

    /** Open pages reconnect by themselves, to whichever process serves next. */
    @Override
    public void close() {
        server.close();
        sender.close();
    }
}
