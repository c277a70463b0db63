package laststick.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static laststick.app.BotProcess.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import laststick.base.Threads;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Whole matches in a real Chromium, against the bot's own process and the fake platforms. */
class TableInBrowserTest extends BrowserTestBase {
    private static final String REFUSE_STORAGE = """
            for (const name of ['localStorage', 'sessionStorage']) {
              Object.defineProperty(window, name, {get() { throw new DOMException('Refused', 'SecurityError'); }});
            }""";

    /** Frames whatever follows its own #, as Telegram Web frames a Mini App. */
    private static final String WEB_CLIENT = """
            <link rel="icon" href="data:,"><body style="margin:0"><iframe style="border:0;width:100vw;height:99vh"></iframe><script>
            window.bridge = [];
            addEventListener('message', ({data}) => bridge.push(JSON.parse(data).eventType));
            document.querySelector('iframe').src = location.hash.slice(1);
            </script>""";

    private static HttpsServer webClient;

    @BeforeAll
    static void serveWebClient() throws IOException {
        HttpsServer server =
                HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), otherSitesPort), 0);
        server.setHttpsConfigurator(new HttpsConfigurator(new HandshakeCertificates.Builder()
                .heldCertificate(new HeldCertificate.Builder().build())
                .build()
                .sslContext()));
        server.createContext("/", exchange -> {
            try (exchange) {
                exchange.getResponseHeaders().add("Content-Type", "text/html");
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(WEB_CLIENT.getBytes(UTF_8));
            }
        });
        // Chromium opens spare connections, and one that stays silent would hold up a single thread.
        server.setExecutor(Threads.pool("web-client", 8));
        server.start();
        webClient = server;
    }

    @AfterAll
    static void stopWebClient() {
        if (webClient != null) {
            webClient.stop(0);
        }
    }

    @Test
    void aMiniAppPlaysTheBotByTouchAndSpeaksToTheBridge() {
        FakeUser ada = telegram.user("<img src=x> & Ada");
        FakeMessage card = play(ada, "level=perfect", "rows=1-3", "pass=off", "boards=1", "starts=me");

        browser.open(miniApp(ada, card), RECORD_THE_BRIDGE);
        browser.awaitTurn();
        assertThat(browser.text(".name")).contains("<img src=x> & Ada");
        assertThat(browser.liftsInTheSameFrame("Row A, stick 1")).isTrue();
        browser.take('B', 3);

        browser.awaitText(".result", "<img src=x> & Ada wins");
        eventually(() -> assertThat(card.text()).contains("🏆"));
        assertThat(String.valueOf(browser.run("return bridge.join()")))
                .contains(
                        "web_app_ready",
                        "web_app_expand",
                        "\"allow_vertical_swipe\":false",
                        "web_app_trigger_haptic_feedback");
        browser.tap("Review");
        browser.awaitText("[role=status]", "kept the win");
        browser.run("Telegram.WebView.receiveEvent('back_button_pressed')");
        browser.awaitText("button", "Rematch");
        browser.run("Telegram.WebView.receiveEvent('back_button_pressed')");
        browser.awaitText("button", "Two players");
    }

    @Test
    void telegramWebFramesAGroupsMatchAndNoOtherSiteCan() {
        Friends friends = Friends.startMatch(telegram);
        String address = miniApp(friends.ada(), friends.card());

        browser.open("https://other.example/#" + address);
        browser.enterFrame();
        eventually(() ->
                assertThat(String.valueOf(browser.run("return location.href"))).startsWith("chrome-error:"));
        assertThat(browser.takeErrors()).allMatch(error -> error.contains("frame-ancestors"));
        for (String client : List.of("https://webk.telegram.org/#", "https://web.telegram.org/#")) {
            browser.open(client + address);
            eventually(() ->
                    assertThat(String.valueOf(browser.run("return bridge"))).contains("iframe_ready", "web_app_ready"));
        }
        browser.enterFrame();
        browser.awaitTurn();
        assertThat(String.valueOf(browser.run("return location.href"))).doesNotContain("#");
        browser.run("window.stale = true; location.reload()");
        eventually(() -> assertThat(browser.run("return window.stale")).isNull());

        winTwoBoardsAsAda(friends);
    }

    @Test
    void aDiscordLinkSeatsAPlayerAndAnotherOnlyWatches() {
        Friends friends = Friends.startMatch(discord);
        String cleos = linkFor(discord.user("Cleo"), friends);
        String adas = local(linkFor(friends.ada(), friends));
        browser.open(adas);
        browser.awaitTurn();
        assertThat(String.valueOf(browser.run("return location.href"))).isEqualTo(local(cleos));
        browser.open(local(cleos));

        winTwoBoardsAsAda(friends);

        friends.press(friends.ben(), "Rematch");
        browser.tap("Rematch");
        friends.awaitCard("▶ Ben");
        browser.tap("Home");
        browser.awaitText(".account", "Signed in as Ada");
        browser.tap("Sign out");
        browser.awaitText("[role=alert]", "signed out");

        String ofTheLastRelease = PUBLIC + "#link=discord.1." + cleos.split("=", -1)[1] + ".99999999999.abc";
        for (String link : List.of(local(cleos), adas, local(ofTheLastRelease))) {
            browser.open(link);
            browser.awaitText("[role=status]", "Ben chooses");
            browser.awaitText("[role=status]", "a link of your own");
            assertThat(browser.offers("Take") || browser.offers("I start") || browser.offers("Resign"))
                    .isFalse();
        }
    }

    @Test
    void whereStorageIsRefusedATabKeepsItsSeatThroughAReload() {
        Friends friends = Friends.startMatch(discord);
        browser.open(local(linkFor(friends.ada(), friends)), REFUSE_STORAGE);
        browser.awaitTurn();

        browser.reload();

        browser.take('D', 7);
        friends.awaitCard("▶ Ben");
    }

    /** Ada plays at the table, and Ben on the card. */
    private static void winTwoBoardsAsAda(Friends friends) {
        for (int board = 1; board <= 2; board++) {
            browser.awaitSticks(16);
            browser.take('D', 7);
            bensTurn(friends, "C5");
            browser.awaitSticks(4);
            browser.take('B', 3);
            bensTurn(friends, "A1");
            if (board == 1) {
                bensTurn(friends, "Rival starts");
            }
        }
        browser.awaitText(".result", "Ada wins");
        friends.awaitCard("🏆 Ada");
    }

    private static void bensTurn(Friends friends, String label) {
        friends.awaitCard("▶ Ben");
        eventually(() -> assertThat(friends.card().buttons())
                .anyMatch(button -> button.label().equals(label)));
        friends.press(friends.ben(), label);
    }

    @Test
    void twoPlayersUseTheKeyboardAtALocalTableThatIsKilledInTheMiddle() throws Exception {
        String listen = "" + BotProcess.freePort();
        try (BotProcess unused = BotProcess.table(folder, listen)) {
            browser.open("http://127.0.0.1:" + listen + "/");
            browser.awaitText("button", "Two players");
            tabTo("Two players");
            browser.type(Keys.ENTER);
            browser.awaitTurn();
            tabTo("Row D, stick 1");
            browser.type(Keys.ENTER, Keys.ESCAPE, Keys.ARROW_RIGHT, Keys.ENTER, Keys.ENTER);
            browser.awaitSticks(10);
            browser.awaitTurn();
        }
        browser.awaitText("body", "Reconnecting");
        tabTo("Row C, stick 1");
        browser.type(Keys.ENTER, Keys.ENTER);

        try (BotProcess unused = BotProcess.table(folder, listen)) {
            browser.awaitSticks(5);
            browser.reload();
            browser.awaitSticks(5);
            for (String rows : List.of("BAD", "DCBA")) {
                rows.chars().forEach(row -> takeRowByKeys((char) row));
                if (rows.length() == 3) {
                    browser.await(() -> browser.offers("Rival starts"), "the choice");
                    tabTo("Rival starts");
                    browser.type(Keys.ENTER);
                }
            }
            browser.awaitText(".result", "wins");
            assertThat(browser.takeErrors()).allMatch(error -> error.contains("WebSocket connection"));
            browser.open("about:blank");
        }
    }

    private static void takeRowByKeys(char row) {
        browser.awaitTurn();
        tabTo("Row " + row + ", stick 1");
        browser.type(Keys.ENTER, Keys.ENTER);
        browser.await(() -> !browser.offers("Row " + row), "an empty row " + row);
    }

    private static void tabTo(String name) {
        for (int tabs = 0; !browser.focused().equals(name); tabs++) {
            assertThat(tabs).as("tabs to reach " + name).isLessThan(60);
            browser.type(Keys.TAB);
        }
    }
}
