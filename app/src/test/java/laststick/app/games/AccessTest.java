package laststick.app.games;

import static laststick.app.RunningBot.until;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import laststick.app.RunningBot;
import laststick.testkit.FakeChat;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.telegram.FakeTelegram;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A private bot and an owner's blocks, through the real client libraries. */
class AccessTest {
    @ParameterizedTest
    @ValueSource(strings = {"telegram", "discord"})
    void aGroupAsksIsApprovedPlaysAndIsBlocked(String name, @TempDir Path folder) {
        try (FakePlatform platform = name.equals("telegram")
                ? FakeTelegram.start().withoutRateLimits()
                : FakeDiscord.start().withoutRateLimits()) {
            FakeUser olga = platform.user("Olga");
            FakeUser ada = platform.user("Ada");
            FakeUser ben = platform.user("Ben");
            Map<String, String> settings =
                    Map.of("LAST_STICK_ACCESS", "approved", "LAST_STICK_OWNERS", name + ":" + olga.id());
            try (RunningBot unused = new RunningBot(folder.resolve("games.db"), settings, platform)) {
                FakeChat group = platform.group(ada);
                platform.command(ada, group, "play", null);
                String told =
                        shown(platform, group, "/owner approve " + name + ":").text();
                String id = told.substring(told.lastIndexOf(' ') + 1);
                platform.command(ben, group, "play", null);
                platform.command(ben, platform.directWith(ben), "play", null);
                shown(platform, platform.directWith(ben), "This bot is private");
                assertThat(group.messages())
                        .filteredOn(message -> !message.isPrivate())
                        .hasSize(1);

                FakeChat office = platform.directWith(olga);
                platform.command(olga, office, "owner", null);
                Seen card = Seen.in(platform, office, seen -> seen.has("✅ Approvals · 1"));
                Stream.of("✅ Approvals · 1", "1", "Approve").forEach(label -> card.act(olga, label));

                platform.command(ada, group, "challenge", ben);
                Seen match = Seen.in(platform, group, seen -> seen.has("Accept"));
                match.act(ben, "Accept");
                platform.command(olga, office, "owner", null, "do=block " + name + ":" + ben.id());
                until(() -> match.line("🏆").contains("Ada"));
                match.press(ben, "Rematch");
                until(() -> ben.notices().contains("This bot's owner has blocked you."));

                platform.command(olga, office, "owner", null, "do=block " + id);
                Seen.in(platform, office, seen -> seen.line("🚫 Blocked: ").endsWith(id));
                match.press(ada, "Rematch");
                until(() -> ada.notices().contains("This bot's owner has blocked this group."));
            }
            assertThat(platform.violations()).isEmpty();
        }
    }

    private static Seen shown(FakePlatform platform, FakeChat chat, String words) {
        return Seen.in(platform, chat, seen -> seen.text().contains(words));
    }
}
