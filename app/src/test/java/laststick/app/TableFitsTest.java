package laststick.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import laststick.testkit.table.Browser;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Measures the page on small screens. The stages and the measuring are in {@code table-fits.js}. */
class TableFitsTest {
    private record Screen(int width, int height, int letters) {
        void use() {
            browser.setLetters(letters);
            browser.resize(width, height, 1);
        }
    }

    private static final Screen PHONE = new Screen(360, 640, 16);
    private static final List<Screen> SCREENS = List.of(
            PHONE,
            new Screen(320, 454, 16),
            new Screen(568, 260, 16),
            new Screen(180, 320, 16),
            new Screen(360, 640, 32),
            new Screen(1280, 720, 16));

    @TempDir
    static Path folder;

    private static BotProcess table;
    private static Browser browser;
    private static String address;
    private static String realScene;

    @BeforeAll
    static void start() throws IOException {
        assumeTrue(Browser.isInstalled());
        int port = BotProcess.freePort();
        address = "http://127.0.0.1:" + port + "/";
        table = BotProcess.table(folder, "" + port);
        browser = new Browser(Map.of());
        browser.prefer(Map.of("prefers-reduced-motion", "reduce"));
        browser.open(address, resource("table-fits.js") + "window.heard = heard;");
        browser.tap("Play the bot");
        browser.await(() -> browser.run("return heard.game") != null, "a match");
        realScene = String.valueOf(browser.run("return JSON.stringify(heard.game.scene)"));
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable started : Arrays.asList(browser, table)) {
            if (started != null) {
                started.close();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "es", "pt", "ru"})
    void nothingOverlapsOrIsCutOrIsTooSmallToTap(String language) throws IOException {
        open(language);
        List<String> faults = new ArrayList<>();
        for (Screen screen : SCREENS) {
            screen.use();
            ((List<?>) requireNonNull(browser.run("return measureAll()")))
                    .forEach(fault -> faults.add(screen + " " + fault));
        }
        assertThat(faults).isEmpty();
        assertThat(browser.takeErrors()).isEmpty();
    }

    @Test
    void theWordsFitWhatIsShownAndFaceTheirReader() throws IOException {
        open("en");
        PHONE.use();

        show("won");
        assertThat(browser.text(".result")).contains("Bot took the last stick.");
        assertThat(showsCup()).isTrue();
        show("lost");
        assertThat(browser.text(".result")).contains("Wolfgang Maximilian… took the last stick.");
        assertThat(showsCup()).isFalse();
        show("resigned");
        assertThat(browser.text(".result")).contains("resigned").doesNotContain("last stick");

        show("review");
        assertThat(browser.text("h1")).contains("Board 1").doesNotContain("Board 2");

        show("notice");
        assertThat(style(".notice", "transform")).isEqualTo("none");
        show("far-notice");
        assertThat(style(".notice", "transform")).startsWith("matrix(-1,");

        show("home");
        browser.run("paint(true)");
        assertThat(style(".step:not(.reached) .match", "opacity")).isEqualTo("1");
        assertThat(style(".step:not(.reached) .match", "filter")).isEqualTo("none");
    }

    private static void show(String stage) {
        browser.run("show('classic', arguments[0])", stage);
    }

    private static boolean showsCup() {
        return !style(".result svg", "display").equals("none");
    }

    private static String style(String selector, String property) {
        return String.valueOf(browser.run(
                "return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]", selector, property));
    }

    private static void open(String language) throws IOException {
        Properties lines = new Properties();
        lines.load(new StringReader(resource("/laststick/text/" + language + ".properties")));
        browser.open(
                address + "?match=",
                resource("table-fits.js") + "localStorage.clear();"
                        + "Object.defineProperty(navigator, 'languages', {value: ['" + language + "']});");
        browser.awaitText(".play", lines.getProperty("table.play_two"));
        browser.await(() -> browser.run("return document.querySelector('.player')") != null, "the game's screen");
        browser.run("return prepare(...arguments)", lines, realScene);
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(TableFitsTest.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
