package laststick.runtime.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import laststick.FakeInteraction;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.User;
import laststick.platform.Event;
import laststick.platform.Place;
import laststick.rules.nim.Rows;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The process dies, or its database fails, at the worst moment. */
class RestartTest extends DeliveryTestBase {
    /** More tasks than any act sets going. */
    private static final int STEPS = 10;

    static IntStream steps() {
        return IntStream.rangeClosed(0, STEPS);
    }

    @ParameterizedTest
    @MethodSource("steps")
    void aPressCountsOnceWhereverTheProcessDies(int steps) {
        Message card = match("");
        Event.Press press = ada.press(card, card.button("D2").target());

        dieAfter(steps, press);
        if (((FakeInteraction) press.interaction()).answers() > 0 || card.turn().contains("Ben")) {
            assertThat(card.rows()).as("what was confirmed").containsExactly(1, 3, 5, 5);
        }
        world.deliver(again(press));

        assertThat(card.rows()).containsExactly(1, 3, 5, 5);
        ben.presses(card, "A1");
        assertThat(card.rows()).containsExactly(0, 3, 5, 5);
    }

    @ParameterizedTest
    @MethodSource("steps")
    void aTypedMoveWhichCarriesNoStepAlsoCountsOnce(int steps) {
        Message card = againstBot(ada, "rows=21 take=three pass=off");
        FakeInteraction deed = ada.deedIn(ada.direct());

        dieAfter(steps, new Event.Typed(deed, "a1", null, false));
        world.deliver(new Event.Typed(deed.again(), "a1", null, false));

        assertThat(card.rows()).containsExactly(17);
    }

    @ParameterizedTest
    @MethodSource("steps")
    void aCommandOpensOneMatchWhichAnyOfItsCardsCanPlay(int steps) {
        FakeInteraction deed = ada.deedIn(group);

        dieAfter(steps, new Event.Command(deed, "play", "perfect starts=me", null));
        world.deliver(new Event.Command(deed.again(), "play", "perfect starts=me", null));

        assertThat(world.vitals().liveMatches()).isEqualTo(1);
        Message first = world.messagesIn(group).get(0);
        ada.presses(first, "D7");
        assertThat(first.rows().get(3)).isZero();
        assertThat(world.messagesIn(group))
                .filteredOn(message -> !message.buttons().isEmpty())
                .containsExactly(first);
    }

    @Test
    void aCardThatIsAheadOfRestoredDataIsRedrawnAtItsFirstPress() {
        Message card = match("fuse=off");
        ada.presses(card, "D1");
        String backedUp = world.inStore(tx ->
                tx.first("SELECT state FROM matches", row -> row.text("state")).orElseThrow());
        ben.presses(card, "C1");
        world.inStore(tx -> tx.update("UPDATE matches SET state = ?", backedUp));
        world.restart();

        ada.presses(card, "B1");

        assertThat(card.rows()).containsExactly(1, 3, 5, 6);
        assertThat(card.turn()).contains("Ben");
    }

    @Test
    void soIsOneWhoseMatchTheRestoredDataHasNeverHeardOf() {
        Message challenge = ada.sends(group, "/challenge");
        Message later = match(cleo, dirk, group, "");
        challenge.show(later.card());
        world.inStore(tx -> tx.update("DELETE FROM seats") + tx.update("DELETE FROM matches"));
        world.restart();

        cleo.presses(challenge, "D1");

        assertThat(challenge.has("Accept")).isTrue();
    }

    @Test
    void theBotFinishesItsTurnAfterARestartInMidThought() {
        world.pace(true, true);
        Message card = againstBot(ada, "");
        world.pass(10);
        ada.presses(card, "D1");
        assertThat(card.turn()).contains("thinking");

        world.restart();

        assertThat(card.turn()).isEqualTo("▶ Ada to move");
    }

    @Test
    void aPressThatCannotBeSavedIsToldSoAndPlayResumesUnaided() {
        Message card = match("");
        world.database.failCommitsWhen(() -> true);

        assertThat(refused(ada, card, "D1")).contains("did not count");
        assertThat(cleo.sends(group, "/play hard").text()).contains("did not count");
        assertThat(world.vitals().databaseUp()).isFalse();

        world.database.failCommitsWhen(() -> false);
        world.pass(2);
        assertThat(world.vitals().databaseUp()).isTrue();
        assertThat(world.vitals().liveMatches()).isEqualTo(1);
        ada.presses(card, "C1");
        assertThat(card.rows()).containsExactly(1, 3, 4, 7);
    }

    @Test
    void aCardWhoseAddressCouldNotBeSavedIsNotPostedTwice() {
        world.database.failCommitsWhen(() -> !world.messagesIn(group).isEmpty());
        Message card = ada.sends(group, "/play perfect starts=me");
        world.pass(30);

        world.database.failCommitsWhen(() -> false);
        world.pass(5);

        assertThat(world.vitals().viewsBehind()).isZero();
        assertThat(world.messagesIn(group)).containsExactly(card);
        assertThat(callsIn(group)).hasSize(1);
    }

    @Test
    void aMatchPressedWhileTheStartUpIsStillFailingPlaysOn() {
        Message card = match("fuse=12");
        world.database.failCommitsWhen(() -> true);
        world.restart();
        world.database.failCommitsWhen(() -> false);
        ada.presses(card, "D1");
        world.pass(1);

        assertThat(ben.presses(card, "C1").notice()).isEmpty();
        assertThat(card.rows()).containsExactly(1, 3, 4, 6);
    }

    @Test
    void aMigrationWaitsForTheDatabase() {
        match("");
        Place supergroup = world.group(world.telegram);
        world.database.failCommitsWhen(() -> true);
        world.deliver(new Event.Moved(group, supergroup));
        world.pass(30);

        world.database.failCommitsWhen(() -> false);
        world.pass(2);

        assertThat(world.latestIn(supergroup).turn()).contains("Ada");
    }

    @Test
    void theLastTakeArrivingTwiceAtOnceIsRatedOnce() {
        Message card = match("boards=1 starts=coin pass=off");
        while (new Rows(card.rows()).total() > 1) {
            play(card, bestTake(card));
        }
        User loser = actor(card);
        Event.Press last = loser.press(card, card.button(bestTake(card)).target());

        world.deliver(last, again(last), loser.press(card, last.data()));

        assertThat(loser.sends(group, "/stats").text()).contains("0 won, 1 lost", "Rating here 984");
    }

    @Test
    void aCommandDeliveredAgainADayLaterCountsOnce() {
        FakeInteraction deed = ada.deedIn(group);
        world.deliver(new Event.Command(deed, "stats", "", null));
        world.restartAfter(Duration.ofDays(1));
        world.pass(120);

        world.deliver(new Event.Command(deed.again(), "stats", "", null));

        assertThat(world.messagesIn(group)).hasSize(1);
    }

    @Tag("strict")
    @Test
    void thousandsOfFusesAreRedrawnAtTheBroadcastPaceEachFullWhileOthersPlayOn() {
        List<Message> online = online(ada, ben, "fuse=off");
        List<Message> cards = new ArrayList<>();
        for (int player = 0; player < 2000; player++) {
            cards.add(againstBot(world.user(world.telegram, "Player"), "fuse=60"));
        }
        world.pass(59);
        world.telegram.calls().clear();
        world.telegram.lagBy(call -> Duration.ofMillis(100));
        world.pace(true, true);
        world.pass(15);

        ada.presses(online.get(0), "D1");
        assertThat(online.get(0).turn()).contains("Ben");
        assertThat(secondsUntil(() -> online.get(1).turn().contains("Ben"))).isLessThan(1.5);
        world.pass(330);

        List<InMemoryPlatform.Call> unprompted = world.telegram.calls().stream()
                .filter(call -> !call.place().equals(ada.direct()))
                .toList();
        assertThat(busiest(unprompted, Duration.ofSeconds(1))).isEqualTo(25);
        Map<Message, List<InMemoryPlatform.Call>> edits = unprompted.stream()
                .filter(call -> call.message() != null)
                .collect(Collectors.groupingBy(InMemoryPlatform.Call::message));
        assertThat(cards).allSatisfy(card -> {
            InMemoryPlatform.Call redrawn = edits.get(card).get(0);
            InMemoryPlatform.Call burnt = edits.get(card).get(1);
            assertThat(redrawn.card().text().plain()).doesNotContain("burnt out");
            assertThat(burnt.card().text().plain()).contains("burnt out");
            assertThat(burnt.at()).isAfter(redrawn.at().plusSeconds(60));
        });
    }

    private void dieAfter(int steps, Event event) {
        world.enqueue(event);
        for (int step = 0; step < steps; step++) {
            world.clock.step();
        }
        if (steps == STEPS) {
            assertThat(world.clock.step()).as("work beyond the last step").isFalse();
        }
        world.restart();
    }

    private static Event.Press again(Event.Press press) {
        return new Event.Press(
                ((FakeInteraction) press.interaction()).again(), press.data(), press.address(), press.ephemeral());
    }
}
