package laststick.app;

import static laststick.app.BotProcess.with;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import laststick.runtime.store.Databases;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.telegram.FakeTelegram;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Commands that end at once, and what they tell the operator. */
class RefusalsTest {
    @TempDir
    Path folder;

    private final FakeTelegram telegram = FakeTelegram.start();

    @AfterEach
    void closeTelegram() {
        telegram.close();
    }

    private String refusalOfDatabase(Path file) throws Exception {
        try (BotProcess bot =
                BotProcess.serve(folder, with(telegram.environment(), "LAST_STICK_DATABASE", file.toString()))) {
            assertThat(bot.exitCode()).isEqualTo(1);
            assertThat(bot.output()).hasLineCount(1).contains(file.toString());
            return bot.output();
        }
    }

    @Test
    void withNoTokenServeNamesBothSettingsAndMakesNoFile() {
        Run serve = Run.of(folder, Map.of(), "serve");

        assertThat(serve.exitCode()).isEqualTo(2);
        assertThat(serve.err()).contains("TELEGRAM_BOT_TOKEN", "@BotFather", "DISCORD_BOT_TOKEN", "Reset Token");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aDatabaseFromANewerVersionIsLeftUntouched() throws Exception {
        Path file = folder.resolve("newer.db");
        Databases.sqlite(file).close();
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement()) {
            statement.execute("UPDATE last_stick_migrations SET version = '999' WHERE installed_rank = 1");
        }
        byte[] before = Files.readAllBytes(file);

        assertThat(refusalOfDatabase(file)).contains("newer version");
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void aCorruptDatabaseIsLeftUntouched() throws Exception {
        Path file = Files.writeString(folder.resolve("corrupt.db"), "Not a database. ".repeat(100));

        assertThat(refusalOfDatabase(file)).contains("is corrupt");
        assertThat(file).hasContent("Not a database. ".repeat(100));
    }

    @Test
    void anEmptiedDatabaseFailsTheCheckAndTheStart() throws Exception {
        Path file = folder.resolve("data/last-stick.db");
        Databases.sqlite(file).close();
        assertThat(Run.of(folder, Map.of(), "check", "--online").out()).contains("The database is sound.");
        Files.writeString(file, "");

        assertThat(Run.of(folder, Map.of(), "check", "--online").err()).contains("has been emptied");
        assertThat(refusalOfDatabase(file)).contains("has been emptied");
    }

    @Test
    void anAddressThatEndsInBotIsBlamedAndTheTokenIsNot() {
        Map<String, String> pasted = with(telegram.environment(), "TELEGRAM_API_URL", telegram.apiUrl() + "/bot");

        assertThat(Run.of(folder, pasted, "check", "--online").err())
                .contains("TELEGRAM_API_URL ends in /bot")
                .doesNotContain("TELEGRAM_BOT_TOKEN");
    }

    @Test
    void theOnlineCheckWarnsOfSwitchesThatAreOff() {
        assertThat(Run.of(folder, telegram.environment(), "check", "--online").out())
                .contains("Telegram accepts the token.")
                .doesNotContain("Warning");

        telegram.botFather().setInlineMode(false);
        telegram.botFather().setGroups(false);
        Run run = Run.of(folder, telegram.environment(), "check", "--online");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("/setinline", "/setjoingroups");
    }

    @Test
    void aPlaceThatCannotBeWrittenIsNamed() throws Exception {
        // A file in the folder's place stops root as well, which permissions would not.
        Path file = Files.createFile(folder.resolve("data")).resolve("bot.db");

        assertThat(refusalOfDatabase(file)).contains("cannot be written");
    }

    @Test
    void aHealthPortThatIsTakenIsNamed() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                BotProcess bot = BotProcess.serve(
                        folder, with(telegram.environment(), "LAST_STICK_HTTP", "" + taken.getLocalPort()))) {
            assertThat(bot.exitCode()).isEqualTo(2);
            assertThat(bot.output()).hasLineCount(1).contains("LAST_STICK_HTTP", "cannot listen");
        }
    }

    @Test
    void checkTriesTheTokensOnlyWhenAsked() {
        try (FakeDiscord discord = FakeDiscord.start()) {
            Map<String, String> environment = new HashMap<>(telegram.environment());
            environment.putAll(discord.environment());
            assertThat(Run.of(folder, environment, "check").exitCode()).isZero();
            assertThat(telegram.calls("getMe")).isZero();

            assertThat(Run.of(folder, environment, "check", "--online").out())
                    .contains("Telegram accepts the token.", "Discord accepts the token.");

            Run rejected = Run.of(folder, with(environment, "DISCORD_BOT_TOKEN", "mistyped"), "check", "--online");
            assertThat(rejected.exitCode()).isEqualTo(2);
            assertThat(rejected.err())
                    .contains("Discord rejected DISCORD_BOT_TOKEN")
                    .doesNotContain("mistyped");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            play level=godlike     | godlike
            play friend --bords=5  | bords
            play rows=21           | take=three
            play puzzle hard       | take no options
            import bot.db          | Set LAST_STICK_DATABASE
            sevre                  | last-stick serve?
            """)
    void aBadCommandLineIsNamed(String command, String message) {
        Run run = Run.of(folder, Map.of(), command.split(" ", -1));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }
}
