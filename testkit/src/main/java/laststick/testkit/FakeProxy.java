package laststick.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ServerSocketFactory;

/**
 * A proxy on loopback that speaks HTTP and SOCKS5 on one port. Whichever host it is asked for, it connects to that port
 * on loopback, so a name that only it can look up shows that a client went through it.
 */
public final class FakeProxy implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final Pattern LENGTH = Pattern.compile("(?i)Content-Length: (\\d+)");
    private static final String WHO_IS_IT = """
            HTTP/1.1 407 Log in\r
            Proxy-Authenticate: Basic realm="test"\r
            Content-Length: 0\r
            Connection: close\r
            \r
            """;

    private final ServerSocket server;
    private final String login;
    private final List<String> passed = new CopyOnWriteArrayList<>();

    /** @param login {@code user:password}, or empty to let everyone in */
    public FakeProxy(String login, ServerSocketFactory sockets) throws IOException {
        this.login = login;
        server = sockets.createServerSocket(0, 0, LOOPBACK);
        inBackground(() -> {
            while (!server.isClosed()) {
                Socket client = server.accept();
                inBackground(() -> serve(client));
            }
        });
    }

    public FakeProxy(String login) throws IOException {
        this(login, ServerSocketFactory.getDefault());
    }

    /** As {@code localhost:port}. */
    public String address() {
        return "localhost:" + server.getLocalPort();
    }

    /** What it has let through, each as {@code SOCKS host:port}, {@code CONNECT host:port} or {@code GET host:port}. */
    public List<String> passed() {
        return List.copyOf(passed);
    }

    private void serve(Socket client) throws IOException {
        try (client) {
            PushbackInputStream peek = new PushbackInputStream(client.getInputStream());
            int first = peek.read();
            peek.unread(first);
            if (first == 5) {
                socks(client, new DataInputStream(peek));
            } else {
                http(client, new DataInputStream(peek));
            }
        }
    }

    private void socks(Socket client, DataInputStream in) throws IOException {
        OutputStream out = client.getOutputStream();
        in.skipNBytes(1);
        counted(in);
        out.write(new byte[] {5, (byte) (login.isEmpty() ? 0 : 2)});
        if (!login.isEmpty()) {
            in.skipNBytes(1);
            boolean right = login.equals(counted(in) + ":" + counted(in));
            out.write(new byte[] {1, (byte) (right ? 0 : 1)});
            if (!right) {
                return;
            }
        }
        in.skipNBytes(3);
        int kind = in.read();
        String host = kind == 3
                ? counted(in)
                : InetAddress.getByAddress(in.readNBytes(kind == 1 ? 4 : 16)).getHostAddress();
        int port = in.readUnsignedShort();
        passed.add("SOCKS " + host + ":" + port);
        out.write(new byte[] {5, 0, 0, 1, 0, 0, 0, 0, 0, 0});
        try (Socket target = new Socket()) {
            connect(client, target, port);
            in.transferTo(target.getOutputStream());
        }
    }

    private static String counted(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readUnsignedByte()), UTF_8);
    }

    private void http(Socket client, DataInputStream in) throws IOException {
        try (Socket target = new Socket()) {
            for (String head = readHead(in); letsIn(head); head = readHead(in)) {
                String[] line = head.split(" ", 3);
                boolean tunnel = line[0].equals("CONNECT");
                URI url = URI.create(tunnel ? "//" + line[1] : line[1]);
                passed.add(line[0] + " " + url.getAuthority());
                if (!target.isConnected()) {
                    connect(client, target, url.getPort());
                }
                if (tunnel) {
                    client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(UTF_8));
                    in.transferTo(target.getOutputStream());
                    return;
                }
                Matcher length = LENGTH.matcher(head);
                target.getOutputStream()
                        .write(head.replaceFirst("http://[^/]*", "").getBytes(UTF_8));
                target.getOutputStream().write(in.readNBytes(length.find() ? Integer.parseInt(length.group(1)) : 0));
            }
            client.getOutputStream().write(WHO_IS_IT.getBytes(UTF_8));
        }
    }

    private static String readHead(DataInputStream in) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            head.append((char) in.readUnsignedByte());
        }
        return head.toString();
    }

    private boolean letsIn(String head) {
        String encoded = Base64.getEncoder().encodeToString(login.getBytes(UTF_8));
        return login.isEmpty() || head.contains("Proxy-Authorization: Basic " + encoded + "\r\n");
    }

    /** From here on, what the target sends goes to the client. */
    private static void connect(Socket client, Socket target, int port) throws IOException {
        target.connect(new InetSocketAddress(LOOPBACK, port));
        inBackground(() -> {
            try (client) {
                target.getInputStream().transferTo(client.getOutputStream());
            }
        });
    }

    private interface Work {
        void run() throws IOException;
    }

    private static void inBackground(Work work) {
        Thread thread = new Thread(
                () -> {
                    try {
                        work.run();
                    } catch (IOException hungUp) {
                        // The other end sees its connection close.
                    }
                },
                "fake-proxy");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
