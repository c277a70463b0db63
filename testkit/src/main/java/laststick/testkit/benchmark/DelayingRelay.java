package laststick.testkit.benchmark;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;

/** Stands between the bot and PostgreSQL. It adds a delay to each round trip. */
final class DelayingRelay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService readers = Executors.newCachedThreadPool();
    private volatile Duration delay = Duration.ZERO;

    DelayingRelay(String host, int port) throws IOException {
        readers.execute(untilClosed(() -> {
            while (true) {
                connect(listener.accept(), new Socket(host, port));
            }
        }));
    }

    int port() {
        return listener.getLocalPort();
    }

    void delayBy(Duration time) {
        delay = time;
    }

    private void connect(Socket bot, Socket server) throws IOException {
        bot.setTcpNoDelay(true);
        server.setTcpNoDelay(true);
        readers.execute(untilClosed(() -> passQuestions(bot, server)));
        readers.execute(untilClosed(() -> passAnswers(server, bot)));
    }

    private void passQuestions(Socket bot, Socket server) throws IOException {
        byte[] buffer = new byte[65_536];
        ExecutorService sender = Executors.newSingleThreadExecutor();
        try (server) {
            for (int length; (length = bot.getInputStream().read(buffer)) > 0; ) {
                byte[] bytes = Arrays.copyOf(buffer, length);
                // Timed from their arrival, so that a long question is delayed once and not for each packet.
                long due = System.nanoTime() + delay.toNanos();
                sender.execute(untilClosed(() -> {
                    while (System.nanoTime() < due) {
                        LockSupport.parkNanos(due - System.nanoTime());
                    }
                    server.getOutputStream().write(bytes);
                }));
            }
        } finally {
            sender.shutdown();
        }
    }

    private void passAnswers(Socket server, Socket bot) throws IOException {
        try (bot) {
            server.getInputStream().transferTo(bot.getOutputStream());
        }
    }

    private interface Task {
        void run() throws IOException;
    }

    private static Runnable untilClosed(Task task) {
        return () -> {
            try {
                task.run();
            } catch (IOException closed) {
                // That is how a connection ends. If it was too early, the bot says so and the run fails.
            }
        };
    }

    @Override
    public void close() throws IOException {
        listener.close();
        readers.shutdown();
    }
}
