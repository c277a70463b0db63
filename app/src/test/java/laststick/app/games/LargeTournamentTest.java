package laststick.app.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import laststick.app.RunningBot;
import laststick.testkit.Entrants;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.telegram.FakeTelegram;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A crowd plays to its champion through the real client libraries. docs/contributing.md tells how to play a full one. */
@Tag("strict")
class LargeTournamentTest {
    private static final int PLAYERS = Integer.getInteger("tournament.players", 16);

    @TempDir
    Path folder;

    @Test
    void onDiscordMostPlayOnPrivateCardsAndAreCalledBackAfterARestart() throws Exception {
        try (FakeDiscord discord = FakeDiscord.start().withoutRateLimits()) {
            List<FakeMessage> messages = playWithNoShowsAndARestart(discord).messages();

            assertThat(messages)
                    .anyMatch(message -> message.isPrivate() && message.text().contains("🏆"));
            assertThat(messages)
                    .anyMatch(message -> message.text().contains("a fresh card")
                            && !message.notified().isEmpty());
        }
    }

    @Test
    void onTelegramTheGroupGetsOnlyTheBracketAndTheChampion() throws Exception {
        try (FakeTelegram telegram = FakeTelegram.start().withoutRateLimits()) {
            assertThat(playWithNoShowsAndARestart(telegram).messages()).hasSize(2);
        }
    }

    private FakeChat playWithNoShowsAndARestart(FakePlatform platform) throws Exception {
        Path file = folder.resolve("games.db");
        Entrants entrants;
        List<FakeUser> absent;
        try (RunningBot unused = new RunningBot(file, platform)) {
            entrants = new Entrants(platform, PLAYERS, Duration.ZERO, Entrants.Appetite.WHOLE_ROW);
            FakeMessage bracket = entrants.signUp("duel=on", "boards=1");
            entrants.start(bracket);
            List<FakeUser> draw = entrants.namedIn(bracket.text());
            // On Discord the first has a card in the channel, and the second has only been called.
            absent = List.of(draw.get(1), draw.get(11));
            absent.forEach(entrants::stayAway);
            entrants.playUntil(() -> platform instanceof FakeDiscord
                    ? entrants.group().messages().stream()
                            .anyMatch(card -> card.isPrivate() && card.text().contains("▶"))
                    : entrants.presses() > 2 * PLAYERS);
        }
        shortenTheWaitFor(absent, file);

        try (RunningBot unused = new RunningBot(file, platform)) {
            entrants.playUntil(entrants::hasChampion);
        }

        assertThat(platform.violations()).isEmpty();
        assertThat(pairsDecided(file, "forfeit")).isEqualTo(absent.size());
        assertThat(pairsDecided(file, "played")).isEqualTo(PLAYERS - 1 - absent.size());
        return entrants.group();
    }

    /** The whole bot runs on the real clock, so their matches are stored with ten minutes cut to two seconds. */
    private static void shortenTheWaitFor(List<FakeUser> absent, Path file) throws SQLException {
        String sql = """
                UPDATE matches SET terms = replace(terms, 'ready=600', 'ready=2')
                WHERE id IN (SELECT match_id FROM seats WHERE person = ?)
                """;
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + file);
                PreparedStatement shorten = database.prepareStatement(sql);
                Statement ring = database.createStatement()) {
            for (FakeUser player : absent) {
                shorten.setString(1, player.id());
                shorten.executeUpdate();
            }
            ring.executeUpdate("UPDATE timers SET due = due - 600000 WHERE owner = 'match'");
        }
    }

    private static int pairsDecided(Path file, String way) throws SQLException {
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + file);
                PreparedStatement count = database.prepareStatement("SELECT count(*) FROM pairs WHERE way = ?")) {
            count.setString(1, way);
            try (var row = count.executeQuery()) {
                row.next();
                return row.getInt(1);
            }
        }
    }
}
