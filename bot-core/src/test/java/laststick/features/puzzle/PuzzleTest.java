package laststick.features.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import laststick.FakeInteraction;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Button;
import laststick.platform.Event;
import laststick.platform.Place;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import laststick.runtime.store.Tx;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleTest extends GameTestBase {
    private Puzzle today() {
        return Puzzle.on(world.inStore(Tx::today));
    }

    private void solve(User user, Message card, Puzzle puzzle) {
        while (card.result().isEmpty()) {
            user.presses(card, best(card, puzzle));
        }
        assertThat(card.result()).contains(user.name());
    }

    private Message solve(User user, Place chat) {
        Message card = user.sends(chat, "/puzzle");
        solve(user, card, today());
        return card;
    }

    @Test
    void aDayCountsForAGroupsStreakThoughNobodyLooksAndTheSolverJoinsLater() {
        solve(ada, ada.direct());
        match("");
        world.restartAfter(Duration.ofDays(1));
        solve(ben, ben.direct());

        assertThat(cleo.sends(group, "/top puzzle").text()).contains("🥇 Ben", "streak: 2 days");
    }

    private static String best(Message card, Puzzle puzzle) {
        return Solver.bestMoves(Position.opening(new Rows(card.rows()), false), puzzle.rules())
                .get(0)
                .code();
    }

    private void fail(User user, Message card) {
        user.presses(card, today().position().oneFromLongest().code());
        while (card.result().isEmpty()) {
            user.presses(card, card.takes().get(0));
        }
    }

    private void nextDay() {
        world.restartAfter(Duration.ofDays(1));
    }

    @ParameterizedTest
    @CsvSource({
        "2027-01-01, 5-6-1-7, false, false",
        "2027-01-02, 6-2-5-2-2, false, true",
        "2027-01-06, 6-1-7-5, true, false",
        "2028-02-29, 1-4-2-6-6, false, false",
        "2040-12-31, 4-3-6-5, false, false"
    })
    void aDateAlwaysHasTheSamePuzzle(LocalDate date, String rows, boolean lastWins, boolean capped) {
        assertThat(Puzzle.on(date.toEpochDay()))
                .isEqualTo(new Puzzle(date.toEpochDay(), Rows.parse(rows), new Rules(lastWins, capped)));
    }

    @Test
    void fiveYearsOfPuzzlesAreWinnableAndNoneIsTrivial() {
        long first = LocalDate.of(2026, 1, 1).toEpochDay();
        List<Puzzle> puzzles =
                LongStream.range(first, first + 5 * 365).mapToObj(Puzzle::on).toList();
        for (Puzzle puzzle : puzzles) {
            Position position = puzzle.position();
            List<Move> winning = Solver.winningMoves(position, puzzle.rules());
            assertThat(winning)
                    .isNotEmpty()
                    .hasSizeLessThanOrEqualTo(position.takes(puzzle.rules()).size() / 5)
                    .doesNotContain(position.oneFromLongest());
            assertThat(puzzle.rows().total()).isGreaterThanOrEqualTo(15);
            assertThat(puzzle.rows().counts())
                    .allMatch(count -> count <= (puzzle.rules().capped() ? Rows.LONGEST : Rows.LONGEST_UNCAPPED));
            for (Move move : winning) {
                List<Integer> left = position.after(move).rows().counts();
                assertThat(left).anyMatch(count -> count > 1 && Collections.frequency(left, count) % 2 == 1);
            }
        }
        assertThat(puzzles.stream().limit(365).map(Puzzle::rows).distinct().count())
                .isGreaterThan(330);
    }

    @Test
    void everyoneGetsTheSameWhateverTheirSettings() {
        ada.sends("/settings last=wins fuse=12 rows=2 boards=5 level=novice");
        Message card = ada.sends("/puzzle");

        assertThat(card.text().replace("Ada", "Yan"))
                .isEqualTo(yan.sends(server, "/puzzle").text());
        assertThat(card.rows()).isEqualTo(today().rows().counts());
        assertThat(card.labels().subList(card.takes().size(), card.labels().size()))
                .containsExactly("Resign", "?", "Remind me");
    }

    @Test
    void failedTriesAreCountedAndGiveNothingAway() {
        Message card = ada.sends("/puzzle");
        fail(ada, card);
        assertThat(card.labels()).containsExactly("Try again", "Remind me");
        Button again = card.button("Try again");
        String review = again.target().replace("puzzle", "review").replace("again", "open");
        assertThat(refused(ada, card, new Button("Review", review, Button.Style.PLAIN)))
                .contains("I no longer have that match, so I cannot review it.");

        ada.presses(card, again);
        assertThat(refused(ada, card, again)).contains("That button is from an earlier turn.");
        solve(ada, card, today());

        assertThat(card.text()).endsWith("✅ Solved in 2 tries\n🔥 Streak: 1 day\n🪙 +10 coins to spend on hints");
        assertThat(card.labels()).containsExactly("Share", "Remind me", "Review");
        assertThat(world.messagesIn(ada.direct())).containsExactly(card);
    }

    @Test
    void aTryThatIsReplacedCountsOnlyIfItHadAMove() {
        Message untouched = ada.sends("/puzzle");
        Message begun = ada.sends("/puzzle");
        ada.presses(begun, "A1");

        assertThat(solve(ada, ada.direct()).text()).contains("Solved in 2 tries");
        assertThat(untouched.takes()).isEmpty();
        assertThat(begun.takes()).isEmpty();
    }

    @Test
    void itPaysOnceDespiteARepeatedDeliveryARestartAndASecondWin() {
        Message card = ada.sends("/puzzle");
        while (card.result().isEmpty()) {
            Event.Press press = ada.press(card, card.button(best(card, today())).target());
            Supplier<Event> repeat = () -> new Event.Press(
                    ((FakeInteraction) press.interaction()).again(), press.data(), press.address(), false);
            world.deliver(press, repeat.get());
            world.restart();
            world.deliver(repeat.get());
        }

        Message solved = ada.sends("/puzzle");
        assertThat(solved.text()).contains("Solved in 1 try", "The next one comes in");
        Button replay = solved.button("Play it again");
        ada.presses(solved, replay);
        assertThat(refused(ada, solved, replay)).contains("That button is from an earlier turn.");
        solve(ada, solved, today());

        assertThat(solved.text()).contains("gives coins only once").doesNotContain("+10");
        assertThat(ada.sends("/stats").text()).contains("70 coins", "Puzzle streak 1, best 1", "Nothing yet");
    }

    @Test
    void aTryBelongsToTheDayOnWhichItBegan() {
        Puzzle first = today();
        world.restartAfter(Duration.between(world.clock.instant(), Instant.EPOCH.plus(Duration.ofDays(first.day() + 1)))
                .minusSeconds(10));
        Message card = ada.sends("/puzzle");
        world.pass(20);
        solve(ada, card, first);
        assertThat(card.text()).contains(Puzzle.date(first.day()), "+10 coins");

        assertThat(solve(ada, ada.direct()).text()).contains(Puzzle.date(first.day() + 1), "Streak: 2 days");
        assertThat(ada.sends("/stats").text()).contains("80 coins");
        assertThat(refused(ada, card, "Share")).contains("no longer be shared");
    }

    @Test
    void tryAgainOnAnOldCardOpensTodaysPuzzle() {
        Message card = ada.sends("/puzzle");
        fail(ada, card);
        nextDay();
        ada.presses(card, "Try again");
        solve(ada, card, today());

        assertThat(card.text()).contains(Puzzle.date(today().day()), "Solved in 1 try");
    }

    @Test
    void aStreakRunsThroughEveryWeekdayAndEndsWithAMissedDay() {
        for (int day = 0; day < 7; day++) {
            solve(ada, ada.direct());
            nextDay();
        }
        assertThat(ada.sends("/stats").text()).contains("Puzzle streak 7, best 7", "130 coins");
        nextDay();
        assertThat(ada.sends("/stats").text()).contains("Puzzle streak 0, best 7");
        solve(ada, ada.direct());
        assertThat(ada.sends("/stats").text()).contains("Puzzle streak 1, best 7");
    }

    @Test
    void aClockThatWasAMonthAheadForAMomentCostsNoPuzzle() {
        match("");
        solve(ada, ada.direct());
        nextDay();
        world.clock.setBy(Duration.ofDays(30));
        world.pass(10);
        world.clock.setBy(Duration.ofDays(-30));
        world.pass(10);

        solve(ada, ada.direct());

        assertThat(ada.sends("/stats").text()).contains("Puzzle streak 2, best 2");
    }

    @Test
    void daysOnWhichTheBotWasDownBreakNoStreak() {
        match("");
        solve(ada, ada.direct());
        world.restartAfter(Duration.ofDays(3));
        solve(ada, ada.direct());
        assertThat(ada.sends("/stats").text()).contains("Puzzle streak 2, best 2");
        assertThat(dirk.sends(group, "/top puzzle").text()).contains("2 days");
    }

    @Test
    void aResultIsSharedWithAChannelOnceAndSpoilsNothing() {
        Message card = solve(yan, server);
        for (int i = 0; i < 20; i++) {
            yan.presses(card, "Share");
        }
        assertThat(refused(zoe, card, "Share")).contains("That result can no longer be shared.");

        assertThat(world.messagesIn(server)).extracting(Message::isPrivate).containsExactly(true, false);
        assertThat(world.latestIn(server).toString()).isEqualTo("""
                🧩 Last Stick puzzle of %s
                🔴 Yan
                ✅ Solved in 1 try
                🔥 Streak: 1 day

                Your turn: /puzzle""".formatted(Puzzle.date(today().day())));
    }

    @Test
    void inADirectMessageTheResultCarriesALinkForFriends() {
        ada.presses(solve(ada, ada.direct()), "Share");
        String shared = world.latestIn(ada.direct()).text();

        assertThat(ben.follows(shared.substring(shared.indexOf("https:"))).turn())
                .contains("Ben");
    }

    @Test
    void theGroupsPageListsThoseWhoHavePlayedThereAndKeepsItsStreak() {
        match("");
        Message failed = ada.sends("/puzzle");
        world.pass(40);
        fail(ada, failed);
        world.pass(2);
        solve(ada, ada.direct());
        solve(ben, ben.direct());
        solve(cleo, cleo.direct());

        assertThat(dirk.sends(group, "/top puzzle").text())
                .contains("🥇 Ben · 1 try · 1 s", "🥈 Ada · 2 tries · 42 s", "1 day")
                .doesNotContain("Cleo");
        nextDay();
        solve(ben, ben.direct());
        nextDay();
        assertThat(dirk.sends(group, "/top puzzle").text()).contains("2 days").doesNotContain("Ben");
        solve(cleo, cleo.direct());
        nextDay();
        assertThat(dirk.sends(group, "/top puzzle").text()).doesNotContain("🔥");
    }

    @Test
    void forgettingInTheMiddleOfATryLeavesNothing() {
        Message solved = solve(ada, ada.direct());
        nextDay();
        ada.presses(ada.sends("/puzzle"), "A1");
        ada.presses(ada.sends("/forget"), "Erase everything");
        assertThat(refused(ada, solved, "Share")).contains("That result can no longer be shared.");

        assertThat(world.rowsIn("puzzles")).isZero();
        assertThat(world.everythingStored())
                .noneMatch(value -> value.contains(ada.person().id().id()) || value.endsWith(": Ada"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1:puzzle::0:x",
                "1:puzzle:nope:0:again",
                "1:retry:nope:0:again",
                "1:share::0:post",
                "1:share::999999999:post"
            })
    void mangledDataChangesNothing(String data) {
        Message card = ada.sends("/puzzle");
        assertThat(refused(ada, card, new Button("?", data, Button.Style.PLAIN)))
                .containsAnyOf("That button no longer works.", "That result can no longer be shared.");

        assertThat(world.messagesIn(ada.direct())).containsExactly(card);
    }
}
