package laststick.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.awaitility.core.ThrowingRunnable;

/** The bot as a process of its own, with only the environment that it is given and its health on a free port. */
final class BotProcess implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofSeconds(30);
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final Process process;
    private final Path output;
    private final String address;

    BotProcess(List<String> command, Path folder, Map<String, String> environment) throws IOException {
        address = "127.0.0.1:" + freePort();
        output = Files.createTempFile(folder, "output", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().clear();
        builder.environment().put("LAST_STICK_HTTP", address);
        builder.environment().put("LAST_STICK_PACE", "instant");
        builder.environment().put("LAST_STICK_THROTTLE", "off");
        builder.environment().putAll(environment);
        process = builder.start();
    }

    static BotProcess serve(Path folder, Map<String, String> environment) throws IOException {
        return run(folder, environment, "serve");
    }

    /** A local table that is listening. */
    static BotProcess table(Path folder, String listen) throws IOException {
        return run(folder, Map.of(), "table", "--no-browser", "--listen", listen)
                .awaitOutput("The table is at");
    }

    static BotProcess run(Path folder, Map<String, String> environment, String... arguments) throws IOException {
        String classes = System.getProperty("java.class.path");
        List<String> command = new ArrayList<>(List.of(
                JAVA,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                // The jar's manifest grants this. Without it, Java 24 and later print a warning.
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                classes,
                Main.class.getName()));
        command.addAll(List.of(arguments));
        return new BotProcess(command, folder, environment);
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    static Map<String, String> with(Map<String, String> environment, String name, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(name, value);
        return more;
    }

    static void eventually(ThrowingRunnable assertion) {
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(40))
                .ignoreExceptions()
                .untilAsserted(assertion);
    }

    String output() throws IOException {
        return Files.readString(output);
    }

    BotProcess awaitOutput(String words) {
        eventually(() -> assertThat(output()).contains(words));
        return this;
    }

    BotProcess awaitReady() {
        eventually(() -> assertThat(get("/readyz")).as(output()).startsWith("200"));
        return this;
    }

    /** The status, a space and the body. */
    String get(String path) throws IOException, InterruptedException {
        HttpResponse<String> response = HTTP.send(
                HttpRequest.newBuilder(URI.create("http://" + address + path))
                        .timeout(PATIENCE)
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        return response.statusCode() + " " + response.body();
    }

    void type(String input) throws IOException {
        try (var stream = process.getOutputStream()) {
            stream.write(input.getBytes(UTF_8));
        }
    }

    int exitCode() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("the process has ended")
                .isTrue();
        return process.exitValue();
    }

    /** Sends SIGTERM. */
    int terminate() throws InterruptedException {
        process.destroy();
        return exitCode();
    }

    /** Sends SIGKILL. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
