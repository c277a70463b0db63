package laststick.testkit.discord;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * As much of HTTP/1.1 as a bot's client speaks, with a thread for each connection. The JDK's server sends a head and a
 * body in two packets, which costs 40 ms a call unless a property is set before anything in the process has used it.
 */
final class HttpSocket implements AutoCloseable {
    /** @param headers by their names in lower case */
    record Request(String method, String target, Map<String, String> headers, String body) {}

    /**
     * @param status or one of the two ways of not answering
     * @param headers whole lines
     */
    record Response(int status, String headers, String body) {
        static final Response CUT = new Response(0, "", "");
        static final Response SILENCE = new Response(-1, "", "");
    }

    /** @param afterwards runs once the response has left */
    record Exchange(Response response, List<Runnable> afterwards) {}

    /** The first header of a response that never came from Discord itself. */
    static final String CLOUDFLARE = "Server: cloudflare\r\n";

    private static final int MOST_CONNECTIONS = 2048;
    private static final int LONGEST_BODY = 1 << 20;

    private final ServerSocket listener = new ServerSocket(0, MOST_CONNECTIONS, InetAddress.getLoopbackAddress());
    private final Set<Socket> connections = ConcurrentHashMap.newKeySet();
    private final Function<Request, Exchange> handler;
    volatile Duration delay = Duration.ZERO;

    HttpSocket(Function<Request, Exchange> handler) throws IOException {
        this.handler = handler;
        daemon(this::accept).start();
    }

    int port() {
        return listener.getLocalPort();
    }

    static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "fake-discord");
        thread.setDaemon(true);
        return thread;
    }

    private void accept() {
        try {
            while (true) {
                Socket connection = listener.accept();
                if (connections.size() < MOST_CONNECTIONS) {
                    connections.add(connection);
                    daemon(() -> serve(connection)).start();
                } else {
                    connection.close();
                }
            }
        } catch (IOException closed) {
            cutConnections();
        }
    }

    private void serve(Socket connection) {
        try (connection) {
            connection.setTcpNoDelay(true);
            Input in = new Input(connection.getInputStream());
            OutputStream out = connection.getOutputStream();
            int status;
            do {
                Exchange exchange = handler.apply(in.request());
                status = exchange.response().status();
                try {
                    if (status > 0) {
                        NANOSECONDS.sleep(delay.toNanos());
                        out.write(bytesOf(exchange.response()));
                    }
                } finally {
                    exchange.afterwards().forEach(Runnable::run);
                }
            } while (status != Response.CUT.status());
        } catch (IOException | InterruptedException gone) {
            // That is how every connection ends.
        } finally {
            connections.remove(connection);
        }
    }

    private static byte[] bytesOf(Response response) {
        // A 429 that lacks this header is a ban by Cloudflare.
        String via = response.headers().startsWith(CLOUDFLARE) ? "" : "Via: 1.1 google\r\n";
        String head = "HTTP/1.1 " + response.status() + " Fake\r\n" + via + response.headers();
        if (!response.body().isEmpty()) {
            head += "Content-Type: " + (response.body().startsWith("<") ? "text/html" : "application/json")
                    + "\r\nContent-Length: " + response.body().getBytes(UTF_8).length + "\r\n";
        }
        return (head + "\r\n" + response.body()).getBytes(UTF_8);
    }

    void cutConnections() {
        for (Socket connection : connections) {
            try {
                connection.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cutConnections();
    }

    /** Buffers by itself, since a buffered stream takes a lock for every byte. */
    private static final class Input {
        private final InputStream stream;
        private final byte[] buffer = new byte[8192];
        private int from;
        private int to;

        Input(InputStream stream) {
            this.stream = stream;
        }

        Request request() throws IOException {
            String[] start = line().split(" ", -1);
            Map<String, String> headers = new HashMap<>();
            for (String line = line(); !line.isEmpty(); line = line()) {
                int colon = Math.max(0, line.indexOf(':'));
                headers.put(
                        line.substring(0, colon).toLowerCase(Locale.ROOT),
                        line.substring(colon + 1).strip());
            }
            int length = Integer.parseInt(headers.getOrDefault("content-length", "0"));
            if (start.length != 3 || length > LONGEST_BODY) {
                throw new IOException("not a request of a bot");
            }
            byte[] body = new byte[length];
            int buffered = Math.min(length, to - from);
            System.arraycopy(buffer, from, body, 0, buffered);
            from += buffered;
            if (stream.readNBytes(body, buffered, length - buffered) < length - buffered) {
                throw new EOFException();
            }
            return new Request(start[0], start[1], headers, new String(body, UTF_8));
        }

        private String line() throws IOException {
            while (true) {
                for (int end = from + 1; end < to; end++) {
                    if (buffer[end] == '\n') {
                        String line = new String(buffer, from, end - 1 - from, ISO_8859_1);
                        from = end + 1;
                        return line;
                    }
                }
                System.arraycopy(buffer, from, buffer, 0, to - from);
                to -= from;
                from = 0;
                int read = stream.read(buffer, to, buffer.length - to);
                if (read <= 0) {
                    throw new EOFException();
                }
                to += read;
            }
        }
    }
}
