package laststick.testkit.telegram;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/** Just enough HTTP/1.1. The JDK's server can neither cut a connection nor tell that a client has hung up. */
final class HttpListener implements AutoCloseable {
    private static final int MOST_CONNECTIONS = 2048;
    private static final int LONGEST_LINE = 8192;
    private static final int LARGEST_BODY = 1 << 20;
    private static final String LENGTH = "content-length:";

    private final ServerSocket server;
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private volatile boolean down;
    volatile Duration delay = Duration.ZERO;

    /** @param hungUp whether the client has gone; asking takes a millisecond */
    record Request(String path, ByteBuffer body, BooleanSupplier hungUp) {}

    record Response(int status, String type, String body) {}

    interface Handler {
        /** An {@link IOException} cuts the connection. */
        Response handle(Request request) throws IOException, InterruptedException;
    }

    HttpListener() {
        try {
            server = new ServerSocket(0, MOST_CONNECTIONS, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    URI url() {
        return URI.create("http://127.0.0.1:" + server.getLocalPort());
    }

    void start(Handler handler) {
        inBackground(() -> accept(handler));
    }

    /** While down, every connection is cut, old or new. */
    void setDown(boolean isDown) {
        down = isDown;
        if (isDown) {
            sockets.forEach(HttpListener::shut);
        }
    }

    private void accept(Handler handler) {
        try {
            while (true) {
                Socket socket = server.accept();
                sockets.add(socket);
                inBackground(() -> serve(socket, handler));
            }
        } catch (IOException closed) {
            setDown(true);
        }
    }

    private void serve(Socket socket, Handler handler) {
        try (socket) {
            socket.setTcpNoDelay(true);
            InputStream in = new BufferedInputStream(socket.getInputStream());
            while (!down && sockets.size() <= MOST_CONNECTIONS) {
                Response response = handler.handle(read(in, () -> hasHungUp(socket)));
                NANOSECONDS.sleep(delay.toNanos());
                socket.getOutputStream().write(bytes(response));
            }
        } catch (IOException | InterruptedException gone) {
            // The client hung up, or a fault cut it off.
        } finally {
            sockets.remove(socket);
        }
    }

    private static Request read(InputStream in, BooleanSupplier hungUp) throws IOException {
        String[] start = line(in).split(" ", 3);
        int length = 0;
        for (String header = line(in); !header.isEmpty(); header = line(in)) {
            if (header.regionMatches(true, 0, LENGTH, 0, LENGTH.length())) {
                length = Integer.parseInt(header.substring(LENGTH.length()).strip());
            }
        }
        if (start.length < 3 || length < 0 || length > LARGEST_BODY) {
            throw new IOException("not a request");
        }
        byte[] body = new byte[length];
        if (in.readNBytes(body, 0, length) < length) {
            throw new EOFException();
        }
        return new Request(start[1], ByteBuffer.wrap(body), hungUp);
    }

    private static String line(InputStream in) throws IOException {
        StringBuilder line = new StringBuilder(64);
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0 || line.length() > LONGEST_LINE) {
                throw new EOFException();
            }
            if (next != '\r') {
                line.append((char) next);
            }
        }
        return line.toString();
    }

    private static byte[] bytes(Response response) {
        byte[] body = response.body().getBytes(UTF_8);
        byte[] head = ("HTTP/1.1 " + response.status() + " \r\nContent-Type: " + response.type()
                        + "\r\nContent-Length: " + body.length + "\r\n\r\n")
                .getBytes(ISO_8859_1);
        byte[] whole = Arrays.copyOf(head, head.length + body.length);
        System.arraycopy(body, 0, whole, head.length, body.length);
        return whole;
    }

    /** A client that waits for its response sends nothing, so a read can only time out or find the end. */
    private static boolean hasHungUp(Socket socket) {
        try {
            socket.setSoTimeout(1);
            try {
                return socket.getInputStream().read() < 0;
            } finally {
                socket.setSoTimeout(0);
            }
        } catch (IOException e) {
            return !(e instanceof SocketTimeoutException);
        }
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "fake-telegram");
        thread.setDaemon(true);
        thread.start();
    }

    private static void shut(Closeable socket) {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        shut(server);
        setDown(true);
    }
}
