package laststick.runtime.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import laststick.Message;
import laststick.User;
import laststick.platform.Button;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a Telegram group's twenty calls a minute are spent. */
class AllowanceTest extends DeliveryTestBase {
    /** Two people who press as soon as their card shows a turn, and note how long each press waited for the next. */
    private final class QuickPair {
        private final Message card;
        private final User[] players;
        private final List<Duration> waits = new ArrayList<>();
        private Button pressed;
        private Instant pressedAt;

        QuickPair(int number) {
            players =
                    new User[] {world.user(world.telegram, "Red" + number), world.user(world.telegram, "Blue" + number)
                    };
            card = match(players[0], players[1], group, LONG_MATCH);
            world.pass(20);
        }

        void look() {
            if (card.turn().isEmpty() || card.buttons().contains(pressed)) {
                return;
            }
            if (pressed != null) {
                waits.add(Duration.between(pressedAt, world.clock.instant()));
            }
            pressed = card.button(slowestStep(card));
            pressedAt = world.clock.instant();
            actor(card, players).presses(card, pressed);
        }
    }

    @BeforeEach
    void keepToTheLimits() {
        world.pace(true, true);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aCardFollowsWithinFiveSecondsForEachBusyMatch(int matches) {
        List<QuickPair> pairs =
                IntStream.range(0, matches).mapToObj(QuickPair::new).toList();
        world.telegram.lagBy(call -> Duration.ofMillis(150));

        playFor(300, pairs);

        assertSharedFairly(pairs);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void quickPlayersStarveNoReply(int matches) {
        List<QuickPair> pairs =
                IntStream.range(0, matches).mapToObj(QuickPair::new).toList();
        world.telegram.lagBy(call -> Duration.ofMillis(150));
        playFor(30, pairs);

        for (int asked = 1; asked <= 6; asked++) {
            cleo.sends(group, "/stats");
            playFor(45, pairs);
            assertThat(world.messagesIn(group)).hasSize(matches + asked);
        }
        assertSharedFairly(pairs);
    }

    @Test
    void aToastConfirmsAMoveOnlyIfItsCardLags() {
        Message card = match(LONG_MATCH);
        world.pass(20);
        assertThat(ada.presses(card, "E1").notice()).isEmpty();
        useUpAllowance(card);

        assertThat(actor(card).presses(card, "E2").notice()).contains("took 2 from E", "will update");
        assertThat(secondsUntil(() -> card.text().contains("took 2 from E"))).isBetween(1.0, 4.0);
    }

    @Test
    void aToastAlsoConfirmsAMoveBehindTheCallThatUsedUpTheAllowance() {
        Message card = match(LONG_MATCH);
        world.pass(20);
        useUpAllowance(card);
        world.telegram.lagBy(call -> Duration.ofMillis(500));
        actor(card).presses(card, "E2");
        secondsUntil(() -> card.text().contains("took 2 from E"));

        assertThat(actor(card).presses(card, "D2").notice()).contains("took 2 from D");
    }

    @Test
    void aLiftShowsInTheToastAloneWhileTheAllowanceIsShort() {
        Message lifting = match(cleo, dirk, group, "taps=two");
        world.pass(20);
        Message card = match(LONG_MATCH);
        world.pass(20);
        useUpAllowance(card);

        assertThat(cleo.presses(lifting, "D3").notice()).contains("3 lifted from D");
        world.pass(5);
        cleo.presses(lifting, "Take");

        assertThat(lifting.rows()).containsExactly(1, 3, 5, 4);
        assertThat(lifting.history()).noneMatch(text -> text.contains("⬆️"));
    }

    @Test
    void theBotThinksAloudOnlyWhileThereIsAllowanceToSpare() {
        Message card = ada.sends(group, "/play novice starts=me rows=21 take=three pass=off");
        world.pass(20);
        ada.presses(card, "A1");
        assertThat(card.turn()).contains("thinking");
        secondsUntil(() -> card.turn().contains("Ada"));
        int edits = card.history().size();

        ada.presses(card, "A1");

        assertThat(card.history()).hasSize(edits + 1);
        assertThat(card.text()).contains("Bot", "took", "▶ Ada to move");
    }

    @Test
    void aReminderWaitsUntilTheQuickPlayersPause() {
        match("");
        world.pass(80);
        List<QuickPair> pairs = List.of(new QuickPair(0));

        playFor(60, pairs);
        assertThat(world.messagesIn(group)).hasSize(2);

        world.pass(20);
        assertThat(world.latestIn(group).notified()).containsExactly("Ada");
    }

    @Test
    void aMoveWhoseCallFailedKeepsItsUrgencyUnderALaterLift() {
        Message lifting = match(cleo, dirk, group, "taps=two");
        world.pass(20);
        List<QuickPair> pairs = List.of(new QuickPair(0));
        cleo.presses(lifting, "D3");
        String nextLift = lifting.button("C1").target().replace(":0:", ":1:");
        world.telegram.failWith(call -> BAD_GATEWAY);
        world.telegram.lagBy(call -> Duration.ofSeconds(1));
        cleo.presses(lifting, "Take");
        world.deliver(dirk.press(lifting, nextLift));
        world.telegram.heal();

        playFor(10, pairs);

        assertThat(lifting.rows()).containsExactly(1, 3, 5, 4);
    }

    @Test
    void aRestartGivesTheGroupNoFreshBurst() {
        List<QuickPair> pairs = List.of(new QuickPair(0));
        for (int restarts = 0; restarts < 4; restarts++) {
            playFor(25, pairs);
            world.restartAfter(Duration.ofSeconds(3));
        }
        assertWithinTelegramsLimits(group);
    }

    @Test
    void aDirectMessageGetsOneCallASecondAfterABurst() {
        Message card = againstBot(ada, LONG_MATCH);
        for (int tenths = 0; tenths < 300; tenths++) {
            if (card.turn().contains("Ada")) {
                ada.presses(card, slowestStep(card));
            }
            world.pass(0.1);
        }
        assertThat(busiest(callsIn(ada.direct()), Duration.ofSeconds(1))).isLessThanOrEqualTo(5);
        assertThat(busiest(callsIn(ada.direct()), Duration.ofSeconds(20))).isBetween(15, 24);
    }

    @Test
    void aFourthBusyMatchIsSentToTheDirectMessages() {
        IntStream.range(0, 3).forEach(QuickPair::new);
        assertThat(match("").labels()).containsExactly("Play in direct messages");
    }

    private void playFor(int seconds, List<QuickPair> pairs) {
        for (int tenths = 0; tenths < seconds * 10; tenths++) {
            pairs.forEach(QuickPair::look);
            world.pass(0.1);
        }
    }

    private void assertSharedFairly(List<QuickPair> pairs) {
        for (QuickPair pair : pairs) {
            assertThat(pair.waits).hasSizeGreaterThan(60 / pairs.size());
            assertThat(Collections.max(pair.waits)).isLessThan(Duration.ofSeconds(5L * pairs.size()));
        }
        assertWithinTelegramsLimits(group);
    }
}
