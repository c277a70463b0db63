package laststick.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Inbox;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Scene;
import laststick.platform.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PipeTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private TerminalPlatform reading(String input) {
        return TerminalPlatform.piped(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8));
    }

    private void play(TerminalGame game, String options, String input) {
        assertThat(RealCore.play(reading(input), game, options))
                .as(out.toString(UTF_8) + err.toString(UTF_8))
                .isZero();
    }

    @Test
    void aScriptWaitsForADuelsRowsAndTakesFirst() {
        play(TerminalGame.BOT, "duel level=novice", "A1\n");
        assertThat(out.toString(UTF_8)).contains("⚡ Race!", "Red moved first");
    }

    private String lastLine() {
        return out.toString(UTF_8).lines().reduce("", (earlier, later) -> later);
    }

    @ParameterizedTest
    @ValueSource(strings = {"A2\n", "a2", "\uFEFF\r\n  A 2 \r\n\r\n", "[A2]\n"})
    void aLabelIsReadAsPeopleWriteIt(String input) {
        play(TerminalGame.BOT, "level=perfect rows=2 boards=1 starts=me last=wins", input);

        assertThat(lastLine()).startsWith("🏆 Red");
    }

    @Test
    void theBotRepliesBetweenLinesAndALabelNeedsNoEmojiOrPrice() {
        play(TerminalGame.BOT, "rows=1-1-1 boards=1 starts=me last=wins pass=off", "perfect\nhint\nC1\nB1\n");

        assertThat(out.toString(UTF_8)).contains("» ", "40");
        assertThat(lastLine()).startsWith("🏆 Red");
    }

    @Test
    void aLineWaitsForABotThatTakesItsTime() {
        TerminalPlatform terminal = reading("A1\n");
        List<String> pressed = new ArrayList<>();
        Inbox slowBot = event -> {
            Interaction asked = ((Event.Act) event).interaction();
            if (event instanceof Event.Press press) {
                pressed.add(press.data());
            } else {
                var unused = terminal.post(asked.place(), turn(1, "early"), false, asked)
                        .thenAcceptAsync(
                                posted -> terminal.edit(
                                                asked.place(),
                                                ((Outcome.Accepted) posted).address(),
                                                turn(0, "in turn"),
                                                null)
                                        .join(),
                                CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS));
            }
            asked.acknowledge();
            return CompletableFuture.completedFuture(null);
        };

        terminal.run(slowBot, TerminalGame.BOT, "");

        assertThat(pressed).containsExactly("in turn");
    }

    /** Only its scene tells whose turn it is. */
    private static Card turn(int mover, String data) {
        Scene scene = new Scene(
                "match",
                0,
                Scene.Stage.PLAYING,
                new Scene.Terms(false, 7, 1, false, ""),
                List.of(new Scene.Participant("Red", null, false), new Scene.Participant("Bot", "Easy", false)),
                List.of(0),
                List.of(),
                null,
                new Scene.Turn(mover, null, null, null, null),
                null,
                new Scene.Caption("", "", List.of(), ""),
                List.of());
        return new Card(
                Text.of("A match"),
                List.of(ButtonRow.of(new Button("A1", data, Button.Style.PLAIN))),
                List.of(),
                scene);
    }

    @Test
    void twoAtOneKeyboardTakeTurnsAndBothAgreeToARematch() {
        play(TerminalGame.FRIEND, "rows=1-2 boards=1 starts=me", "B2\nA1\nRematch\nRematch\nI start\nB2\nA1\n");

        assertThat(out.toString(UTF_8)).contains("🏆 Red");
        assertThat(lastLine()).startsWith("🏆 Blue");
    }

    @Test
    void aReviewLeadsToARetryAndBackToTheMatch() {
        play(TerminalGame.FRIEND, "rows=2-3 boards=1 starts=me pass=off", "A2\nB2\nB1\nReview\nRetry\nB1\nRematch\n");

        assertThat(out.toString(UTF_8)).containsSubsequence("🏆 Blue", "threw the win", "Bot took", "> Rematch");
    }

    @Test
    void aLessonIsOpenedByItsNumber() {
        play(TerminalGame.LEARN, "", "3\n");

        assertThat(out.toString(UTF_8)).containsSubsequence("> 3 · Copy your rival", "Copy your rival", "[A1]");
    }

    @Test
    void thePuzzleWaitsForAMove() {
        play(TerminalGame.PUZZLE, "", "");

        assertThat(out.toString(UTF_8)).contains("Puzzle of", "▶ Red");
    }

    @Test
    void aRushTakesOneLineAnAnswerAndEndsWithItsScore() {
        RealCore.play(reading("Go\n" + "A1\nB1\n".repeat(20)), TerminalGame.RUSH, "");

        assertThat(out.toString(UTF_8)).containsSubsequence("> Go", "Which take wins?", "third miss", "[Again]");
        assertThat(lastLine()).matches("🏁 \\d+ solved");
    }

    @Test
    void resigningTakesTwoLines() {
        play(TerminalGame.BOT, "easy starts=me", "Resign\nResign\n");

        assertThat(lastLine()).startsWith("🏆 Bot");
    }

    @Test
    void anUnknownLabelIsToldWhichThereAreAndReadingGoesOn() {
        int exitCode =
                RealCore.play(reading("A3\nA2\n"), TerminalGame.BOT, "perfect rows=2 boards=1 starts=me last=wins");

        assertThat(exitCode).isEqualTo(2);
        assertThat(err.toString(UTF_8)).startsWith("Line 1: \"A3\" is not one button. There are: [A1] [A2]");
        assertThat(lastLine()).startsWith("🏆 Red");
    }

    @Test
    void anEndlessLineEndsTheGame() {
        assertThat(RealCore.play(reading("x".repeat(10_000)), TerminalGame.BOT, "easy"))
                .isEqualTo(2);
        assertThat(err.toString(UTF_8)).hasLineCount(1).contains("longer than 200");
    }
}
