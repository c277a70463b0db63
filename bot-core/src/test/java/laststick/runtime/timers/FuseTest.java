package laststick.runtime.timers;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Outcome;
import laststick.platform.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A fuse measures only the time in which its player could have moved. */
class FuseTest extends GameTestBase {
    @Test
    void theFuseWaitsForItsCard() {
        Message card = match("fuse=12");
        world.telegram.failWith(call -> new Outcome.Wait(Duration.ofSeconds(40)));
        ada.presses(card, "D1");
        world.telegram.heal();

        world.pass(40);

        assertThat(card.card().text().spans())
                .filteredOn(Span.Moment.class::isInstance)
                .singleElement()
                .extracting("at")
                .isEqualTo(world.clock.instant().plusSeconds(12));
        assertBurnsIn(12, card);
    }

    @Test
    void itRunsFromThePlatformsAnswer() {
        Message card = match("fuse=12");
        world.telegram.lagBy(call -> Duration.ofSeconds(5));
        ada.presses(card, "D1");
        world.telegram.heal();

        assertBurnsIn(17, card);
    }

    @Test
    void aRedrawDoesNotRelightIt() {
        Message card = match("fuse=12 taps=two");
        world.pass(5);
        ada.presses(card, "D1");
        world.pass(2);

        assertBurnsIn(5, ada.sends(group, "/board"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 3600})
    void aRestartRefillsIt(int secondsDown) {
        Message card = match("fuse=12");
        world.pass(11);

        world.restartAfter(Duration.ofSeconds(secondsDown));

        assertBurnsIn(12, card);
    }

    @Test
    void itDoesNotBurnOutWhileThePlatformIsAway() {
        Message card = match("fuse=12");
        world.telegram.goDown();
        world.pass(99.9);

        world.telegram.heal();
        world.pass(0.1);

        assertBurnsIn(12, card);
    }

    @Test
    void norWhileTheDatabaseIs() {
        Message card = match("fuse=12");
        world.database.failCommitsWhen(() -> true);
        world.pass(59);

        world.database.failCommitsWhen(() -> false);
        world.pass(1);

        assertBurnsIn(12, card);
    }

    @Test
    void norWhileTheMachineIsSuspended() {
        Message card = match("fuse=12");

        world.clock.jump(Duration.ofMinutes(1));

        assertBurnsIn(12, card);
    }

    @Test
    void aPressThatASilentOutageHeldBackCountsAndTheFuseDoesNot() {
        Message card = match("fuse=12");
        Message elsewhere = match(yan, zoe, server, "fuse=12");
        world.telegram.goSilent();
        world.pass(20);
        assertThat(elsewhere.text()).contains("burnt out");

        world.telegram.heal();
        ada.presses(card, "D3");
        world.pass(5);

        assertThat(card.rows()).containsExactly(1, 3, 5, 4);
        assertThat(card.history()).noneMatch(text -> text.contains("burnt out"));
    }

    @Test
    void anOutageInTheMiddleOfATurnRefillsIt() {
        Message card = match("fuse=30");
        world.pass(2);
        world.telegram.goDown();
        world.pass(20);
        world.telegram.heal();
        world.pass(8);

        assertBurnsIn(30, card);
    }

    @Test
    void soDoesOneThatOnlyAFailedProbeReveals() {
        Message card = match("fuse=12");
        world.pass(11.9);
        world.telegram.goDown();
        world.pass(0.2);
        world.telegram.heal();
        world.pass(0.4);

        assertBurnsIn(12, card);
    }

    @Test
    void oneProbeServesEveryFuseThatIsDueAndNoneIsMadeWhilePeoplePlay() {
        List<Message> cards = Stream.of(ada, ben, cleo, dirk)
                .map(user -> againstBot(user, "fuse=12"))
                .toList();
        world.pass(11);
        assertThat(world.telegram.probes()).isZero();

        world.pass(1);

        assertThat(cards).allMatch(card -> card.history().stream().anyMatch(text -> text.contains("burnt out")));
        assertThat(world.telegram.probes()).isOne();
    }

    @Test
    void noDeadlineTouchesAMatchThatHasEnded() {
        Message card = match("fuse=12 boards=1 starts=coin pass=off");
        playOut(card);
        List<String> shown = card.history();
        String record = ada.sends(group, "/stats").text();

        world.pass(200);
        world.clock.jump(Duration.ofHours(25));
        world.restart();

        assertThat(card.history()).isEqualTo(shown);
        assertThat(ada.sends(group, "/stats").text()).isEqualTo(record);
        assertThat(world.rowsIn("timers")).isZero();
    }

    private void assertBurnsIn(int seconds, Message card) {
        world.pass(seconds - 0.1);
        assertThat(card.history()).noneMatch(text -> text.contains("burnt out"));
        world.pass(0.1);
        assertThat(card.text()).contains("burnt out");
    }
}
