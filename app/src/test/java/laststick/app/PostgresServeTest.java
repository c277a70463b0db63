package laststick.app;

import static laststick.app.BotProcess.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import laststick.runtime.store.Postgres;
import laststick.testkit.telegram.FakeTelegram;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs on the throw-away server that {@code LAST_STICK_TEST_POSTGRES} names. */
class PostgresServeTest {
    private static final String SERVER = System.getenv().getOrDefault("LAST_STICK_TEST_POSTGRES", "");

    @TempDir
    Path folder;

    private final String database = "test_" + UUID.randomUUID().toString().replace("-", "");
    private final FakeTelegram telegram = FakeTelegram.start().withoutRateLimits();
    private final Map<String, String> onPostgres = with(
            telegram.environment(),
            "LAST_STICK_DATABASE",
            SERVER.replaceFirst("/[^/?]+(\\?.*)?$", "/" + database + "$1"));

    @BeforeAll
    static void requireAServer() {
        if (SERVER.isEmpty()) {
            System.err.println("Skipping the standby and import tests: LAST_STICK_TEST_POSTGRES names no server.");
        }
        assumeFalse(SERVER.isEmpty());
    }

    @BeforeEach
    void createDatabase() throws SQLException {
        administer("CREATE DATABASE " + database);
    }

    @AfterEach
    void dropDatabase() throws SQLException {
        telegram.close();
        administer("DROP DATABASE " + database + " WITH (FORCE)");
    }

    private static void administer(String sql) throws SQLException {
        URI server = URI.create(SERVER);
        String url = "jdbc:postgresql://" + server.getAuthority().replaceFirst(".*@", "") + server.getPath();
        String user = server.getUserInfo().replaceFirst(":.*", "");
        try (Connection connection = DriverManager.getConnection(url, user, new Postgres(SERVER).password());
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    @Test
    void aStandbyKeepsQuietUntilTheActiveProcessIsKilledAndThenPlaysOn() throws Exception {
        BotProcess active = BotProcess.serve(folder, onPostgres);
        try (active;
                BotProcess standby = BotProcess.serve(folder, startedAfter(active))) {
            standby.awaitOutput("Standing by");
            Friends friends = Friends.startMatch(telegram);
            friends.press(friends.ada(), "D2");
            friends.awaitCard("D 5");
            assertThat(standby.get("/healthz")).startsWith("200");
            assertThat(standby.get("/readyz")).isEqualTo("503 not active\n");
            assertThat(telegram.calls("getMe"))
                    .as("only one process has called Telegram")
                    .isEqualTo(1);

            active.close();

            friends.press(friends.ben(), "C1");
            friends.awaitCard("C 4", "D 5", "▶ Ada");
            assertThat(standby.terminate()).isZero();
            assertThat(telegram.violations()).isEmpty();
        }
    }

    private Map<String, String> startedAfter(BotProcess active) {
        active.awaitReady();
        return onPostgres;
    }

    @Test
    void anImportedMatchGoesOnAndOutlastsARestartOfTheDatabase() throws Exception {
        Friends friends;
        try (BotProcess onSqlite =
                BotProcess.serve(folder, telegram.environment()).awaitReady()) {
            friends = Friends.startMatch(telegram);
            friends.press(friends.ada(), "D2");
            friends.awaitCard("D 5");
            assertThat(onSqlite.terminate()).isZero();
        }
        assertThat(Run.of(folder, onPostgres, "import", "data/last-stick.db").out())
                .containsPattern("Copied [1-9]\\d* rows");

        try (BotProcess bot = BotProcess.serve(folder, onPostgres).awaitReady()) {
            // To the bot this is a restart: every connection ends, and for a while no new one is let in.
            administer("ALTER DATABASE " + database + " ALLOW_CONNECTIONS false");
            administer(
                    "SELECT pg_terminate_backend(pid, 2000) FROM pg_stat_activity WHERE datname = '" + database + "'");
            bot.awaitOutput("Standing by");
            assertThat(bot.get("/readyz")).isEqualTo("503 database down\nnot active\n");
            // The bot has stopped polling, so Telegram keeps this press for it.
            var press = CompletableFuture.runAsync(() -> friends.press(friends.ben(), "C1"));

            administer("ALTER DATABASE " + database + " ALLOW_CONNECTIONS true");
            press.join();
            friends.awaitCard("B 3", "C 4", "D 5", "▶ Ada");
            assertThat(friends.ben().notices()).noneMatch(notice -> notice.contains("did not count"));
            assertThat(bot.output())
                    .containsOnlyOnce("working again")
                    .doesNotContain(":" + new Postgres(SERVER).password() + "@", "\tat ");
        }
    }
}
