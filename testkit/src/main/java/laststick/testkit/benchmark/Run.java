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

/** What the measurements of one run share: its size, its scratch folder and its report. */
@SuppressWarnings("AnnotateFormatMethod") // The annotation is not worth a dependency.
final class Run implements AutoCloseable {
    static final int GROUPS = 200;
    private static final int QUICK_DIVISOR = 10;

    /** What the command line asked for. */
    record Choices(boolean quick, int warmUpSeconds) {}

    final Path project;
    final List<Platform> platforms;
    final Choices choices;

    private final PrintStream out;
    private final Path scratch;
    private boolean allMet = true;

    Run(Path project, List<Platform> platforms, Choices choices, PrintStream out) throws IOException {
        this.project = project;
        this.platforms = platforms;
        this.choices = choices;
        this.out = out;
        // Not in the system's temporary folder, which is often in memory, where a commit costs nothing.
        scratch = Files.createTempDirectory(project.resolve("testkit/target"), "benchmark");
        if (choices.quick) {
            out.println("A quick run is a tenth of the size and not warmed up, so its timings prove nothing.");
        }
    }

    /** A number of things, cut down in a quick run. */
    int count(int full) {
        return choices.quick ? Math.max(1, full / QUICK_DIVISOR) : full;
    }

    /** A length of time, cut down in a quick run. */
    Duration seconds(int full) {
        return Duration.ofSeconds(full).dividedBy(choices.quick ? QUICK_DIVISOR : 1);
    }

    Duration warmUp() {
        return seconds(choices.warmUpSeconds);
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
