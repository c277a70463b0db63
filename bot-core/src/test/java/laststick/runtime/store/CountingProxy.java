package laststick.runtime.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import laststick.base.Threads;

/** The network between the bot and PostgreSQL, which counts round trips and fails on cue. */
final class CountingProxy implements AutoCloseable {
    enum Cut {
        /** The commit never arrives. */
        BEFORE_COMMIT,
        /** The server's answer never arrives. */
        AFTER_COMMIT
    }

    /** Ends an answer. The server may send the start of a long one while the rest of the question is still arriving. */
    private static final Pattern READY_FOR_QUERY = Pattern.compile("Z\0\0\0\5[ITE]$");

    private final String url;
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Set<Socket> frozen = ConcurrentHashMap.newKeySet();
    private final AtomicReference<Cut> cut = new AtomicReference<>();
    private final AtomicInteger roundTrips = new AtomicInteger();
    private volatile boolean accepting = true;

    CountingProxy(String url) throws IOException {
        this.url = url;
        inBackground(this::accept);
    }

    String url() {
        return TestDatabases.through(listener.getLocalPort(), url);
    }

    /** The open connections go silent for good, and the server never hears that they are closed. New ones are refused. */
    void freeze() {
        accepting = false;
        frozen.addAll(sockets);
    }

    void cutNextCommit(Cut when, boolean thenAccept) {
        accepting = thenAccept;
        cut.set(when);
    }

    /** How often the store's connection has spoken after an answer. The one that watches the lock is left out. */
    int roundTrips() {
        return roundTrips.get();
    }

    void acceptAgain() {
        accepting = true;
    }

    private void accept() throws IOException {
        URI target = URI.create(url);
        while (true) {
            Socket bot = listener.accept();
            if (!accepting) {
                bot.close();
                continue;
            }
            Socket server = new Socket(target.getHost(), target.getPort() < 0 ? 5432 : target.getPort());
            sockets.addAll(List.of(bot, server));
            AtomicBoolean answered = new AtomicBoolean();
            inBackground(() -> relay(bot, server, Cut.BEFORE_COMMIT, answered));
            inBackground(() -> relay(server, bot, Cut.AFTER_COMMIT, answered));
        }
    }

    private void relay(Socket from, Socket to, Cut side, AtomicBoolean answered) throws IOException {
        byte[] buffer = new byte[65_536];
        to.setTcpNoDelay(true);
        boolean ofTheStore = false;
        String tail = "";
        try {
            for (int length; (length = from.getInputStream().read(buffer)) > 0; ) {
                String text = new String(buffer, 0, length, ISO_8859_1);
                ofTheStore |= text.contains("SELECT pg_try_advisory_lock");
                tail = tail.substring(Math.max(0, tail.length() - 5)) + text;
                if (side == Cut.AFTER_COMMIT) {
                    answered.set(READY_FOR_QUERY.matcher(tail).find());
                } else if (answered.getAndSet(false) && ofTheStore) {
                    roundTrips.incrementAndGet();
                }
                if (text.contains("COMMIT") && cut.compareAndSet(side, null)) {
                    return;
                } else if (!frozen.contains(from)) {
                    to.getOutputStream().write(buffer, 0, length);
                }
            }
        } finally {
            if (!frozen.contains(from)) {
                from.close();
                to.close();
            }
        }
    }

    private interface Task {
        void run() throws IOException;
    }

    private static void inBackground(Task task) {
        Threads.daemons("link")
                .newThread(() -> {
                    try {
                        task.run();
                    } catch (IOException closed) {
                        // That is how each of these threads ends.
                    }
                })
                .start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        sockets.forEach(PreparedConnection::closeQuietly);
    }
}
