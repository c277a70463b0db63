package laststick.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import laststick.testkit.FakePlatform;

/** The {@code serve} command in this process, on a SQLite file, connected to fake platforms. */
public final class RunningBot implements AutoCloseable {
    private final ServeCommand serve;
    private final CompletableFuture<Void> stopped;

    public RunningBot(Path file, FakePlatform... platforms) {
        this(file, Map.of(), platforms);
    }

    public RunningBot(Path file, Map<String, String> settings, FakePlatform... platforms) {
        Map<String, String> environment = new HashMap<>(Map.of(
                "LAST_STICK_DATABASE", file.toString(), "LAST_STICK_PACE", "instant", "LAST_STICK_THROTTLE", "off"));
        environment.putAll(settings);
        Stream.of(platforms).forEach(platform -> environment.putAll(platform.environment()));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        serve = new ServeCommand(Configuration.load(environment, file.getParent()), new PrintStream(out, true, UTF_8));
        stopped = CompletableFuture.runAsync(serve::serveUntilStopped, task -> new Thread(task, "serve").start());
        until(() -> {
            stopped.getNow(null);
            long ready = out.toString(UTF_8)
                    .lines()
                    .filter(line -> line.contains(" is ready"))
                    .count();
            return ready == platforms.length && Stream.of(platforms).allMatch(FakePlatform::connected);
        });
    }

    public static void until(BooleanSupplier condition) {
        await().atMost(Duration.ofSeconds(30))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .until(condition::getAsBoolean);
    }

    @Override
    public void close() {
        serve.askToStop();
        stopped.join();
    }
}
