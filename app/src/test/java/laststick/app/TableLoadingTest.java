package laststick.app;

import static laststick.app.BotProcess.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import laststick.testkit.FakeButton;
import laststick.testkit.table.Browser;
import laststick.testkit.telegram.FakeTelegram;
import laststick.testkit.telegram.MiniApps;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in a real Chromium when its files go missing, when it is out of date, and when the browser is. */
class TableLoadingTest {
    private static final String PUBLIC = "https://table.example.org/";

    /** Until the next load, hellos name whatever {@code window.release} holds, once that is set. */
    private static final String OTHER_RELEASE = """
            window.firstLoad = true;
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) {
              window.socket = this;
              const message = JSON.parse(text);
              if (message.type === 'hello' && 'release' in window) {
                message.release = window.release;
                this.addEventListener('message', ({data}) => {
                  const {type, release} = JSON.parse(data);
                  if (type === 'outdated') window.newRelease = release;
                });
              }
              send.call(this, JSON.stringify(message));
            };""";

    @TempDir
    static Path folder;

    private static FakeTelegram telegram;
    private static BotProcess bot;
    private static Browser browser;
    private static int port;

    @BeforeAll
    static void start() throws IOException {
        assumeTrue(Browser.isInstalled());
        telegram = FakeTelegram.start().withoutRateLimits();
        telegram.botFather().setMainMiniApp(true);
        port = BotProcess.freePort();
        Map<String, String> environment = new HashMap<>(telegram.environment());
        environment.putAll(Map.of("LAST_STICK_TABLE_URL", PUBLIC, "LAST_STICK_TABLE_LISTEN", "" + port));
        bot = BotProcess.serve(folder, environment);
        browser = new Browser(Map.of());
        browser.prefer(Map.of("prefers-reduced-motion", "reduce"));
        bot.awaitReady();
        eventually(() -> assertThat(telegram.connected()).isTrue());
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable started : Arrays.asList(browser, bot, telegram)) {
            if (started != null) {
                started.close();
            }
        }
    }

    private static String adasMatch() {
        Friends friends = Friends.startMatch(telegram);
        FakeButton table = friends.card().buttons().stream()
                .filter(button -> button.label().contains("Table"))
                .findFirst()
                .orElseThrow();
        return MiniApps.open(friends.ada(), table, PUBLIC).replace(PUBLIC, "http://127.0.0.1:" + port + "/");
    }

    private static void awaitTrue(String expression) {
        browser.await(() -> Boolean.TRUE.equals(browser.run("return " + expression)), expression);
    }

    @Test
    void aMissingScriptIsTriedAgainUntilItComesAndTheSeatIsKept() {
        browser.block("*/sound.js");
        browser.open(adasMatch());
        awaitTrue("history.state?.reloads?.count >= 2");
        awaitTrue("document.querySelector('.connecting')?.textContent.includes('reload the page')");

        browser.block();

        browser.awaitTurn();
    }

    @Test
    void aMissingStylesheetIsFetchedAgainWithoutAReload() {
        browser.block("*/dock.css");
        browser.open(adasMatch(), "window.firstLoad = true");
        awaitTrue("document.querySelector('[href=\"dock.css\"]').dataset.failures >= 1");

        browser.block();

        awaitTrue("""
                [...document.styleSheets].some(sheet => {
                  try { return sheet.href.endsWith('dock.css') && sheet.cssRules.length > 0; } catch { return false; }
                })""");
        assertThat(browser.run("return window.firstLoad")).isEqualTo(true);
    }

    @Test
    void anOutdatedPageWaitsForItsPlayerAndThenReloadsOnce() {
        browser.open(adasMatch(), OTHER_RELEASE);
        browser.awaitTurn();
        browser.tap("Settings");
        browser.run("window.release = 'older'; socket.close()");
        awaitTrue("'newRelease' in window");
        browser.tap("Close");
        assertThat(browser.run("return window.firstLoad")).isEqualTo(true);

        awaitTrue("!window.firstLoad");
        browser.awaitTurn();

        // The reload might have brought the old files again, out of a proxy's cache.
        browser.run(OTHER_RELEASE + "window.release = 'older'; dispatchEvent(new Event('online')); socket.close()");
        browser.awaitText("body", "Reload the page");
        assertThat(browser.run("return window.firstLoad")).isEqualTo(true);
    }

    @Test
    void aPageThatNamesNoReleaseIsAskedToReload() {
        browser.open(adasMatch(), OTHER_RELEASE + "window.release = undefined;");

        browser.awaitText("body", "Reload the page");
        browser.awaitTurn();
    }

    @Test
    void aBrowserThatIsTooOldIsToldSoInItsLanguageAndDoesNotConnect() {
        String tooOld = """
                delete Array.prototype.at;
                Object.defineProperty(navigator, 'languages', {value: ['fr', 'de-AT']});
                window.WebSocket = function () { window.connected = true; };""";
        browser.open("http://127.0.0.1:" + port + "/", tooOld);
        browser.awaitText("[role=alert]", "zu alt");
        assertThat(browser.text(".connecting")).isEmpty();
        assertThat(browser.run("return window.connected")).isNull();

        browser.open(
                "http://127.0.0.1:" + port + "/#tgWebAppData=user%3D%257B%2522language_code%2522%253A%2522ru%2522%257D",
                tooOld);
        browser.awaitText("[role=alert]", "слишком старый");
    }
}
