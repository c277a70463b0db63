package laststick.app.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import laststick.app.RunningBot;
import laststick.testkit.FakeUser;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.telegram.FakeTelegram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AcrossPlatformsTest {
    @Test
    void oneMatchIsPlayedThroughBothClientLibrariesWithARestartInTheMiddle(@TempDir Path folder) {
        Path file = folder.resolve("games.db");
        try (FakeTelegram telegram = FakeTelegram.start().withoutRateLimits();
                FakeDiscord discord = FakeDiscord.start().withoutRateLimits()) {
            FakeUser ada = telegram.user("Ada");
            FakeUser zoe = discord.user("Zoe");
            Map<FakeUser, Seen> cards = new LinkedHashMap<>();

            try (RunningBot unused = new RunningBot(file, telegram, discord)) {
                telegram.command(ada, telegram.directWith(ada), "invite", null, "boards=1", "starts=me");
                String code = Seen.in(telegram, telegram.directWith(ada), card -> card.has("Cancel"))
                        .line("/join ")
                        .substring(6);
                discord.command(zoe, discord.directWith(zoe), "join", null, code.toLowerCase(Locale.ROOT));
                cards.put(ada, Seen.in(telegram, telegram.directWith(ada), card -> card.has("Ready")));
                cards.put(zoe, Seen.in(discord, discord.directWith(zoe), card -> card.has("Ready")));
                cards.forEach((user, card) -> card.act(user, "Ready"));
                Seen.playOut(cards, 3);
            }
            try (RunningBot unused = new RunningBot(file, telegram, discord)) {
                Seen.playOut(cards, Integer.MAX_VALUE);
            }

            assertThat(cards.values()).allMatch(card -> card.line("🏆").equals("🏆 Zoe wins!"));
            assertThat(telegram.violations()).isEmpty();
            assertThat(discord.violations()).isEmpty();
        }
    }
}
