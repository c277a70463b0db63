package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Span;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduledTest {
    private final World world = new World();

    @AfterEach
    void checkConduct() {
        world.close();
    }

    @Test
    void signUpStaysOpenForDaysThenItRemindsAndStartsByItself() {
        TournamentFixture cup =
                new TournamentFixture(world, world.telegram, "timezone=Berlin", "Friday Cup friday 19:00").with(2);
        assertThat(startOf(cup.card)).hasToString("2027-03-05T18:00:00Z");
        assertThat(cup.card.text()).contains("Friday Cup", "Friday 5 March, 19:00 (Berlin), in 4 days");

        goTo("2027-03-05T17:44:00Z");
        cup.with(1);
        world.pass(61);
        assertThat(cup.players)
                .allSatisfy(player -> assertThat(world.latestIn(player.direct()).text())
                        .contains("Friday Cup", "starts in 15 minutes"));
        Message again = world.latestIn(cup.group);
        assertThat(again).as("the buried card is posted again").isNotSameAs(cup.card);

        world.restart();
        world.idle(Duration.ofMinutes(14));
        assertThat(cup.liveCards()).isEmpty();
        assertThat(world.messagesIn(cup.players.get(0).direct()))
                .as("joined, and reminded once")
                .hasSize(2);
        world.pass(61);
        assertThat(cup.liveCards()).hasSize(2);
        assertThat(again.text()).contains("Friday Cup · 3 players", "Semi-finals");
    }

    @Test
    void withTooFewItSaysSoToThoseWhoJoined() {
        TournamentFixture cup = new TournamentFixture(world, world.discord, "", "start=in 1h").with(2);
        world.skip(Duration.ofMinutes(45));
        assertThat(world.latestIn(cup.group).notified()).containsExactly("Player01", "Player02");

        world.skip(Duration.ofMinutes(15));

        assertThat(cup.card.text()).contains("fewer than 3 players");
        assertThat(world.latestIn(cup.group).text()).contains("fewer than 3 players");
        assertThat(world.latestIn(cup.group).notified()).containsExactly("Player01", "Player02");
        assertThat(world.rowsIn("timers")).isZero();
    }

    @Test
    void aWeeklyOneKeepsItsHourAcrossDaylightSaving() {
        goTo("2027-03-22T10:00:00Z");
        TournamentFixture cup = new TournamentFixture(
                        world, world.discord, "timezone=Europe/Berlin", "title=Cup start=friday 19:00 weekly=on")
                .with(3);
        goTo("2027-03-26T18:00:00Z");
        cup.nobodyComes();
        cup.nobodyComes();
        world.pass(10);

        assertThat(cup.announcements()).hasSize(1);
        Message next = world.latestIn(cup.group);
        assertThat(next.text()).contains("Cup", "Nobody has joined", "Every week");
        assertThat(startOf(next)).hasToString("2027-04-02T17:00:00Z");
    }

    @Test
    void afterAShortOutageItStartsLateOnce() {
        TournamentFixture cup = new TournamentFixture(world, world.discord, "", "start=in 2h").with(3);

        world.restartAfter(Duration.ofMinutes(150));
        world.restart();
        world.pass(5);

        assertThat(cup.liveCards()).hasSize(1);
        assertThat(world.messagesIn(cup.group)).as("no late reminder").hasSize(2);
    }

    @Test
    void afterWeeksDownItIsCalledOffOnceAndTheNextOneOpens() {
        TournamentFixture cup = new TournamentFixture(world, world.telegram, "", "every friday 19:00").with(3);

        world.restartAfter(Duration.ofDays(20));
        world.restart();
        world.pass(5);

        assertThat(cup.card.text()).contains("I was not available", "next one is open");
        assertThat(world.latestIn(cup.players.get(0).direct()).text()).contains("I was not available");
        assertThat(world.messagesIn(cup.group)).hasSize(2);
        assertThat(startOf(world.latestIn(cup.group))).hasToString("2027-03-26T19:00:00Z");
    }

    @Test
    void onlyAnAdminStopsItRepeatingAndThisWeeksIsStillPlayed() {
        TournamentFixture cup = new TournamentFixture(world, world.discord, "", "start=in 2h weekly=on").with(3);
        assertThat(cup.players.get(0).presses(cup.card, "Stop repeating").notice())
                .contains("Only an admin");

        cup.admin.presses(cup.card, "Stop repeating");
        assertThat(cup.card.text()).doesNotContain("Every week");
        world.skip(Duration.ofHours(2));
        assertThat(cup.liveCards()).hasSize(1);
        world.idle(Duration.ofMinutes(21));

        assertThat(world.latestIn(cup.group)).isSameAs(cup.announcements().get(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"stop repeating", "weekly=off", "Nicht mehr wiederholen", "больше не повторять"})
    void anAdminCanTypeThatInAnyLanguage(String typed) {
        TournamentFixture cup = new TournamentFixture(world, world.telegram, "", "in 2h weekly");
        assertThat(cup.card.text()).contains("Every week");

        cup.admin.sends(cup.group, "/tournament " + typed);

        assertThat(cup.card.text()).doesNotContain("Every week", "cancelled");
    }

    @Test
    void cancelEndsTheSeriesAndSoDoFourEmptyWeeks() {
        TournamentFixture cancelled = new TournamentFixture(world, world.telegram, "", "in 2h weekly");
        TournamentFixture ignored = new TournamentFixture(world, world.telegram, "", "in 2h weekly");
        cancelled.admin.sends(cancelled.group, "/tournament cancel");

        world.skip(Duration.ofHours(2));
        for (int week = 0; week < 6; week++) {
            world.skip(Duration.ofDays(7));
        }

        assertThat(world.messagesIn(cancelled.group)).singleElement().asString().contains("no longer repeats");
        assertThat(world.messagesIn(ignored.group)).hasSize(4).last().asString().contains("no longer repeats");
    }

    @Test
    void aMemberMayPlanOneButNotAWeeklyOneAndARefusalOpensNothing() {
        TournamentFixture cup = new TournamentFixture(world, world.telegram, "tournaments=on", "banana");
        User member = world.user(world.telegram, "Ben");

        assertThat(member.sends(cup.group, "/tournament in 2h weekly").text()).contains("Only an admin");
        assertThat(world.rowsIn("tournaments")).isZero();
        assertThat(member.sends(cup.group, "/tournament 19:00").text()).contains("19:00 (UTC)", "sets a time zone");
        assertThat(member.sends(cup.group, "/tournament in 3h").text()).contains("in 3 hours");
    }

    @Test
    void aTitleIsOneLineOfText() {
        TournamentFixture cup = new TournamentFixture(world, world.discord, "", "title=**@everyone**\n🏆 <@1>\u202e");

        assertThat(cup.card.card().text().spans()).contains(new Span.Name("**@everyone** 🏆 <@1>"));
        assertThat(cup.card.notified()).isEmpty();
    }

    @Test
    void aDuelTournamentOpensItsBoardsWithARace() {
        TournamentFixture cup = new TournamentFixture(world, world.discord, "", "duel=on")
                .with(3)
                .start();
        Message match = cup.liveCards().get(0);

        cup.ready(match);
        world.pass(5);

        assertThat(match.text()).containsPattern("(?m)^⚡");
        assertThat(match.turn()).isEmpty();
        world.idle(Duration.ofMinutes(20));
        assertThat(cup.announcements()).as("it ends even if nobody moves").hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"duel boards=1", "BO1 duel", "Cup duel best of 1 in 2h", "duel, single board", "duel Boards: one"
            })
    void duelsMayHaveASingleBoard(String typed) {
        TournamentFixture cup = new TournamentFixture(world, world.telegram, "", typed).with(3);
        assertThat(cup.card.text()).contains("Duels on a single board");

        world.restart();
        assertThat(cup.start().liveCards().get(0).text()).contains("Single board");
    }

    @Test
    void aSingleBoardOnTheClassicRowsIsRefused() {
        TournamentFixture cup = new TournamentFixture(world, world.discord, "", "title=Cup boards=1");

        assertThat(cup.card.text()).contains("the coin could decide", "duel");
        assertThat(world.rowsIn("tournaments")).isZero();
    }

    private void goTo(String time) {
        world.skip(Duration.between(world.clock.instant(), Instant.parse(time)));
    }

    private static Instant startOf(Message card) {
        return card.card().text().spans().stream()
                .filter(Span.DateTime.class::isInstance)
                .map(span -> ((Span.DateTime) span).at())
                .findFirst()
                .orElseThrow(() -> new AssertionError("No time on\n" + card));
    }
}
