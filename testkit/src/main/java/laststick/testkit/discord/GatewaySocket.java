package laststick.testkit.discord;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import org.java_websocket.WebSocket;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.drafts.Draft;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.ServerHandshakeBuilder;
import org.java_websocket.server.WebSocketServer;
import org.jspecify.annotations.Nullable;

/**
 * The WebSocket under the gateway. The library calls back while it holds a connection's lock, and closing takes that
 * lock, so callbacks and closes go through one executor rather than take the two locks in both orders.
 */
final class GatewaySocket extends WebSocketServer {
    private final World world;
    private final Gateway gateway;
    private final Executor executor;
    private final CompletableFuture<Void> listening = new CompletableFuture<>();

    private GatewaySocket(World world, Gateway gateway, Executor executor) {
        super(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1);
        this.world = world;
        this.gateway = gateway;
        this.executor = executor;
    }

    static GatewaySocket open(World world, Gateway gateway, Executor executor) {
        GatewaySocket socket = new GatewaySocket(world, gateway, executor);
        socket.setDaemon(true);
        socket.setTcpNoDelay(true);
        socket.setConnectionLostTimeout(0);
        socket.start();
        socket.listening.join();
        return socket;
    }

    /** The library can overlook a frame that is queued just as it finishes writing, until the next one comes. */
    void flush() {
        for (WebSocket connection : getConnections()) {
            if (connection.hasBufferedData()
                    && ((WebSocketImpl) connection).getSelectionKey().isValid()) {
                onWriteDemand(connection);
            }
        }
    }

    @Override
    public void onStart() {
        listening.complete(null);
    }

    @Override
    public ServerHandshakeBuilder onWebsocketHandshakeReceivedAsServer(
            WebSocket connection, Draft draft, ClientHandshake request) throws InvalidDataException {
        if (world.down) {
            throw new InvalidDataException(CloseFrame.TRY_AGAIN_LATER);
        }
        return super.onWebsocketHandshakeReceivedAsServer(connection, draft, request);
    }

    @Override
    public void onOpen(WebSocket connection, ClientHandshake handshake) {
        String query = handshake.getResourceDescriptor();
        connection.setAttachment(new Connection(connection, query.contains("compress=zlib-stream")));
        locked(connection, link -> gateway.opened(link, query));
    }

    @Override
    public void onMessage(WebSocket connection, String text) {
        locked(connection, link -> gateway.received(link, text));
    }

    @Override
    public void onClose(WebSocket connection, int code, String reason, boolean remote) {
        locked(connection, link -> gateway.closed(link, code));
    }

    @Override
    public void onError(@Nullable WebSocket connection, Exception failure) {
        // A connection's failure is followed by its close. Any other means that the port could not be opened.
        listening.completeExceptionally(failure);
    }

    private void locked(WebSocket connection, Consumer<Gateway.Link> action) {
        Gateway.Link link = connection.getAttachment();
        if (link != null) {
            executor.execute(() -> {
                synchronized (world) {
                    action.accept(link);
                }
            });
        }
    }

    private final class Connection implements Gateway.Link {
        private final WebSocket socket;
        private final @Nullable Deflater stream;

        Connection(WebSocket socket, boolean compressed) {
            this.socket = socket;
            // A valid zlib stream that spends none of a benchmark's processor time.
            this.stream = compressed ? new Deflater(Deflater.NO_COMPRESSION) : null;
        }

        @Override
        public void send(String frame) {
            try {
                if (stream == null) {
                    socket.send(frame);
                    return;
                }
                byte[] plain = frame.getBytes(UTF_8);
                byte[] packed = new byte[plain.length + plain.length / 100 + 64];
                stream.setInput(plain);
                int length = stream.deflate(packed, 0, packed.length, Deflater.SYNC_FLUSH);
                socket.send(ByteBuffer.wrap(packed, 0, length));
            } catch (WebsocketNotConnectedException e) {
                // The bot has just gone, and the session keeps the frame for a resume.
            }
        }

        @Override
        public void close(int code) {
            executor.execute(() -> {
                if (code == CloseFrame.ABNORMAL_CLOSE) {
                    socket.closeConnection(code, "cut");
                } else {
                    socket.close(code);
                }
            });
        }
    }
}
