package laststick.app;

import static laststick.app.BotProcess.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.telegram.FakeTelegram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The setting, {@code stats}, and {@code /owner} through the real client libraries. */
class OwnerTest {
    private static final String NOTICE = "<b>Down</b> at **20:00**, says @everyone " + "z".repeat(100);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "telegram:123,discord:456",
                " Telegram: 123 , DISCORD=456,",
                "telegram:123 discord:456",
                "[\"telegram:123\"; \"discord:456\"; telegram 123]"
            })
    void ownersAreReadAsPeopleTypeThem(String typed) {
        assertThat(Run.of(folder, Map.of("LAST_STICK_OWNERS", typed), "check").out())
                .contains("LAST_STICK_OWNERS=telegram:123,discord:456 ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"123", "slack:123", "telegram:@ada", "telegram:-100123", "discord:", "discord:12x"})
    void aBadOwnerIsNamed(String bad) {
        for (String command : List.of("check", "serve")) {
            Run run = Run.of(folder, Map.of("LAST_STICK_OWNERS", "telegram:1," + bad), command);
            assertThat(run.exitCode()).isEqualTo(2);
            assertThat(run.err()).contains("LAST_STICK_OWNERS", '"' + bad + '"');
        }
    }

    @Test
    void statsWithNoDatabaseSaysSoAndMakesNone() {
        Run run = Run.of(folder, Map.of(), "stats");
        assertThat(run.exitCode()).isOne();
        assertThat(run.err()).contains("There is no database at");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void onTelegram() {
        try (FakeTelegram telegram = FakeTelegram.start().withoutRateLimits()) {
            runAsOwner(telegram, "telegram", "Games", owner -> {
                awaitMessage(telegram.directWith(owner), "next message");
                telegram.people().say(owner, telegram.directWith(owner), NOTICE);
            });
            assertThat(telegram.menu("all_private_chats", "")).isNotEmpty().doesNotContainKey("owner");
        }
    }

    @Test
    void onDiscord() {
        try (FakeDiscord discord = FakeDiscord.start().withoutRateLimits()) {
            runAsOwner(discord, "discord", "A server", owner -> discord.submit(owner, NOTICE));
        }
    }

    private void runAsOwner(FakePlatform platform, String name, String title, Consumer<FakeUser> write) {
        FakeUser owner = platform.user("Olga");
        FakeChat direct = platform.directWith(owner);
        Path file = folder.resolve("games.db");
        try (RunningBot unused = new RunningBot(file, Map.of("LAST_STICK_OWNERS", name + ":" + owner.id()), platform)) {
            Friends friends = Friends.startMatch(platform);
            eventually(() -> {
                if (!friends.card().text().contains("🏆")) {
                    friends.press(friends.ben(), "Resign");
                }
                assertThat(friends.card().text()).contains("🏆");
            });
            FakeChat bens = platform.directWith(friends.ben());
            platform.command(friends.ben(), bens, "owner", null);
            awaitMessage(bens, "Your id is " + name + ":" + friends.ben().id());

            Run stats = Run.of(folder, Map.of("LAST_STICK_DATABASE", file.toString()), "stats");
            assertThat(stats.out()).containsPattern("\\d +2 +1 +1\\R").containsPattern(name + ":-?\\d+ +1  " + title);

            platform.command(owner, direct, "owner", null);
            FakeMessage card = awaitMessage(direct, "1. " + title + ": 1 match");
            press(platform, owner, card, "Notice");
            press(platform, owner, card, "Write");
            write.accept(owner);
            awaitMessage(direct, "lapses");
            platform.command(friends.ben(), bens, "help", null);
            assertThat(awaitMessage(bens, "📣").text().replaceAll("\\p{Cf}", ""))
                    .contains(NOTICE);

            platform.command(
                    owner, direct, "owner", null, (name.equals("discord") ? "do=" : "") + "notice for=2h Back");
            awaitMessage(direct, "📣 Back");
        }
        assertThat(platform.violations()).isEmpty();
    }

    private static FakeMessage awaitMessage(FakeChat chat, String words) {
        RunningBot.until(
                () -> chat.messages().stream().anyMatch(each -> each.text().contains(words)));
        return chat.messages().stream()
                .filter(each -> each.text().contains(words))
                .findFirst()
                .orElseThrow();
    }

    private static void press(FakePlatform platform, FakeUser user, FakeMessage card, String label) {
        RunningBot.until(
                () -> card.buttons().stream().anyMatch(button -> button.label().contains(label)));
        new Friends(platform, user, user, card).press(user, label);
    }
}
