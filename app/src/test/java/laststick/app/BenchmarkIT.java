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
    void itCountsTheCallsOfTheJarOnBothPlatforms() throws Exception {
        ByteArrayOutputStream report = new ByteArrayOutputStream();

        Benchmark.run(Path.of(".."), List.of("--quick", "calls"), new PrintStream(report, true, UTF_8));

        // Of the 20 moves, a busy machine may slow one so much that it is acknowledged first, which costs a call more.
        assertThat(report.toString(UTF_8))
                .containsPattern("Telegram, Last Stick: 2\\.0[05] ")
                .containsPattern("Discord, Last Stick: 1\\.0[05] ");
    }
}
