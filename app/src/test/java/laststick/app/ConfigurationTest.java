package laststick.app;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import laststick.rules.options.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigurationTest {
    private static final String TOKEN = "123456:AAH-secret_part_of_the_token_0123456";
    private static final Path EXAMPLES = Path.of("../config");

    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>();

    private void save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private void saveYaml(String text) throws IOException {
        save("config/last-stick.yaml", text);
    }

    private Configuration load() {
        return Configuration.load(environment, folder);
    }

    private String refusal() {
        Run check = Run.of(folder, environment, "check");
        assertThat(check.exitCode()).isEqualTo(2);
        assertThat(check.err().strip()).hasLineCount(1).doesNotContain("secret_part");
        return check.err();
    }

    @Test
    void theExamplesAsCopiedChangeNothing() throws IOException {
        String bare = Run.of(folder, environment, "check").out();
        save(".env", Files.readString(EXAMPLES.resolve("example.env")));
        saveYaml(Files.readString(EXAMPLES.resolve("example.yaml")));

        assertThat(values(Run.of(folder, environment, "check").out()))
                .isEqualTo(values(bare))
                .contains("boards: 3");
        assertThat(load().rules().get(Option.LEVEL)).isEmpty();
        assertThat(load().rules().get(Option.FUSE)).isEmpty();
    }

    private static String values(String check) {
        return check.replaceAll("LAST_STICK_CONFIG.*| +#.*", "");
    }

    @Test
    void theExamplesWorkWithTheirCommentedLinesSwitchedOn() throws IOException {
        save(
                ".env",
                Files.readString(EXAMPLES.resolve("example.env"))
                        .replaceAll("(?m)^#(?!LAST_STICK_DATABASE=data)(?=\\w)", ""));
        saveYaml(Files.readString(EXAMPLES.resolve("example.yaml")).replaceAll("#(?=\\w)", ""));

        assertThat(load().location()).startsWith("postgresql://laststick@postgres");
        assertThat(load().rules().get(Option.LEVEL)).contains("normal");
    }

    @Test
    void accessIsOpenOrElseApprovedWithAnOwner() {
        assertThat(load().outsiders().approvedOnly()).isFalse();
        environment.put("LAST_STICK_ACCESS", "closed");
        assertThat(refusal()).contains("LAST_STICK_ACCESS", "closed", "open", "approved");
        environment.put("LAST_STICK_ACCESS", "Approved");
        assertThat(refusal()).contains("LAST_STICK_ACCESS", "LAST_STICK_OWNERS");
        assertThat(Run.of(folder, environment, "serve").err()).isEqualTo(refusal());
        environment.put("LAST_STICK_OWNERS", "telegram:123");
        assertThat(Run.of(folder, environment, "check").out())
                .contains("LAST_STICK_ACCESS=approved", "LAST_STICK_VISITORS=off");
    }

    @Test
    void theEnvironmentBeatsDotEnvWhichBeatsYaml() throws IOException {
        saveYaml("database: yaml.db\nlog: warn\npace: instant\n");
        save(".env", "LAST_STICK_DATABASE=env.db\nLAST_STICK_LOG=debug\n");
        environment.put("LAST_STICK_DATABASE", "shell.db");
        environment.put("LAST_STICK_LOG", "");

        assertThat(load().sqlite()).isEqualTo(folder.resolve("shell.db"));
        assertThat(load().logLevel()).isEqualTo("debug");
        assertThat(load().flourishes()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TELEGRAM_BOT_TOKEN=%s",
                "\uFEFFTELEGRAM_BOT_TOKEN=%s\r\n",
                "export TELEGRAM_BOT_TOKEN='%s'\n",
                "  telegram_bot_token = \"%s\"  # from BotFather\n",
                "TELEGRAM_BOT_TOKEN=“%s”",
                "# a note\rTELEGRAM_BOT_TOKEN: %s\u00A0\r",
                "TELEGRAM_BOT_TOKEN=\nTELEGRAM_BOT_TOKEN=bot%s # pasted from a URL",
            })
    void dotEnvIsReadAsPeopleSaveIt(String text) throws IOException {
        save(".env", text.formatted(TOKEN));

        assertThat(load().settings().get(Setting.TELEGRAM_BOT_TOKEN).map(SettingValue::token))
                .contains(TOKEN);
    }

    @Test
    void aTokenMayBePastedWithTheWordBeforeItInAHeader() throws IOException {
        environment.put("DISCORD_BOT_TOKEN", " Bot abc.def\n");

        assertThat(load().settings().get(Setting.DISCORD_BOT_TOKEN).map(SettingValue::token))
                .contains("abc.def");
    }

    @Test
    void aFileThatPowerShellWroteIsRead() throws IOException {
        Files.writeString(folder.resolve(".env"), "\uFEFFLAST_STICK_PACE=Instant\r\n", UTF_16LE);

        assertThat(load().flourishes()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rules:\n  rows: 3-4-5\n  boards: 5\n  fuse: 12\n  pass: off\n",
                "\uFEFF---\r\nRules:\r\n\tRows: [3, 4, 5]\r\n\tBOARDS: \"5\"\r\n\tfuse: ON\r\n\tpass: false\r\n",
                "rules:\n  rows:\n    - 3\n    - 4\n    - 5\n  boards: bo5\n  fuse: yes\n  pass: No  \n",
                "rules: {rows: '3,4,5', boards: 5, fuse: true, pass: off}",
                "rules:\n  - rows: 3 4 5\n  - boards:5\n  - fuse=12s\n  - no pass\n",
                "rules:\n  rows = 3-4-5\n  boards:5\n  timer: 12\n  pass_token: off\n",
                "rules:\n\trows: 3-4-5\n  boards: 5\n\tfuse: 12\n  pass: off\n",
                "rules: 3-4-5 bo5 fuse nopass",
            })
    void rulesAreReadAsPeopleWriteThem(String text) throws IOException {
        saveYaml(text);

        assertThat(load().rules()).hasToString("rows=3-4-5 boards=5 pass=off fuse=12");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules:~  bords: 5             | line 2: "bords" is not a rule. Did you mean "boards"?
            rules:~~  boards: 4           | line 3: .*4.*3, 1, 5
            rules:~  boards:              | line 2: .*3, 1, 5
            rules:~  boards: 5~  board: 1 | line 3: .*5.*1
            rules:~  pass: on~  rows: 21  | line 3: .*take=three
            boards: 5                     | line 1: "boards" is a rule, so indent it under "rules:"
            log: info~pase: instant       | line 2: "pase" is not a setting. Did you mean "pace"?
            pace: fast                    | line 1: LAST_STICK_PACE cannot be "fast". It takes normal or instant
            pace: [instant]               | line 1: "pace" takes a single value
            log: info~log: warn           | line 2: LAST_STICK_LOG is also set to something else
            telegram:~  bot_token: "1:secret_part | line 2: this is not YAML
            """)
    void aMistakeInYamlIsNamedWithItsLine(String text, String message) throws IOException {
        saveYaml(text.replace('~', '\n'));

        assertThat(refusal()).containsPattern("^config/last-stick.yaml, " + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TELEGRAM_TOKEN=1:secret_part          | "TELEGRAM_TOKEN" is not a setting. Did you mean "TELEGRAM_BOT_TOKEN"?
            123456:secret_part                    | a line must be NAME=value
            DISCORD_BOT_TOKEN="secret_part        | the quotes around the value of DISCORD_BOT_TOKEN do not match
            DISCORD_BOT_TOKEN=my secret_part      | DISCORD_BOT_TOKEN is not a token
            DISCORD_BOT_TOKEN_FILE=secret_part    | the file that DISCORD_BOT_TOKEN_FILE names does not exist
            JAVA_OPTS=-Xmx512m                    | Set it in the shell
            LAST_STICK_THROTTLE=maybe             | LAST_STICK_THROTTLE cannot be "maybe". It takes on or off
            LAST_STICK_HTTP=localhost:99999       | It takes host:port
            LAST_STICK_CONFIG=nowhere.yaml        | nowhere.yaml, which does not exist
            LAST_STICK_DATABASE=mysql://u:secret_part@h/d | LAST_STICK_DATABASE takes the path of a SQLite file, or postgresql://
            TELEGRAM_API_URL=localhost:8081       | TELEGRAM_API_URL must be a URL such as http://host:8081
            TELEGRAM_WEBHOOK_SECRET=secret_part   | a webhook needs all of
            """)
    void aMistakeInDotEnvIsNamedWithItsLineAndWithoutItsSecret(String line, String message) throws IOException {
        save(".env", "# Ours\n" + line);

        assertThat(refusal()).startsWith(".env, line 2: ").contains(message);
    }

    @Test
    void onlyOurOwnPrefixIsHeldToAccountInTheEnvironment() {
        environment.putAll(
                Map.of("TELEGRAM_CHAT", "1", "LAST_STICK_PORT", "tcp://10.0.0.1:80", "LAST_STICK_SERVICE_HOST", "h"));
        assertThat(load().accounts()).isEmpty();

        environment.put("LAST_STICK_DATABSE", "bot.db");
        assertThat(refusal()).contains("Did you mean \"LAST_STICK_DATABASE\"?");
    }

    @Test
    void aSecretCanComeFromAFileButNotFromBoth() throws IOException {
        save("token", TOKEN + "\r\n");
        environment.put("TELEGRAM_BOT_TOKEN_FILE", "token");
        assertThat(load().settings().get(Setting.TELEGRAM_BOT_TOKEN).map(SettingValue::token))
                .contains(TOKEN);

        environment.put("TELEGRAM_BOT_TOKEN", "1:another");
        assertThat(refusal()).contains("Keep one of the two");
    }

    @Test
    void aHugeFileAndAnAliasBombAreRefused() throws IOException {
        saveYaml("#".repeat(1 << 20) + "\n");
        assertThat(refusal()).contains("larger than 1 MB");

        StringBuilder bomb = new StringBuilder("rules:\n  - &a0 [hard, hard]\n");
        for (int i = 1; i < 40; i++) {
            bomb.append("  - &a%d [*a%d, *a%d]\n".formatted(i, i - 1, i - 1));
        }
        saveYaml(bomb.toString());
        assertThat(refusal()).contains("no aliases");
    }

    @Test
    void aLongValueRepeatedByItsAliasIsRefused() throws IOException {
        saveYaml("rules:\n  rows: [&a " + "1".repeat(10_000) + ", *a".repeat(170_000) + "]\n");

        assertThat(refusal()).contains("line 2", "more than 20000 characters");
    }

    @Test
    void aCommentThatDockerLeavesInAValueIsDropped() throws IOException {
        save("bot.db", "");
        environment.putAll(Map.of(
                "TELEGRAM_BOT_TOKEN", '"' + TOKEN + "\" # from BotFather",
                "DISCORD_BOT_TOKEN", "# not yet",
                "LAST_STICK_PACE", "instant\t# for now",
                "LAST_STICK_DATABASE", "bot.db # keep this safe"));

        assertThat(load().accounts()).extracting(Account::platform).containsExactly("Telegram");
        assertThat(load().flourishes()).isFalse();
        assertThat(load().sqlite()).isEqualTo(folder.resolve("bot.db"));

        environment.put("LAST_STICK_DATABASE", "postgresql://bot:a#b@host/nim # the real one");
        assertThat(load().location()).endsWith("/nim");
    }

    @Test
    void aHashInAFileNameIsKeptOnlyWhenThatIsCertain() throws IOException {
        environment.put("LAST_STICK_DATABASE", "'bot #2'");
        assertThat(load().sqlite()).isEqualTo(folder.resolve("bot #2"));

        environment.put("LAST_STICK_DATABASE", "bot #2");
        assertThat(refusal()).contains("LAST_STICK_DATABASE holds a #");
        save("bot #2", "");
        assertThat(load().sqlite()).isEqualTo(folder.resolve("bot #2"));
        save("bot", "");
        assertThat(refusal()).contains("LAST_STICK_DATABASE holds a #");
    }

    @ParameterizedTest
    @ValueSource(strings = {"${DATABASE_URL}", "$HOME/bot.db", "%APPDATA%/bot.db", "\"bot.db", "=bot.db", "DB=bot.db"})
    void whatPastingLeavesInAPathStartsNoEmptyDatabase(String path) throws IOException {
        environment.put("LAST_STICK_DATABASE", path);
        assertThat(refusal()).contains("LAST_STICK_DATABASE names no database that exists");

        save(path, "");
        assertThat(load().sqlite()).isEqualTo(folder.resolve(path));
    }

    @ParameterizedTest
    @CsvSource({
        "8080, true",
        ":8080, true",
        "[::]:8080, true",
        "LocalHost:8080, true",
        "10.0.0.1:8080, false",
        "8081, false"
    })
    void twoListenersCannotShareAPort(String status, boolean shared) {
        environment.putAll(Map.of(
                "TELEGRAM_WEBHOOK_URL", "https://bot.example.org",
                "TELEGRAM_WEBHOOK_SECRET", "secret_part",
                "TELEGRAM_WEBHOOK_LISTEN", "127.0.0.1:8080",
                "LAST_STICK_HTTP", status));

        assertThat(Run.of(folder, environment, "check").err())
                .isEqualToIgnoringNewLines(
                        shared
                                ? "The environment: LAST_STICK_HTTP has port 8080, as TELEGRAM_WEBHOOK_LISTEN has, and each needs its own."
                                : "");
    }

    @Test
    void checkShowsEachValueWithItsSourceAndNoSecret() throws IOException {
        saveYaml("""
                rules:
                  boards: 5
                telegram:
                  webhook:
                    url: https://bot.example.org/secret_part
                    listen: 8443
                    secret: secret_part
                """);
        save(".env", "TELEGRAM_BOT_TOKEN=" + TOKEN + "\nDISCORD_BOT_TOKEN=secret_part\n");
        environment.put("LAST_STICK_DATABASE", "postgres://bot:secret_part@127.0.0.1/nim");
        environment.put("DISCORD_API_URL", "http://proxy:secret_part@127.0.0.1:1/api/v10");

        Run check = Run.of(folder, environment, "check");

        assertThat(check.exitCode()).isZero();
        assertThat(check.out())
                .containsPattern("TELEGRAM_BOT_TOKEN=\\(hidden\\) +# .env, line 1")
                .containsPattern("TELEGRAM_WEBHOOK_LISTEN=127.0.0.1:8443 +# config/last-stick.yaml, line 6")
                .containsPattern("boards: 5 +# the YAML file")
                .containsPattern("last: loses +# default")
                .doesNotContain("secret_part");
    }
}
