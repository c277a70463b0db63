package laststick.app;

import static laststick.app.BotProcess.eventually;
import static laststick.app.BotProcess.with;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.telegram.FakeTelegram;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The running bot, as its operator meets it. */
class ServeTest {
    @TempDir
    Path folder;

    private final FakeTelegram telegram = FakeTelegram.start().withoutRateLimits();

    @AfterEach
    void closeTelegram() {
        telegram.close();
    }

    @Test
    void itSaysWhoItIsReportsOnItselfOutlastsOnePlatformsOutageAndStopsWhenAsked() throws Exception {
        try (FakeDiscord discord = FakeDiscord.start()) {
            Map<String, String> environment = with(telegram.environment(), "LAST_STICK_LOG", "debug");
            environment.putAll(discord.environment());
            try (BotProcess bot = BotProcess.serve(folder, environment).awaitReady()) {
                assertThat(bot.get("/readyz")).isEqualTo("200 database up\ntelegram up\ndiscord up\n");
                bot.awaitOutput("Data: " + folder.toRealPath().resolve("data/last-stick.db"))
                        .awaitOutput("https://t.me/" + FakeTelegram.BOT_USERNAME)
                        .awaitOutput("https://discord.com/oauth2/authorize");

                telegram.faults().cutNetwork();
                eventually(
                        () -> assertThat(bot.get("/readyz")).isEqualTo("503 database up\ntelegram down\ndiscord up\n"));
                assertThat(bot.get("/healthz")).isEqualTo("200 ok\n");
                eventually(() -> assertThat(discord.connected()).isTrue());
                Friends friends = Friends.startMatch(discord);
                friends.press(friends.ada(), "D2");
                friends.awaitCard("D 5");
                eventually(() -> assertThat(bot.get("/metrics"))
                        .contains(
                                "laststick_presses_total 2.0",
                                "laststick_press_to_card_seconds_count 2",
                                "laststick_live_matches 1.0",
                                "laststick_views_behind 0.0",
                                "laststick_cards_refused_total 0.0",
                                "laststick_store_failures_total{kind=\"outage\"} 0.0",
                                "laststick_rate_limited_total{platform=\"discord\"} 0.0",
                                "laststick_platform_up{platform=\"telegram\"} 0.0")
                        .containsPattern("laststick_match_cache_hits_total [1-9]"));
                assertThat(bot.get("/other")).startsWith("404");

                telegram.faults().restoreNetwork();
                bot.awaitReady();
                assertThat(bot.terminate()).isZero();
                assertThat(bot.output())
                        .doesNotContain(FakeTelegram.TOKEN.split(":", -1)[1], environment.get("DISCORD_BOT_TOKEN"))
                        .doesNotContain("Ada", "ERROR", "\tat ");
            }
        }
    }

    @Test
    void aSecondServeIsKeptOutAndABackupOfTheRunningBotRestores(@TempDir Path newMachine) throws Exception {
        Friends friends;
        try (BotProcess bot = BotProcess.serve(folder, telegram.environment()).awaitReady()) {
            friends = Friends.startMatch(telegram);
            friends.press(friends.ada(), "D2");
            friends.awaitCard("D 5");

            try (BotProcess second = BotProcess.serve(folder, telegram.environment())) {
                assertThat(second.exitCode()).isEqualTo(1);
                assertThat(second.output()).hasLineCount(1).contains("is in use by another Last Stick");
            }
            assertThat(Run.of(folder, Map.of(), "backup", "backups/monday.db").exitCode())
                    .isZero();
            assertThat(Run.of(folder, Map.of(), "restore", "backups/monday.db").err())
                    .contains("already running");
            assertThat(bot.get("/readyz")).startsWith("200");
            assertThat(bot.output()).contains("new and empty");
        }

        assertThat(Run.of(newMachine, Map.of(), "restore", folder + "/backups/monday.db")
                        .out())
                .startsWith("Restored");
        try (BotProcess restored = BotProcess.serve(newMachine, telegram.environment())) {
            restored.awaitReady();
            friends.press(friends.ben(), "C1");
            friends.awaitCard("C 4", "D 5", "▶ Ada");
            assertThat(restored.output()).doesNotContain("new and empty");
        }
    }

    @Test
    void sqliteRunsWhereTheTemporaryFolderCannotRunCodeAndLeavesNothingBehind() throws Exception {
        // Only root can mount a folder noexec. One that is missing fails the driver just the same.
        String unusable = "-Djava.io.tmpdir=" + folder.resolve("missing");
        try (BotProcess bot = BotProcess.serve(folder, with(telegram.environment(), "JAVA_TOOL_OPTIONS", unusable))) {
            bot.awaitReady();
            assertThat(folder.resolve("data").toFile().list()).allMatch(name -> name.startsWith("last-stick.db"));
        }
    }

    @Test
    void aRejectedTokenIsNamedWithItsFixAndNotRepeated() throws Exception {
        Files.writeString(
                folder.resolve(".env"), "TELEGRAM_BOT_TOKEN=1:mistyped\nTELEGRAM_API_URL=" + telegram.apiUrl());
        try (BotProcess bot = BotProcess.serve(folder, Map.of())) {
            assertThat(bot.exitCode()).isEqualTo(2);
            assertThat(bot.output())
                    .contains(".env, line 1: Telegram rejected TELEGRAM_BOT_TOKEN", "@BotFather")
                    .doesNotContain("mistyped", "\tat ");
        }
    }

    @Test
    void aWebhookTakesThePlaceOfPolling() throws Exception {
        int port = BotProcess.freePort();
        Map<String, String> environment = with(telegram.environment(), "TELEGRAM_WEBHOOK_LISTEN", "127.0.0.1:" + port);
        environment.put("TELEGRAM_WEBHOOK_URL", "http://127.0.0.1:" + port + "/telegram");
        environment.put("TELEGRAM_WEBHOOK_SECRET", "known-to-both");
        try (BotProcess bot = BotProcess.serve(folder, environment)) {
            bot.awaitReady();
            Friends.startMatch(telegram);

            assertThat(telegram.calls("getUpdates")).isZero();
        }
    }
}
