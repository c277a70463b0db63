package laststick.testkit.benchmark;

import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The command line: which measurements to take, on which platforms, and at what size. */
public final class Benchmark {
    private static final String WARM_UP = "--warm-up=";
    private static final int WARM_UP_SECONDS = 40;

    private static final Map<String, Measurement> MEASUREMENTS = new LinkedHashMap<>();

    static {
        MEASUREMENTS.put("throughput", Throughput::measure);
        MEASUREMENTS.put("postgres", DistantDatabase::measure);
        MEASUREMENTS.put("start", Start::measure);
        MEASUREMENTS.put("holds", Holds::measure);
        MEASUREMENTS.put("group", BusyGroup::measure);
        MEASUREMENTS.put("tournament", LargeTournament::measure);
        MEASUREMENTS.put("party", OpenParties::measure);
        MEASUREMENTS.put("page", PageInBrowser::measure);
        MEASUREMENTS.put("memory", Memory::measure);
    }

    private interface Measurement {
        void take(Run run) throws Exception;
    }

    private Benchmark() {}

    /** The first argument is the project's folder. */
    public static void main(String[] arguments) throws Exception {
        System.exit(run(Path.of(arguments[0]), List.of(arguments).subList(1, arguments.length), System.out));
    }

    /** Returns 0 if every target was met, 1 if one was missed, and 2 if the words make no sense. */
    public static int run(Path project, List<String> words, PrintStream out) throws Exception {
        List<String> names = new ArrayList<>();
        List<Platform> platforms = new ArrayList<>();
        int warmUp = WARM_UP_SECONDS;
        for (String word : words) {
            Optional<Platform> platform = Platform.named(word);
            if (platform.isPresent()) {
                platforms.add(platform.get());
            } else if (MEASUREMENTS.containsKey(word)) {
                names.add(word);
            } else if (word.matches(WARM_UP + "\\d{1,4}")) {
                warmUp = Integer.parseInt(word.substring(WARM_UP.length()));
            } else if (!word.equals("--quick")) {
                out.println("Usage: testkit/benchmark [--quick] [--warm-up=SECONDS]" + " [telegram|discord] ["
                        + String.join("|", MEASUREMENTS.keySet()) + "]...");
                return word.equals("--help") ? 0 : 2;
            }
        }
        try (Run run = new Run(
                project.toAbsolutePath(),
                platforms.isEmpty() ? List.of(Platform.values()) : platforms,
                new Run.Choices(words.contains("--quick"), warmUp),
                out)) {
            for (String name : names.isEmpty() ? MEASUREMENTS.keySet() : names) {
                run.heading(name);
                requireNonNull(MEASUREMENTS.get(name)).take(run);
            }
            return run.allMet() ? 0 : 1;
        }
    }
}
