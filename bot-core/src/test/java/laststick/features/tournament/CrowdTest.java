package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import laststick.GameTestBase;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.User;
import laststick.platform.Outcome;
import org.junit.jupiter.api.Test;

/** Tournaments with more pairs than a channel has room for. */
class CrowdTest extends GameTestBase {
    /** Private cards whose token has run out. A press brings a new one. */
    private final Set<Message> stale = new HashSet<>();

    private TournamentFixture cup;
    private User one;
    private User other;

    @Test
    void fourPairsPlayInTheChannelAndReadyGivesTheOthersPrivateCards() {
        called("");
        Message call = cup.calls().get(0);
        assertThat(cup.liveCards()).hasSize(4).noneMatch(Message::isPrivate);
        assertThat(call.notified()).hasSize(8);
        assertThat(refused(zoe, call, "Ready")).contains("not joined");

        bothReady();
        Message own = card(one);
        assertThat(List.of(own, card(other))).allMatch(Message::isPrivate).doesNotHaveDuplicates();
        List<Integer> before = own.rows();
        cup.move(own);
        assertThat(own.rows()).isNotEqualTo(before).isEqualTo(card(other).rows());
    }

    @Test
    void theTenMinutesStartWhenTheCallIsPostedEvenAfterACrash() {
        cup = new TournamentFixture(world, world.discord).with(16);
        world.discord.failWith(call ->
                call.card().text().plain().contains("Your tournament match") ? new Outcome.Failed("lost") : null);
        cup.start();
        world.idle(Duration.ofMinutes(4));
        world.discord.heal();
        world.restart();
        assertThat(cup.calls()).hasSize(1);

        world.idle(Duration.ofSeconds(595));
        assertThat(world.rowsIn("pairs WHERE pair > 7 AND winner IS NULL")).isEqualTo(4);
        world.idle(Duration.ofSeconds(20));
        assertThat(world.rowsIn("pairs WHERE pair > 7 AND winner IS NULL")).isZero();
    }

    @Test
    void aDeletedCallIsPostedAgainForThoseWhoHaveNotAnswered() {
        called("");
        one.presses(cup.calls().get(0), "Ready");
        cup.calls().get(0).delete();

        world.pass(35);

        assertThat(cup.calls())
                .singleElement()
                .satisfies(again -> assertThat(again.notified()).hasSize(7).doesNotContain(one.name()));
    }

    @Test
    void aCallThatIsPostedAgainSaysHowLittleTimeIsLeft() {
        called("");
        assertThat(cup.calls().get(0).text()).contains("forfeit", "runs out in 10 minutes");
        world.idle(Duration.ofSeconds(400));
        cup.calls().get(0).delete();
        world.pass(25);
        assertThat(cup.calls().get(0).text()).contains("runs out in 3 minutes");
    }

    @Test
    void aChannelThatTakesNoCallStillGetsToAChampion() {
        cup = new TournamentFixture(world, world.discord).with(16);
        world.discord.failWith(call -> call.message() == null ? new Outcome.Unreachable("no way in") : null);
        cup.start();

        world.idle(Duration.ofMinutes(42));

        assertThat(cup.card.result()).contains("wins the tournament");
    }

    @Test
    void aPlayerWhoseCardIsOutOfReachIsCalledAndHasTheWholeTurn() {
        called("");
        bothReady();
        User mover = actor(card(one), one, other);
        User next = mover == one ? other : one;
        Message old = card(next);
        stale.add(old);

        Message rivals = card(mover);
        cup.move(rivals);
        world.pass(2);
        Message call = world.latestIn(cup.group);
        assertThat(call.notified()).containsExactly(next.name());
        world.idle(Duration.ofSeconds(299));
        next.presses(call, "Show my match");

        assertThat(world.latestIn(cup.group).turn()).contains(next.name());
        world.pass(1);
        assertThat(rivals.text()).contains(next.name() + " ran out of time");
    }

    @Test
    void aPressOnAStaleCardRedrawsItAndCountsIfItIsValid() {
        called("");
        bothReady();
        User mover = actor(card(one), one, other);
        User next = mover == one ? other : one;
        stale.add(card(next));
        world.restart();

        mover.presses(card(mover), "D1");
        assertThat(card(mover).rows()).containsExactly(1, 3, 5, 6);
        stale.clear();
        next.presses(card(next), "D1");
        assertThat(card(next).rows()).containsExactly(1, 3, 5, 6);
        next.presses(card(next), "D1");
        assertThat(card(mover).rows()).containsExactly(1, 3, 5, 5);
    }

    @Test
    void aRaceWaitsForAPlayerWhoseCardIsOutOfReach() {
        called("duel");
        one.presses(cup.calls().get(0), "Ready");
        stale.add(card(one));
        other.presses(cup.calls().get(0), "Ready");

        world.idle(Duration.ofMinutes(4));
        assertThat(card(other).isRacing()).isFalse();
        assertThat(card(other).text()).contains("I am calling " + one.name(), "keep this card in view");
        one.presses(world.latestIn(cup.group), "Show my match");
        Message fresh = world.latestIn(cup.group);
        world.pass(1);

        assertThat(List.of(fresh, card(other))).allMatch(Message::isRacing);
    }

    @Test
    void whoeverNeverComesBackForARaceForfeitsWhateverTheirColour() {
        called("duel");
        one.presses(cup.calls().get(0), "Ready");
        assertThat(card(one).text()).contains("as soon as both are ready");
        assertThat(cup.red(card(one))).isEqualTo(one);
        stale.add(card(one));
        other.presses(cup.calls().get(0), "Ready");
        Message waiting = card(other);

        world.idle(Duration.ofSeconds(310));

        assertThat(waiting.result()).contains(other.name());
    }

    @Test
    void aDismissedCardComesBackByBoardOrByTheReminder() {
        called("");
        bothReady();
        User mover = actor(card(one), one, other);
        Message first = card(mover);

        Message second = mover.sends(cup.group, "/board");
        assertThat(second.isPrivate()).isTrue();
        assertThat(second.turn()).contains(mover.name());
        assertThat(first.text()).contains("posted again");

        world.idle(Duration.ofSeconds(130));
        assertThat(world.latestIn(cup.group).notified()).containsExactly(mover.name());
        assertThat(world.latestIn(cup.group).text()).contains("forfeit", "runs out in 3 minutes");
    }

    @Test
    void aWinnerIsToldWhomTheyWaitForAndGoesOnWithOnePress() {
        called("");
        bothReady();
        Message won = card(one);
        Message lost = card(other);
        cup.resign(other);
        User third = notified(2);
        User fourth = notified(3);

        assertThat(lost.has("Next match")).isFalse();
        assertThat(other.sends(cup.group, "/board").text())
                .contains("Round of 16", one.name() + " went through", "you are out");
        assertThat(one.sends("/board").text())
                .contains("Quarter-finals", "winner of " + third.name() + " vs " + fourth.name());

        fourth.presses(cup.calls().get(0), "Ready");
        cup.resign(fourth);
        one.presses(won, "Next match");
        assertThat(card(one).text()).contains("Quarter-finals", one.name() + " is ready");
        world.pass(2);
        assertThat(world.latestIn(cup.group).notified()).containsExactly(third.name());
    }

    @Test
    void aFullChannelIsCalledInFourMessagesAndEachReaderTurnsTheirOwnPages() {
        cup = new TournamentFixture(world, world.discord, "", "in 1h").with(256, "@www.example.com/%03d"::formatted);
        assertThat(cup.join(zoe)).contains("full");
        assertThat(cup.card.text()).contains("256 players: …, ", "/256");
        world.skip(Duration.ofMinutes(45));
        assertThat(world.messagesIn(cup.group).stream().flatMap(message -> message.notified().stream()))
                .hasSize(256);
        world.skip(Duration.ofMinutes(15));
        world.pass(2);
        assertThat(cup.calls())
                .hasSize(4)
                .flatMap(Message::notified)
                .hasSize(248)
                .doesNotHaveDuplicates();

        zoe.presses(cup.card, cup.card.button("2/4 ›"));
        Message own = world.latestIn(cup.group);
        zoe.presses(own, own.button("3/4 ›"));
        assertThat(own.isPrivate()).isTrue();
        assertThat(own.labels()).containsExactly("‹ 2/4", "4/4 ›", "Round of 128 ›");
        assertThat(cup.card.text()).contains("Round of 256 · 1/4");

        world.idle(Duration.ofMinutes(82));
        assertThat(cup.announcements()).hasSize(1);
    }

    @Test
    void directCardsForAFullTournamentLeaveAtUnderThirtyASecond() {
        cup = new TournamentFixture(world, world.telegram).with(256);
        world.pace(true, true);
        world.pass(60);
        int before = world.telegram.calls().size();

        cup.start();
        world.pass(20);

        assertThat(cup.liveCards()).hasSize(256);
        List<Instant> times = world.telegram.calls().stream()
                .skip(before)
                .map(InMemoryPlatform.Call::at)
                .toList();
        for (int i = 30; i < times.size(); i++) {
            assertThat(Duration.between(times.get(i - 30), times.get(i))).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
        }
    }

    @Test
    void resultsLeaveASharedPageAloneWhileItIsBeingRead() {
        cup = new TournamentFixture(world, world.telegram)
                .with(128, "Player%03d"::formatted)
                .start();
        cup.admin.presses(cup.card, cup.card.button("2/2 ›"));
        cup.resign(cup.red(cup.liveCards().get(0)));
        world.pass(5);
        assertThat(cup.card.text()).contains("Round of 128 · 2/2");

        world.pass(30);
        cup.resign(cup.red(cup.liveCards().get(0)));
        world.pass(5);
        assertThat(cup.card.text()).contains("Round of 128 · 1/2");
    }

    @Test
    void aNameHiddenAfterJoiningIsOnNeitherTheSignUpNorTheBracketNorAMatch() {
        cup = new TournamentFixture(world, world.telegram).with(4);
        User rude = cup.players.get(0);
        cup.admin.sends(cup.group, "/settings hide", rude);
        world.pass(5);
        assertThat(cup.card.text()).contains("🙈").doesNotContain(rude.name());
        cup.start();
        assertThat(cup.liveCards()).hasSize(4).noneMatch(card -> card.text().contains(rude.name()));
        assertThat(cup.card.text()).doesNotContain(rude.name());

        cup.admin.sends(cup.group, "/settings unhide", rude);
        world.pass(5);
        assertThat(cup.card.text()).contains(rude.name());
    }

    /** Sixteen start. {@link #one} and {@link #other} are the first pair with no card in the channel. */
    private void called(String plan) {
        cup = new TournamentFixture(world, world.discord, "", plan).with(16).start();
        world.pass(2);
        world.discord.failWith(call -> stale.contains(call.message()) ? new Outcome.Unreachable("no token") : null);
        one = notified(0);
        other = notified(1);
    }

    private User notified(int index) {
        String name = cup.calls().get(0).notified().get(index);
        return cup.players.stream()
                .filter(player -> player.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private void bothReady() {
        one.presses(cup.calls().get(0), "Ready");
        other.presses(cup.calls().get(0), "Ready");
    }

    private Message card(User player) {
        return cup.cardOf(player).orElseThrow();
    }
}
