package laststick.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.jline.utils.ScreenTerminal;
import org.jline.utils.ScreenTerminalOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keys go into an emulated terminal, and the tests read its screen. */
class KeyboardTest {
    private static final String UP = "\033[A";
    private static final String DOWN = "\033OB";
    private static final String RIGHT = "\033[C";
    private static final String PAGE_UP = "\033[5~";
    private static final String ESCAPE = "\033";
    private static final String CTRL_C = "\003";
    private static final String ENTER = "\r";

    private ScreenTerminal screen;
    private LineDisciplineTerminal terminal;
    private Words words = Languages.english();
    private Attributes found;
    private CompletableFuture<Integer> exitCode;

    private void sitDown(int columns, int rows, TerminalGame game, String options) throws IOException {
        screen = new ScreenTerminal(columns, rows);
        terminal = new LineDisciplineTerminal(
                "test",
                "xterm-256color",
                new ScreenTerminalOutputStream(screen, UTF_8, OutputStream.nullOutputStream()),
                UTF_8);
        terminal.setSize(Size.of(columns, rows));
        found = terminal.getAttributes();
        exitCode = CompletableFuture.supplyAsync(() ->
                RealCore.play(new TerminalPlatform(new KeyboardInterface(terminal, "ada", words)), game, options));
        see("Q");
    }

    @AfterEach
    void leave() throws Exception {
        type("q");
        exitCode.get(20, TimeUnit.SECONDS);
        terminal.close();
    }

    private void type(String keys) throws IOException {
        terminal.processInputBytes(keys.getBytes(UTF_8));
    }

    private String onScreen() {
        // The second cell of a wide character is empty.
        return screen.toString().replace("\0", "");
    }

    private void see(String... words) {
        await().pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofSeconds(20))
                .untilAsserted(() -> assertThat(onScreen()).contains(words));
    }

    @Test
    void arrowsMoveEnterLiftsEscapeClearsAndEnterAgainTakes() throws IOException {
        sitDown(80, 24, TerminalGame.FRIEND, "starts=me taps=two");
        see(">A1<", "ada to move");

        type(DOWN + DOWN + DOWN + RIGHT + "\t" + UP);
        see(">C3<");
        type(ENTER);
        see("3 lifted from C", "C 5");
        type(ESCAPE);
        await().until(() -> !onScreen().contains("lifted from"));
        type(ENTER + ENTER);
        see("C 2", "Blue to move");
        type("d7" + ENTER + ENTER);
        see("D 0", "ada to move");
    }

    @Test
    void escapeReturnsFromAReviewAndBackspaceGoesThereAgain() throws IOException {
        sitDown(80, 30, TerminalGame.BOT, "perfect rows=2 boards=1 starts=me");
        type("2" + ENTER);
        see(">Rematch<");
        type(UP + ENTER);
        see("Review · Board 1", "Esc to the match");

        type(ESCAPE);
        see("🏆 Bot");
        type("\b");
        see("Review · Board 1");
    }

    static List<String> languages() {
        return Languages.all().stream().map(Words::code).toList();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void twoPlayInAnyLanguageOnTheTallestBoardWithLinesToSpare(String code) throws Exception {
        words = Languages.forTag(code);
        sitDown(80, 24, TerminalGame.FRIEND, "rows=7-7-7-7-7 boards=1 fuse=60 starts=me taps=two");
        see(words.plain("turn.move", "ada"));
        type("e3" + ENTER);
        see(">E3<", words.plain("terminal.put_back"), words.plain("terminal.quit"));
        assertThat(onScreen()).containsPattern("E 7 .*🔼 +\\[E1]");
        assertThat(onScreen().stripTrailing().lines()).hasSizeLessThanOrEqualTo(22);

        type(ESCAPE);
        await().until(() -> !onScreen().contains("🔼"));
        for (char row = 'a'; row <= 'e'; row++) {
            type(row + "7" + ENTER + ENTER);
            see(Character.toUpperCase(row) + " 0");
        }
        see(words.plain("button.rematch"));
        type("q");
        exitCode.get(20, TimeUnit.SECONDS);
        assertThat(onScreen()).contains("🏆 " + words.plain("result.wins", words.plain("terminal.blue")));
    }

    @Test
    void theCursorStaysInSightInALowWindow() throws IOException {
        sitDown(80, 8, TerminalGame.BOT, "easy starts=me");
        see(">A1<");
        type(UP);
        see(">Pass<");
    }

    @Test
    void theFuseCountsDownWithoutAKey() throws IOException {
        sitDown(80, 24, TerminalGame.BOT, "easy starts=me fuse=60");
        Pattern seconds = Pattern.compile("in \\d+ seconds");
        Set<String> seen = new HashSet<>();

        await().until(() -> {
            seconds.matcher(onScreen()).results().forEach(time -> seen.add(time.group()));
            return seen.size() > 1;
        });
    }

    @Test
    void aCardTallerThanTheWindowKeepsItsButtonsAndScrolls() throws IOException {
        sitDown(40, 14, TerminalGame.BOT, "easy starts=me");
        see(">A1<", "[D7]", "PgUp");
        assertThat(onScreen()).doesNotContain("Last stick loses");

        type(PAGE_UP + PAGE_UP + PAGE_UP);
        see("Last stick loses");
    }

    @Test
    void ctrlCLeavesTheTerminalAsItWasWithTheResultOnIt() throws Exception {
        sitDown(80, 24, TerminalGame.BOT, "perfect rows=2 boards=1 starts=me last=wins");
        assertThat(terminal.echo()).isFalse();
        type("2" + ENTER);
        see("Rematch");

        type(CTRL_C);

        assertThat(exitCode.get(20, TimeUnit.SECONDS)).isZero();
        assertThat(terminal.getAttributes()).hasToString(found.toString());
        assertThat(onScreen()).contains("🏆 ada").doesNotContain("Rematch");
    }
}
