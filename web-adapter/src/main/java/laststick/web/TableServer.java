package laststick.web;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import laststick.http.WebServer;
import laststick.table.Page;
import laststick.table.PageSession;
import laststick.time.ThreadLoop;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;
import org.jspecify.annotations.Nullable;

/** Serves the web table: the page's files, and one WebSocket for each open page. */
public final class TableServer implements AutoCloseable {
    static final int MOST_SOCKETS = 5_000;

    /** Room beside the sockets for loading the page, and for telling one socket too many why it is refused. */
    private static final int MOST_OTHER_CONNECTIONS = 1_000;

    /** A page pings every 15 seconds, but a browser lets a hidden tab's timers fire only once a minute. */
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(75);

    /** Writing and sending stay off the store's thread. One thread keeps each page's messages in order. */
    private final ThreadLoop sender = new ThreadLoop("table-sender");

    private final Semaphore places;
    private final WebServer server;

    TableServer(InetSocketAddress listen, Function<Page, PageSession> core, Access access, int mostSockets)
            throws IOException {
        places = new Semaphore(mostSockets);
        try {
            server = WebServer.start(
                    "table", listen, mostSockets + MOST_OTHER_CONNECTIONS, jetty -> handler(jetty, core, access));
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
        return new TableServer(listen, core, new ChatAccess(address, telegramToken), MOST_SOCKETS);
    }

    /** Serves whoever can reach the address, all as one local player. */
    public static TableServer local(InetSocketAddress listen, Function<Page, PageSession> core) throws IOException {
        return new TableServer(listen, core, new LocalAccess(listen.getHostString()), MOST_SOCKETS);
    }

    private Handler handler(Server jetty, Function<Page, PageSession> core, Access access) {
        WebSocketUpgradeHandler sockets = WebSocketUpgradeHandler.from(jetty, container -> {
            container.setIdleTimeout(LONGEST_SILENCE);
            // Only the last segment counts, so a proxy may put the table under a path, and strip it or not.
            container.addMapping("regex|^.*/socket$", (request, response, done) -> {
                if (!access.admits(request.getHeaders())) {
                    PageFiles.refuse(response, done, 403, "This table takes no orders from another web site.");
                    return null;
                }
                // Compression would cost each socket hundreds of kilobytes, for messages that fit in a packet.
                response.setExtensions(List.of());
                return new PageSocket(core, access, sender, places);
            });
        });
        sockets.setHandler(new PageFiles(access));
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
