package laststick.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import laststick.testkit.benchmark.Benchmark;
import org.junit.jupiter.api.Test;

/** The one measurement that is not a timing, to show that the benchmark still runs. */
class BenchmarkIT {
    @Test
    void itCountsTheCallsOfTheJarAndOfBothBaselines() throws Exception {
        ByteArrayOutputStream report = new ByteArrayOutputStream();

        Benchmark.run(Path.of(".."), List.of("--quick", "calls"), new PrintStream(report, true, UTF_8));

        // On a busy machine a slow move is acknowledged first, which costs a call more.
        assertThat(report.toString(UTF_8))
                .contains(
                        "Telegram, Last Stick: 2.",
                        "Telegram, baseline: 2.",
                        "Discord, Last Stick: 1.",
                        "Discord, baseline: 1.");
    }
}
