package laststick.app;

import static laststick.app.BotProcess.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import laststick.testkit.table.FakePage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code table}, and the table's settings in {@code check}. */
class TableCommandsTest {
    @TempDir
    Path folder;

    @Test
    void itOpensABrowserAndAResentMoveCountsOnceAcrossAKill() throws Exception {
        int port = BotProcess.freePort();
        Path browser = Files.writeString(folder.resolve("browser"), "#!/bin/sh\necho \"$1\" >opened\n");
        Files.setPosixFilePermissions(browser, PosixFilePermissions.fromString("rwx------"));
        ObjectNode start = FakePage.request("start").put("text", "two");
        ObjectNode move;
        try (BotProcess unused =
                BotProcess.run(folder, Map.of("BROWSER", browser.toString()), "table", "--listen", "" + port)) {
            eventually(() -> assertThat(folder.resolve("opened")).hasContent("http://127.0.0.1:" + port + "/"));
            FakePage page = new FakePage(port).hello();
            page.ask(start).join();
            move = page.take(3, 2);
            page.ask(move).join();
        }

        try (BotProcess table = BotProcess.table(folder, "" + port)) {
            FakePage page = new FakePage(port).hello("match", move.path("match").asText());
            assertThat(page.ask(move).join().path("done").asBoolean()).isTrue();
            assertThat(page.rows()).containsExactly(1, 3, 5, 5);
            page.ask(start).join();
            assertThat(new FakePage(port).hello().shown().path("matches")).hasSize(1);

            Map<String, String> settings = Map.of(
                    "LAST_STICK_TABLE_URL",
                    "http://127.0.0.1:" + port + "//nim//",
                    "LAST_STICK_TABLE_LISTEN",
                    "" + port);
            assertThat(Run.of(folder, settings, "check", "--online").out()).contains("The table answers");
            assertThat(Run.of(folder.resolve("other"), Map.of(), "table", "--listen", "" + port)
                            .err())
                    .contains("cannot listen", "--listen");
            assertThat(table.terminate()).isZero();
            assertThat(Run.of(folder, settings, "check", "--online").err())
                    .contains("LAST_STICK_TABLE_URL", "cannot be reached");
            assertThat(folder.resolve("data/last-stick.db")).doesNotExist();
        }
    }

    @Test
    void onTheNetworkEachPrintedLinkMakesOneBrowserTheOwner() throws Exception {
        int port = BotProcess.freePort();
        String phone = "phone".repeat(6);
        String laptop = "laptop".repeat(6);
        try (BotProcess table = BotProcess.table(folder, ":" + port)) {
            MatchResult first = linksOf(table).get(0);
            assertThat(table.output()).contains(TerminalQrCode.of(first.group()));
            assertThat(new FakePage(port).hello().closed().join()).contains("Only its owner");

            assertThat(new FakePage(port)
                            .hello("key", phone, "link", first.group(1))
                            .shown()
                            .path("canSignOut")
                            .asBoolean())
                    .isTrue();
            assertThat(new FakePage(port)
                            .hello("key", laptop, "link", first.group(1))
                            .closed()
                            .join())
                    .contains("Only its owner");

            eventually(() -> assertThat(linksOf(table)).hasSize(2));
            new FakePage(port)
                    .hello("key", laptop, "link", linksOf(table).get(1).group(1));
            for (String key : List.of(phone, laptop)) {
                assertThat(new FakePage(port)
                                .hello("key", key)
                                .shown()
                                .path("name")
                                .asText())
                        .isEqualTo("Player");
            }
        }
    }

    private static List<MatchResult> linksOf(BotProcess table) throws IOException {
        return Pattern.compile("http://\\S+#link=(\\w+)(?= )")
                .matcher(table.output())
                .results()
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "https://table.example.org, '', needs both",
        "'', 8081, needs both",
        "table.example.org, 8081, must be a URL",
        "http://table.example.org, 8081, must start with https://",
        "https://table.example.org/?a=b, 8081, 'with no password, ? or #'",
        "https://table.example.org, table, host:port"
    })
    void aSettingThatCannotWorkIsNamed(String url, String listen, String problem) {
        Run run = Run.of(folder, Map.of("LAST_STICK_TABLE_URL", url, "LAST_STICK_TABLE_LISTEN", listen), "check");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("LAST_STICK_TABLE_", problem);
    }

    @Test
    void theSettingsMayBeInTheYamlFileAndTheAddressGetsItsSlash() throws IOException {
        Files.createDirectories(folder.resolve("config"));
        Files.writeString(
                folder.resolve("config/last-stick.yaml"), "table:\n  url: https://example.org/nim\n  listen: 8081\n");

        assertThat(Run.of(folder, Map.of(), "check").out())
                .contains("LAST_STICK_TABLE_URL=https://example.org/nim/ ", "LAST_STICK_TABLE_LISTEN=127.0.0.1:8081");
    }
}
