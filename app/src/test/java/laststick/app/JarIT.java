package laststick.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import laststick.testkit.FakePlatform;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.telegram.FakeTelegram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shaded jar, copied away from the build and run with the shipped flags and no locale. */
class JarIT {
    @TempDir
    Path folder;

    private BotProcess run(Map<String, String> environment, String arguments) throws IOException {
        Files.copy(Path.of("target/last-stick.jar"), folder.resolve("copy.jar"));
        List<String> command = new ArrayList<>(
                List.of(BotProcess.JAVA, "@" + Path.of("../config/jvm.options").toAbsolutePath(), "-jar", "copy.jar"));
        command.addAll(List.of(arguments.split(" ", -1)));
        command.remove("");
        return new BotProcess(command, folder, environment);
    }

    @Test
    void aPipedGameEndsWithItsWinnerAndLeavesNoData() throws Exception {
        try (BotProcess game = run(Map.of(), "play level=perfect rows=2 boards=1 starts=me last=wins")) {
            game.type("A2\n");

            assertThat(game.exitCode()).isZero();
            assertThat(game.output().lines()).last().asString().startsWith("🏆 Red");
            assertThat(folder.resolve("data")).doesNotExist();
        }
    }

    @Test
    void withNoCommandNoTokenAndNoTerminalItFailsAsServeDoes() throws Exception {
        try (BotProcess bot = run(Map.of(), "")) {
            assertThat(bot.exitCode()).isEqualTo(2);
            assertThat(bot.output()).startsWith("There is no bot token.");
        }
    }

    @Test
    void withNoCommandAndBothTokensItServesBoth() throws Exception {
        try (FakeTelegram telegram = FakeTelegram.start().withoutRateLimits();
                FakeDiscord discord = FakeDiscord.start()) {
            Map<String, String> environment = new HashMap<>(telegram.environment());
            environment.putAll(discord.environment());
            try (BotProcess bot = run(environment, "").awaitReady()) {
                for (FakePlatform platform : List.of(telegram, discord)) {
                    BotProcess.eventually(() -> assertThat(platform.connected()).isTrue());
                    Friends.startMatch(platform);
                }
                assertThat(bot.get("/metrics")).contains("laststick_presses_total 2.0");
                assertThat(bot.terminate()).isZero();
                assertThat(bot.output()).hasLineCount(4).contains("new and empty");
            }
        }
    }
}
