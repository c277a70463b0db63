package laststick.testkit.benchmark;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the measurements of one run share: its size, its scratch folder and its report. */
@SuppressWarnings("AnnotateFormatMethod") // The annotation is not worth a dependency.
final class Run implements AutoCloseable {
    static final int GROUPS = 200;
    private static final int QUICK_DIVISOR = 10;

    final Path project;
    final List<Platform> platforms;
    /** Another build of the bot, which takes the baseline's place in {@link Throughput}. */
    final @Nullable Path otherJar;

    private final boolean quick;
    private final PrintStream out;
    private final Path scratch;
    private boolean allMet = true;

    Run(Path project, List<Platform> platforms, @Nullable Path otherJar, boolean quick, PrintStream out)
            throws IOException {
        this.project = project;
        this.platforms = platforms;
        this.otherJar = otherJar;
        this.quick = quick;
        this.out = out;
        // Not in the system's temporary folder, which is often in memory, where a commit costs nothing.
        scratch = Files.createTempDirectory(project.resolve("testkit/target"), "benchmark");
        if (quick) {
            out.println("A quick run is a tenth of the size and not warmed up, so its timings prove nothing.");
        }
    }

    /** A number of things, cut down in a quick run. */
    int count(int full) {
        return quick ? Math.max(1, full / QUICK_DIVISOR) : full;
    }

    /** A length of time, cut down in a quick run. */
    Duration seconds(int full) {
        return Duration.ofSeconds(full).dividedBy(quick ? QUICK_DIVISOR : 1);
    }

    /** On two cores under full load, the JIT compiler needs about this long. */
    Duration warmUp() {
        return seconds(75);
    }

    Duration stretch() {
        return seconds(5);
    }

    Path newFolder() throws IOException {
        return Files.createTempDirectory(scratch, "bot");
    }

    void heading(String name) {
        out.printf("%n%s%n", name);
    }

    void note(String format, Object... values) {
        out.println("         " + String.format(Locale.ROOT, format, values));
    }

    void target(boolean met, String format, Object... values) {
        allMet &= met;
        out.println((met ? "  met    " : "  MISSED ") + String.format(Locale.ROOT, format, values));
    }

    boolean allMet() {
        return allMet;
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
