package laststick.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import laststick.testkit.benchmark.Benchmark;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Shows that the benchmark still runs. It asserts no timing. */
@Tag("strict")
class BenchmarkIT {
    @Test
    void theJarAndTheBaselinePlayTheMixOnBothPlatforms() throws Exception {
        ByteArrayOutputStream report = new ByteArrayOutputStream();

        Benchmark.run(
                Path.of(".."), List.of("--quick", "--warm-up=0", "throughput"), new PrintStream(report, true, UTF_8));

        // An act that is left without its card, or a call that is refused, would have thrown.
        assertThat(report.toString(UTF_8)).contains("Telegram: a share of ", "Discord: a share of ");
    }
}
