package laststick.features.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.IntStream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Outcome;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Solver;
import laststick.runtime.store.Tx;
import org.junit.jupiter.api.Test;

class ReminderTest extends GameTestBase {
    private static final String REMINDER = "puzzle is waiting";

    /** The bot is down until this hour of a day from now, and then runs for a minute. */
    private void at(int days, int hour) {
        Instant now = world.inStore(Tx::calendar);
        Instant then =
                now.truncatedTo(ChronoUnit.DAYS).plus(Duration.ofDays(days).plusHours(hour));
        world.restartAfter(Duration.between(now, then));
        world.pass(60);
    }

    private void asks(User user, int hour) {
        at(1, hour);
        user.presses(user.sends("/puzzle"), "Remind me");
    }

    private List<Message> remindersOf(User user) {
        return world.messagesIn(user.direct()).stream()
                .filter(message -> message.text().contains(REMINDER))
                .toList();
    }

    private long tries() {
        return world.telegram.calls().stream()
                .filter(call -> call.card().text().plain().contains(REMINDER))
                .count();
    }

    @Test
    void oneADayComesAtTheHourOfAskingUntilThreeAreIgnored() {
        ben.sends("/puzzle");
        asks(ada, 12);
        at(1, 11);
        assertThat(remindersOf(ada)).isEmpty();
        at(0, 12);
        at(0, 13);
        assertThat(remindersOf(ada)).singleElement().extracting(Message::labels).isEqualTo(List.of("Solve it", "Stop"));
        IntStream.range(0, 4).forEach(day -> at(1, 13));

        assertThat(remindersOf(ada)).hasSize(3).last().asString().contains("last reminder");
        assertThat(remindersOf(ben)).isEmpty();
        assertThat(world.rowsIn("puzzle_reminders")).isZero();
    }

    @Test
    void aTryStartsTheCountAgainAndASolvedDayHasNone() {
        asks(ada, 12);
        IntStream.range(0, 3).forEach(day -> at(1, 13));
        ada.presses(remindersOf(ada).get(2), "Solve it");
        at(1, 9);
        Message card = ada.sends("/puzzle");
        Puzzle puzzle = Puzzle.on(world.inStore(Tx::today));
        while (card.result().isEmpty()) {
            ada.presses(
                    card,
                    Solver.bestMoves(Position.opening(new Rows(card.rows()), false), puzzle.rules())
                            .get(0)
                            .code());
        }
        at(0, 13);
        assertThat(tries()).isEqualTo(3);
        at(1, 13);
        assertThat(world.latestIn(ada.direct()).text()).contains(REMINDER, "Streak: 1 day");
    }

    @Test
    void aLateAskLeavesTimeToSolveAndMissedDaysAreNotMadeUp() {
        asks(ada, 23);
        at(3, 2);
        assertThat(tries()).isZero();
        at(0, 20);
        assertThat(tries()).isOne();
    }

    @Test
    void stopTheSettingAndForgetEachEndIt() {
        List.of(ada, ben, cleo).forEach(user -> user.presses(user.sends("/puzzle"), "Remind me"));
        ada.presses(world.latestIn(ada.direct()), "Stop");
        ben.sends("/settings reminders=off");
        Message ask = cleo.sends("/forget");
        cleo.presses(ask, ask.buttons().get(0));
        at(1, 22);

        assertThat(tries()).isZero();
        assertThat(world.rowsIn("puzzle_reminders")).isZero();
        assertThat(refused(ben, ben.sends("/puzzle"), "Remind me")).contains("turned reminders off");
    }

    @Test
    void someoneWhoHasBlockedTheBotIsTriedOnce() {
        asks(ada, 12);
        world.telegram.failWith(call -> new Outcome.Unreachable("blocked"));
        at(1, 13);
        assertThat(world.rowsIn("puzzle_reminders")).isZero();
        world.telegram.heal();
        at(1, 13);
        assertThat(remindersOf(ada)).isEmpty();
    }

    @Test
    void aLostReplyOrACrashBringsNoSecondMessage() {
        asks(ada, 12);
        world.telegram.loseReplyWhen(call -> true);
        at(1, 13);
        assertThat(world.takeLog()).singleElement().asString().contains("tried once");
        world.telegram.heal();
        world.telegram.lagBy(call -> Duration.ofMinutes(5));
        at(1, 13);
        world.telegram.heal();
        at(0, 14);

        assertThat(tries()).isEqualTo(2);
        assertThat(world.rowsIn("puzzle_reminders")).isOne();
    }

    @Test
    void itIsAskedForInAServerAndNotOfferedToAGuest() {
        at(1, 12);
        assertThat(zoe.sends(world.guestChat(world.discord), "/puzzle").has("Remind me"))
                .isFalse();
        yan.presses(yan.sends(server, "/puzzle"), "Remind me");
        at(1, 13);
        assertThat(remindersOf(yan)).hasSize(1);
    }
}
