package laststick.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page in a real Chromium when its files go missing, when it is out of date, and when the browser is. */
class TableLoadingTest extends BrowserTestBase {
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

    @Override
    boolean isExpected(String error) {
        return error.contains("ERR_BLOCKED_BY_CLIENT") || error.contains("too old");
    }

    private static String adasMatch() {
        Friends friends = Friends.startMatch(telegram);
        return miniApp(friends.ada(), friends.card());
    }

    private static void awaitTrue(String expression) {
        browser.await(() -> Boolean.TRUE.equals(browser.run("return " + expression)), expression);
    }

    @ParameterizedTest
    @ValueSource(strings = {"shared/sound.js", "game/board.js", "game/game.html"})
    void aMissingFileIsTriedAgainUntilItComesAndTheSeatIsKept(String file) {
        browser.block("*/" + file);
        browser.open(adasMatch());
        awaitTrue("history.state?.reloads?.count >= 2");
        awaitTrue("document.querySelector('.connecting')?.textContent.includes('reload the page')");

        browser.block();

        browser.awaitTurn();
    }

    @Test
    void aScreenLoadsWhenItIsOpenedAndComesByAReloadIfItsFilesFail() {
        browser.open(adasMatch(), "window.firstLoad = true");
        browser.awaitTurn();
        assertThat(browser.run("return performance.getEntriesByType('resource').map(file => file.name).join()"))
                .asString()
                .contains("/game/")
                .doesNotContain("/home/");

        browser.block("*/home/agenda.js");
        browser.tap("Home");
        browser.awaitText(".connecting", "reload the page");
        browser.block();

        browser.awaitText(".unfinished", "Ben");
        assertThat(browser.run("return window.firstLoad")).isNull();
    }

    @Test
    void aMissingStylesheetIsFetchedAgainWithoutAReload() {
        browser.block("*/player-panel.css");
        browser.open(adasMatch(), "window.firstLoad = true");
        awaitTrue("document.querySelector('[href$=\"player-panel.css\"]')?.dataset.failures >= 1");

        browser.block();

        awaitTrue("""
                [...document.styleSheets].some(sheet => {
                  try { return sheet.href.endsWith('player-panel.css') && sheet.cssRules.length > 0; } catch { return false; }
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
        browser.open(local(PUBLIC), tooOld);
        browser.awaitText("[role=alert]", "zu alt");
        assertThat(browser.text(".connecting")).isEmpty();
        assertThat(browser.run("return window.connected")).isNull();

        browser.open(local(PUBLIC) + "#tgWebAppData=user%3D%257B%2522language_code%2522%253A%2522ru%2522%257D", tooOld);
        browser.awaitText("[role=alert]", "слишком старый");
    }
}
