package laststick.app.games;

import static laststick.app.RunningBot.until;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import laststick.app.RunningBot;
import laststick.testkit.FakeChat;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;
import laststick.testkit.discord.FakeDiscord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games from the first command to the result, through a real client library. Each platform has a subclass. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class WholeMatches {
    FakePlatform platform;
    FakeUser ada;
    FakeUser ben;
    FakeChat group;
    private RunningBot bot;

    abstract FakePlatform startPlatform();

    /** Presses a button that on Telegram leads to the direct message, and follows it there. */
    abstract void pressThrough(FakeUser user, Seen card, String label);

    abstract FakeChat whereTournamentMatchesAreFor(FakeUser user);

    /** Has Ada name a role or a tag for the champion, and returns who wears it. */
    abstract Predicate<FakeUser> nameAnHonour();

    @BeforeAll
    void start(@TempDir Path folder) {
        platform = startPlatform();
        bot = new RunningBot(folder.resolve("games.db"), platform);
    }

    @BeforeEach
    void newPeople() {
        ada = platform.user("Ada");
        ben = platform.user("Ben");
        group = platform.group(ada);
    }

    @AfterEach
    void thePlatformRefusedNothing() {
        assertThat(platform.violations()).isEmpty();
    }

    @AfterAll
    void stop() {
        bot.close();
        platform.close();
    }

    @Test
    void anAdminBarsAMemberWhoseReplacedChallengeHasLeftNothing() {
        platform.command(ben, group, "challenge", null);
        Seen.in(platform, group, card -> card.has("Accept"));
        platform.command(ben, group, "challenge", ada);
        Seen.in(platform, group, card -> card.has("Decline"));
        // On Discord the member goes into the first field for a person, which is called so.
        String[] word = platform instanceof FakeDiscord ? new String[0] : new String[] {"bar"};
        platform.command(ada, group, "settings", ben, word);

        Seen.in(platform, group, card -> !card.line("🚫 Ben").isEmpty());
        Seen.in(platform, group, card -> !card.line("🛡").isEmpty());
        assertThat(group.messages()).hasSize(2);
    }

    @Test
    void theMainCommandsAreRegistered() {
        assertThat(platform.commands())
                .contains("play", "challenge", "board", "settings", "rules", "help", "stats", "learn", "puzzle");
    }

    @Test
    void friendsPlayByTheirAdminsDefaultsInOneMessage() {
        platform.command(ada, group, "settings", null, "boards=5");
        Seen.in(platform, group, card -> card.text().contains("Saved"));
        platform.command(ada, group, "challenge", ben, "starts=me");
        Seen card = Seen.in(platform, group, each -> each.has("Accept"));
        assertThat(card.message().notified()).containsExactly(ben);

        card.act(ben, "Accept");
        card.press(ben, "D1");
        card.playOut(ada, ben);

        assertThat(ben.notices()).anyMatch(notice -> notice.contains("Ada's turn"));
        assertThat(card.line("🏆")).isEqualTo("🏆 Ben wins 3 – 2!");
        assertThat(group.messages())
                .filteredOn(message -> message.text().contains("Ben"))
                .containsExactly(card.message());
    }

    @Test
    void theLargestBoardIsPlayedAgainstTheBotFromTheSetUpCard() {
        FakeChat direct = platform.directWith(ada);
        platform.command(ada, direct, "play", null, "rows=7-7-7-7-7", "boards=1", "starts=me");
        Seen card = Seen.in(platform, direct, each -> each.has("Perfect"));
        card.act(ada, "Perfect");
        assertThat(card.message().buttons())
                .filteredOn(button -> button.label().matches("[A-E]\\d"))
                .hasSize(35);

        card.press(ada, "Hint");
        until(() -> !ada.notices().isEmpty());
        card.playOut(ada);

        assertThat(ada.notices().get(0)).contains("40 coins");
        assertThat(card.line("🏆")).contains("Ada");
    }

    @Test
    void aTournamentIsPlayedFromSignUpToChampion() {
        Predicate<FakeUser> isHonoured = nameAnHonour();
        FakeUser[] players = {
            platform.user("Finn"), ben, platform.user("Cleo"), platform.user("Dirk"), platform.user("Eve")
        };
        platform.command(ada, group, "tournament", null);
        Seen bracket = Seen.in(platform, group, card -> card.has("Join"));
        Stream.of(players).forEach(player -> pressThrough(player, bracket, "Join"));
        until(() -> bracket.text().contains("5 players"));
        bracket.act(ada, "Start");

        for (int played = 0; played < players.length - 1; played++) {
            playTournamentMatch(players);
        }

        Seen announcement = Seen.in(platform, group, card -> card.text().contains("Runner-up"));
        assertThat(announcement.message().notified())
                .singleElement()
                .matches(winner -> announcement.line("🏆").contains(winner.name()));

        FakeUser champion = announcement.message().notified().iterator().next();
        until(() -> isHonoured.test(champion));
        platform.command(ada, group, "settings", null, "champion=off");
        until(() -> !isHonoured.test(champion));
    }

    @Test
    void aMemberIsToldOfATournamentAndASecondWaitsForIt() {
        FakeUser[] players = {ada, ben, platform.user("Cleo")};
        platform.command(ada, group, "tournament", null, "title=Later", "start=in 2h");
        Seen later = Seen.in(platform, group, card -> card.has("Join"));
        pressThrough(ben, later, "Notify me");
        Stream.of(players).forEach(player -> pressThrough(player, later, "Join"));
        until(() -> later.text().contains("3 players"));

        platform.command(ada, group, "tournament", null, "title=Sooner", "duel=on", "boards=1");
        Seen sooner = Seen.in(platform, group, card -> card.text().contains("single board"));
        Seen news = Seen.in(
                platform, whereTournamentMatchesAreFor(ben), card -> card.text().contains("You asked"));
        assertThat(news.text()).contains("Sooner");
        assertThat(news.message().notified()).isEqualTo(platform instanceof FakeDiscord ? List.of(ben) : List.of());
        Stream.of(players).forEach(player -> pressThrough(player, sooner, "Join"));
        until(() -> sooner.text().contains("3 players"));
        sooner.act(ada, "Start");
        later.press(ada, "Start");
        until(() -> later.text().contains("waiting for another"));

        platform.command(ada, group, "tournament", null);
        Seen.in(platform, group, card -> card.text().contains("This group's tournaments"))
                .press(ada, "1");
        Seen bracket = Seen.in(
                platform,
                group,
                card -> card.text().contains("Semi-finals")
                        && card.text().contains("Sooner · 3")
                        && !card.equals(sooner));
        Seen.in(platform, group, card -> card.text().contains("posted again"));
        platform.command(ada, group, "settings", null);
        Seen tools = Seen.in(platform, group, card -> card.has("Admin"));
        Stream.of("Admin", "End tournament", "1", "End tournament").forEach(label -> tools.act(ada, label));

        until(() -> bracket.text().contains("ended early") && later.text().contains("Semi-finals"));
    }

    private void playTournamentMatch(FakeUser[] players) {
        Supplier<Optional<Seen>> called = () -> Stream.of(players)
                .flatMap(player -> whereTournamentMatchesAreFor(player).messages().stream())
                .map(message -> new Seen(platform, message))
                .filter(card -> card.has("Ready"))
                .findFirst();
        until(() -> called.get().isPresent());
        String pairing = called.get().orElseThrow().line("🔴");
        Map<FakeUser, Seen> cards = new LinkedHashMap<>();
        Stream.of(players)
                .filter(player -> pairing.contains(player.name()))
                .forEach(player -> cards.put(
                        player,
                        Seen.in(
                                platform,
                                whereTournamentMatchesAreFor(player),
                                card -> card.line("🔴").equals(pairing))));
        cards.forEach((player, card) -> card.press(player, "Ready"));
        Seen.playOut(cards, Integer.MAX_VALUE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"<b>Al & Co", "*x_y* `z`", "@everyone", "[a](http://t.co)", "# ||big||", "<@1> /play"})
    void aNameStaysTextAndPingsNobody(String name) {
        FakeUser odd = platform.user(name);
        platform.command(odd, group, "challenge", null, "rows=1", "boards=1", "starts=rival");
        Seen card = Seen.in(platform, group, each -> each.has("Accept"));
        card.act(ben, "Accept");
        card.playOut(ben);

        assertThat(card.line("🏆")).isEqualTo("🏆 " + name + " wins!");
        assertThat(card.message().notified()).isEmpty();
    }
}
