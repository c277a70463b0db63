package laststick.app;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.LoggingEvent;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class LogLayoutTest {
    private static String line(String logger, Throwable failure, String message, Object... arguments) {
        LoggingEvent event =
                new LoggingEvent("", new LoggerContext().getLogger(logger), Level.WARN, message, failure, arguments);
        return new LogLayout(List.of("our-token", "")).doLayout(event).strip();
    }

    @Test
    void secretsAreHiddenAlsoInAStackTrace() {
        String line = line(
                "laststick.Any",
                new IllegalStateException("GET /bot1:our-token/getMe and /webhooks/1/" + "x".repeat(80)),
                "At {}",
                "postgresql://bot:hunter2@db/nim");

        assertThat(line)
                .contains("WARN  At postgresql://(hidden)@db/nim", "/bot1:(hidden)/getMe", "/webhooks/1/(hidden)")
                .contains("at laststick.app.LogLayoutTest");
    }

    @Test
    void textCannotForgeAnEntry() {
        assertThat(line("laststick.Any", null, "Skipped {}", "one\r\nERROR two"))
                .endsWith("Skipped one ERROR two");
    }

    @Test
    void aLibraryKeepsItsWordsAndNumbersButNotItsPayloads() {
        assertThat(line("net.dv8tion.Socket", new IOException("Ada wrote"), "Code {} for {}", 4000, "Ada wrote"))
                .endsWith("Socket: Code 4000 for … (java.io.IOException)");
        assertThat(line("net.dv8tion.Socket", null, "Cannot read {\"content\":\"Ada wrote\"}"))
                .endsWith("Socket: Cannot read");
    }
}
