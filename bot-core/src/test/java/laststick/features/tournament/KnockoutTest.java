package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Button;
import laststick.platform.Event;
import laststick.platform.Outcome;
import laststick.platform.Place;
import org.junit.jupiter.api.Test;

class KnockoutTest extends GameTestBase {
    @Test
    void pairsPlayInTheirDirectMessagesUntilOneIsChampion() {
        TournamentFixture cup = new TournamentFixture(world, world.telegram).with(6);
        cup.admin.sends(cup.group, "/settings last=wins boards=1 rows=2 fuse=12 lock=on");
        cup.start();
        assertThat(cup.liveCards()).hasSize(4).allSatisfy(card -> {
            assertThat(card.place().isDirect()).isTrue();
            assertThat(card.text())
                    .startsWith("🏟 Tournament · Quarter-finals\nLast stick loses · Best of 3")
                    .contains("Rated", "in 10 minutes", "5 minutes a turn");
        });

        Message last = null;
        User winner = null;
        while (!cup.liveCards().isEmpty()) {
            last = cup.liveCards().get(0);
            winner = cup.playOut(last);
            assertThat(last.has("Rematch")).isFalse();
        }

        Message announcement = world.latestIn(cup.group);
        assertThat(cup.announcements()).containsExactly(announcement);
        assertThat(announcement.result())
                .isEqualTo("🏆 " + winner.name() + " wins the tournament!")
                .isEqualTo(cup.card.result());
        assertThat(announcement.notified()).containsExactly(winner.name());
        assertThat(last.text()).contains("Final", "👑 " + winner.name(), "📈");
        assertThat(world.rowsIn("matches")).isEqualTo(5);
        assertThat(world.rowsIn("ratings")).isEqualTo(6);
        assertThat(cup.admin.sends(cup.group, "/tournament").has("Join")).isTrue();
    }

    @Test
    void matchesStayInTheRoomWhereItWasOpened() {
        TournamentFixture cup =
                new TournamentFixture(world, world.discord).with(3).start();
        Place lounge = new Place(cup.group.platform(), Place.Kind.GROUP, cup.group.chat(), "7");
        assertThat(zoe.sends(lounge, "/tournament").text()).contains("Semi-finals");
        cup.nobodyComes();
        assertThat(cup.liveCards()).singleElement().extracting(Message::place).isEqualTo(cup.group);
    }

    @Test
    void theBracketShowsResultsLivePairsAndByes() {
        TournamentFixture cup =
                new TournamentFixture(world, world.telegram).with(6).start();
        cup.playOut(cup.liveCards().get(0));

        assertThat(cup.card.toString().replaceAll("Player\\d+", "Name")).isEqualTo("""
                🏟 Tournament · 6 players

                Quarter-finals
                ✅ Name beat Name (2–1)
                ⚔️ Name vs Name (0–0)

                ⏩ Straight to the next round: Name, Name

                Pairs play in their direct messages with me.
                [Semi-finals ›]""");
    }

    @Test
    void theDrawIsNotTheOrderOfJoining() {
        TournamentFixture cup =
                new TournamentFixture(world, world.telegram).with(16).start();
        List<User> drawn = new ArrayList<>(cup.players);
        drawn.sort(Comparator.comparing(player -> cup.card.text().indexOf(player.name())));
        assertThat(drawn).isNotEqualTo(cup.players);
    }

    @Test
    void whoeverIsReadyBeatsAnAbsenteeAndOfTwoAbsenteesTheEarlierGoesThrough() {
        TournamentFixture cup =
                new TournamentFixture(world, world.discord).with(4).start();
        Message one = cup.liveCards().get(0);
        Message two = cup.liveCards().get(1);
        cup.blue(one).presses(one, "Ready");
        cup.nobodyComes();

        Message last = cup.liveCards().get(0);
        assertThat(List.of(cup.red(last), cup.blue(last))).containsExactly(cup.blue(one), cup.red(two));
        assertThat(world.rowsIn("ratings")).isZero();
    }

    @Test
    void aTurnMayTakeFiveMinutes() {
        TournamentFixture cup =
                new TournamentFixture(world, world.discord).with(3).start();
        Message match = cup.liveCards().get(0);
        cup.ready(match);
        User slow = actor(match, cup.red(match), cup.blue(match));
        world.idle(Duration.ofSeconds(299));
        assertThat(match.result()).isEmpty();
        assertThat(world.latestIn(cup.group).notified()).containsExactly(slow.name());
        world.pass(1);
        assertThat(match.text()).contains(slow.name() + " ran out of time", "goes through");
    }

    @Test
    void theBracketTurnsARoundAPageAndFollowsThePlay() {
        TournamentFixture cup =
                new TournamentFixture(world, world.telegram).with(8).start();
        assertThat(cup.card.labels()).containsExactly("Semi-finals ›");
        ben.presses(cup.card, "Semi-finals");
        assertThat(cup.card.text()).contains("Nobody has got this far");
        assertThat(cup.card.labels()).containsExactly("‹ Quarter-finals", "Final ›");

        Message match = cup.liveCards().get(0);
        cup.resign(cup.red(match));
        assertThat(cup.card.text())
                .contains(
                        "Quarter-finals",
                        cup.blue(match).name() + " beat " + cup.red(match).name() + " by forfeit");
        ben.presses(cup.card, "Semi-finals");
        assertThat(cup.card.text()).contains(cup.blue(match).name()).contains("?");
        Button tooFar = new Button("", cup.card.button("Final").target().replace(":0:", ":40:"), Button.Style.PLAIN);
        assertThat(refused(ben, cup.card, tooFar)).contains("no longer works");
    }

    @Test
    void aPlayerInFiveMatchesStillGetsTheirs() {
        TournamentFixture cup = new TournamentFixture(world, world.discord).with(4);
        User busy = cup.players.get(0);
        for (int i = 0; i < 5; i++) {
            againstBot(busy, "");
        }
        assertThat(againstBot(busy, "").text()).contains("5 matches already");
        cup.start();
        assertThat(world.messagesIn(cup.group)).anyMatch(card -> card.notified().contains(busy.name()));
    }

    @Test
    void whenAnAdminEndsAMatchWhoeverLedGoesThrough() {
        TournamentFixture cup =
                new TournamentFixture(world, world.discord).with(3).start();
        Message match = cup.liveCards().get(0);
        cup.ready(match);
        while (!match.has("I start")) {
            cup.move(match);
        }
        User leader = match.text().contains("1 – 0") ? cup.red(match) : cup.blue(match);

        cup.admin.presses(cup.adminTool("End a match"), "1");

        assertThat(match.text()).contains("An admin ended this match", leader.name() + " goes through");
        assertThat(cup.cardOf(leader).orElseThrow().text()).contains("Final");
        assertThat(world.rowsIn("ratings")).isZero();

        User earlier = cup.red(cup.liveCards().get(0));
        cup.admin.presses(cup.adminTool("End a match"), "1");
        assertThat(cup.card.result()).contains(earlier.name());
    }

    @Test
    void anAdminEndsItAllAndItsMatchesCloseUnrated() {
        TournamentFixture cup =
                new TournamentFixture(world, world.telegram).with(4).start();
        List<Message> cards = cup.liveCards();
        cup.ready(cards.get(0));
        cup.move(cards.get(0));
        cup.move(cards.get(0));
        Message question = cup.adminTool("End tournament");
        Button end = question.button("End tournament");
        assertThat(refused(ben, question, end)).contains("admins");

        cup.admin.presses(question, end);

        assertThat(cards)
                .allSatisfy(
                        card -> assertThat(card.text()).contains("ended early").doesNotContain("goes through"));
        assertThat(cup.card.text()).contains("ended early").doesNotContain("⚔️");
        assertThat(cup.liveCards()).isEmpty();
        assertThat(world.rowsIn("ratings")).isZero();

        Message next = cup.admin.sends(cup.group, "/tournament");
        cup.admin.presses(question, end);
        assertThat(next.has("Join")).isTrue();
    }

    @Test
    void removingTheBotEndsIt() {
        TournamentFixture cup =
                new TournamentFixture(world, world.telegram).with(4).start();
        world.deliver(new Event.Removed(cup.group));
        assertThat(cup.liveCards()).isEmpty();
        assertThat(world.latestIn(cup.players.get(0).direct()).text()).contains("ended early");
        assertThat(world.rowsIn("timers")).isZero();
    }

    @Test
    void aDeletedBracketAndABlockedBotStopNothing() {
        TournamentFixture cup = new TournamentFixture(world, world.telegram).with(4);
        User blocker = cup.players.get(0);
        world.telegram.failWith(
                call -> call.place().equals(blocker.direct()) ? new Outcome.Unreachable("blocked") : null);
        world.deliver(new Event.Removed(blocker.direct()));
        cup.start().card.delete();
        cup.players.forEach(cup::ready);
        cup.nobodyComes();

        Message again = ben.sends(cup.group, "/tournament");
        assertThat(again.text()).contains("Final").doesNotContain(blocker.name());
        again.delete();
        cup.nobodyComes();
        assertThat(cup.announcements()).hasSize(1);
    }

    @Test
    void itFollowsAGroupThatBecomesASupergroup() {
        TournamentFixture cup =
                new TournamentFixture(world, world.telegram).with(3).start();
        world.deliver(new Event.Moved(cup.group, group), new Event.Moved(cup.group, group));
        assertThat(world.messagesIn(group))
                .singleElement()
                .matches(card -> card.text().contains("Semi-finals"));
        cup.nobodyComes();
        cup.nobodyComes();
        assertThat(world.messagesIn(group))
                .hasSize(2)
                .allMatch(card -> card.result().contains("wins the tournament"));
    }

    @Test
    void aCrashDoesNotLoseTheAnnouncement() {
        TournamentFixture cup =
                new TournamentFixture(world, world.telegram).with(3).start();
        cup.nobodyComes();
        world.telegram.failWith(call -> new Outcome.Wait(Duration.ofHours(1)));
        cup.nobodyComes();
        assertThat(cup.announcements()).isEmpty();
        world.telegram.heal();
        world.restart();
        assertThat(cup.announcements()).hasSize(1);
    }

    @Test
    void forgettingInMidMatchOrWhileWaitingForfeits() {
        TournamentFixture cup =
                new TournamentFixture(world, world.telegram).with(3).start();
        Message match = cup.liveCards().get(0);
        User resting = cup.players.stream()
                .filter(player -> cup.cardOf(player).isEmpty())
                .findFirst()
                .orElseThrow();
        User playing = cup.red(match);
        User champion = cup.blue(match);
        cup.ready(match);

        cup.forget(resting);
        assertThat(cup.card.text()).contains("Straight to the next round: Someone");
        cup.forget(playing);

        assertThat(cup.announcements())
                .singleElement()
                .extracting(Message::text)
                .asString()
                .contains("🏆 " + champion.name(), "Runner-up: Someone");
        cup.forget(champion);
        world.pass(1);
        assertThat(world.messagesIn(cup.group)).noneMatch(card -> card.text().contains("Player"));
        cup.players.forEach(cup::assertNothingKnownOf);
    }

    @Test
    void itIsPurgedThirtyDaysAfterItsEnd() {
        TournamentFixture cup =
                new TournamentFixture(world, world.telegram).with(3).start();
        cup.nobodyComes();
        cup.nobodyComes();
        world.skip(Duration.ofDays(29));
        assertThat(world.rowsIn("tournaments")).isEqualTo(1);
        world.skip(Duration.ofDays(2));
        assertThat(List.of("tournaments", "entrants", "pairs", "views")).allMatch(table -> world.rowsIn(table) == 0);
        assertThat(refused(ben, cup.card, "Semi-finals")).contains("is over");
    }

    @Test
    void aPairThatIsCalledBeforeThePlatformHasConnectedStillPlaysInDirectMessages() {
        TournamentFixture cup =
                new TournamentFixture(world, world.telegram).with(3).start();
        world.telegram.goDown();
        world.restart();
        cup.resign(cup.red(cup.liveCards().get(0)));
        world.telegram.heal();
        world.pass(5);

        assertThat(cup.liveCards())
                .hasSize(2)
                .allMatch(card -> card.place().isDirect() && card.text().contains("Final"));
    }
}
