package laststick.discord;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import laststick.base.Threads;

/** Passes TCP connections on to a port, and can let those that are open die without a word. */
final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final Set<Socket> dead = ConcurrentHashMap.newKeySet();

    Relay(int target) throws IOException {
        untilClosed(() -> {
            Socket client = listener.accept();
            Socket server = new Socket(InetAddress.getLoopbackAddress(), target);
            open.addAll(List.of(client, server));
            pump(client, server);
            pump(server, client);
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    void silence() {
        dead.addAll(open);
    }

    private void pump(Socket from, Socket to) {
        byte[] buffer = new byte[8192];
        untilClosed(() -> {
            int length = from.getInputStream().read(buffer);
            if (length < 0) {
                from.close();
            } else if (!dead.contains(from)) {
                to.getOutputStream().write(buffer, 0, length);
            }
        });
    }

    private interface Step {
        void run() throws IOException;
    }

    private static void untilClosed(Step step) {
        Threads.daemons("relay")
                .newThread(() -> {
                    try {
                        while (true) {
                            step.run();
                        }
                    } catch (IOException closed) {
                        // That is how every connection ends.
                    }
                })
                .start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : open) {
            socket.close();
        }
    }
}
