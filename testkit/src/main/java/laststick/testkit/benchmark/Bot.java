package laststick.testkit.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A bot in a process of its own, which is ready on all its platforms by the time anyone holds it. */
final class Bot implements AutoCloseable {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Map<String, String> FLAT_OUT =
            Map.of("LAST_STICK_THROTTLE", "off", "LAST_STICK_PACE", "instant");

    private final Process process;
    private final Path output;
    private final Duration startToReady;

    static Bot lastStick(Run run, Path folder, List<Hall> halls) throws IOException, InterruptedException {
        return new Bot(serve(run), FLAT_OUT, folder, halls);
    }

    /** With the throttle on, as it is by default, so that it keeps to the platform's limits. */
    static Bot lastStickThrottled(Run run, Path folder, Hall hall) throws IOException, InterruptedException {
        return new Bot(serve(run), Map.of("LAST_STICK_PACE", "instant"), folder, List.of(hall));
    }

    /** With the throttle and the pace as they are by default. */
    static Bot asShipped(Run run, Hall hall) throws IOException, InterruptedException {
        return new Bot(serve(run), Map.of(), run.newFolder(), List.of(hall));
    }

    /** With the table on, and the throttle on as it is by default. */
    static Bot withTable(Run run, Hall hall, int port) throws IOException, InterruptedException {
        return new Bot(
                serve(run), andTable(Map.of("LAST_STICK_PACE", "instant"), port), run.newFolder(), List.of(hall));
    }

    /** With every part that an operator can switch on: the halls' platforms and the table. */
    static Bot whole(Run run, Path folder, List<Hall> halls) throws IOException, InterruptedException {
        return new Bot(serve(run), andTable(FLAT_OUT, freePort()), folder, halls);
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    private static Map<String, String> andTable(Map<String, String> others, int port) {
        Map<String, String> settings = new HashMap<>(others);
        settings.put("LAST_STICK_TABLE_URL", "https://table.example.org");
        settings.put("LAST_STICK_TABLE_LISTEN", "127.0.0.1:" + port);
        return settings;
    }

    /** With the bot's flags, and with the libraries in the bot's jar. It logs nothing. */
    static Bot baseline(Run run, List<Hall> halls) throws IOException, InterruptedException {
        List<String> command = List.of(
                JAVA,
                "@" + run.project.resolve("config/jvm.options"),
                "-Dslf4j.provider=org.slf4j.helpers.NOP_FallbackServiceProvider",
                "-cp",
                run.project.resolve("app/target/last-stick.jar") + ":" + run.project.resolve("testkit/target/classes"),
                Baseline.class.getName());
        return new Bot(command, Map.of("MALLOC_ARENA_MAX", "2"), run.newFolder(), halls);
    }

    private static List<String> serve(Run run) {
        return List.of(run.project.resolve("last-stick").toString(), "serve");
    }

    static Bot lastStick(Run run, Hall hall) throws IOException, InterruptedException {
        return lastStick(run, run.newFolder(), List.of(hall));
    }

    static Bot onPostgres(Run run, Hall hall, String url) throws IOException, InterruptedException {
        Map<String, String> settings = new HashMap<>(FLAT_OUT);
        settings.put("LAST_STICK_DATABASE", url);
        return new Bot(serve(run), settings, run.newFolder(), List.of(hall));
    }

    static Path database(Path folder) {
        return folder.resolve("data/last-stick.db");
    }

    private Bot(List<String> command, Map<String, String> settings, Path folder, List<Hall> halls)
            throws IOException, InterruptedException {
        output = folder.resolve("output.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        // No real token or address may reach the bot from the shell.
        builder.environment().clear();
        Stream.of("PATH", "JAVA_OPTS")
                .forEach(name -> builder.environment().put(name, System.getenv().getOrDefault(name, "")));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        // Each folder has a class-data archive of its own, so a start in a new one is a very first start.
        builder.environment().put("CACHE_DIRECTORY", folder.toString());
        builder.environment().putAll(settings);
        halls.forEach(hall -> builder.environment().putAll(hall.fake.environment()));
        long began = System.nanoTime();
        process = builder.start();
        while (!isReady(halls)) {
            if (!process.isAlive() || System.nanoTime() - began > PATIENCE.toNanos()) {
                close();
                throw new IOException("The bot did not get ready. It wrote:\n" + Files.readString(output));
            }
            Thread.sleep(10);
        }
        startToReady = Duration.ofNanos(System.nanoTime() - began);
    }

    /** A fake may still count the process before this one as connected, so this one must say so too. */
    private boolean isReady(List<Hall> halls) throws IOException {
        return halls.stream().allMatch(hall -> hall.fake.connected())
                && Files.readString(output)
                                .lines()
                                .filter(line -> line.contains(" is ready"))
                                .count()
                        >= halls.size();
    }

    /** A first start makes the class-data archive in the background. If it makes none, the restart goes without. */
    void awaitClassArchive() throws InterruptedException {
        Path archive = output.resolveSibling("class-data/classes.jsa");
        long began = System.nanoTime();
        while (!Files.exists(archive) && System.nanoTime() - began < PATIENCE.toNanos()) {
            Thread.sleep(100);
        }
    }

    Duration startToReady() {
        return startToReady;
    }

    /** The processor time of all its threads so far, the kernel's share included. */
    Duration processorTime() {
        return process.info().totalCpuDuration().orElseThrow(() -> new IllegalStateException("The bot has ended"));
    }

    double residentMegabytes() throws IOException {
        return status("VmRSS:");
    }

    double peakResidentMegabytes() throws IOException {
        return status("VmHWM:");
    }

    private double status(String field) throws IOException {
        String line = Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                .filter(each -> each.startsWith(field))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(line.replaceAll("\\D", "")) / 1024.0;
    }

    /** What the heap holds after a full collection. */
    double liveHeapMegabytes() throws IOException {
        String jcmd = Path.of(JAVA).resolveSibling("jcmd").toString();
        Process histogram = new ProcessBuilder(jcmd, Long.toString(process.pid()), "GC.class_histogram").start();
        Matcher total = Pattern.compile("Total +\\d+ +(\\d+)")
                .matcher(new String(histogram.getInputStream().readAllBytes(), UTF_8));
        if (!total.find()) {
            throw new IOException("jcmd could not read the bot's heap");
        }
        return Long.parseLong(total.group(1)) / (1024.0 * 1024);
    }

    /** Asks it to stop, so that a profiler can write its file, and passes on whatever it complained of. */
    @Override
    public void close() throws IOException {
        process.destroy();
        process.onExit()
                .completeOnTimeout(process, PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
        process.destroyForcibly();
        Files.readString(output)
                .lines()
                .filter(Pattern.compile("WARN|ERROR|Exception|OutOfMemory").asPredicate())
                .limit(10)
                .forEach(System.err::println);
    }
}
