package laststick.app;

import static laststick.app.BotProcess.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import laststick.testkit.table.Browser;
import laststick.testkit.telegram.FakeTelegram;
import laststick.testkit.telegram.MiniApps;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The home screen, Back and the banner in a real Chromium. {@code -Dscreenshots=FOLDER} keeps a picture of each case. */
class HomeInBrowserTest {
    private static final String PUBLIC = "https://table.example.org/";
    private static final String BRIDGE = """
            window.bridge = [];
            window.TelegramWebviewProxy = {postEvent: (name, data) => bridge.push(name + ' ' + data)};""";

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
        Map<String, String> environment =
                new HashMap<>(Map.of("LAST_STICK_TABLE_URL", PUBLIC, "LAST_STICK_TABLE_LISTEN", "" + port));
        environment.putAll(telegram.environment());
        bot = BotProcess.serve(folder, environment);
        browser = new Browser(Map.of());
        browser.prefer(Map.of("prefers-reduced-motion", "reduce"));
        browser.resize(320, 568, 1);
        bot.awaitReady();
        eventually(() -> assertThat(telegram.connected()).isTrue());
    }

    @AfterEach
    void nothingWentWrong() throws IOException {
        assertThat(browser.takeErrors()).isEmpty();
        assertThat(telegram.violations()).isEmpty();
        assertThat(bot.output()).doesNotContain("ERROR");
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable started : Arrays.asList(browser, bot, telegram)) {
            if (started != null) {
                started.close();
            }
        }
    }

    @Test
    void backGoesOneScreenUpAndHomeRemembersTheLevelAndOptions() {
        FakeUser ada = telegram.user("Ada");
        open(ada, play(ada, "level=medium", "rows=1-3", "pass=off", "boards=1", "starts=me"));
        browser.take('B', 3);
        browser.tap("Review");
        browser.awaitText("[role=status]", "kept the win");

        browser.run("history.back()");
        browser.tap("Next level");
        browser.awaitText(".level", "Normal");
        browser.reload();
        browser.awaitTurn();
        browser.run("history.back()");
        browser.awaitText(".level-name", "Normal");

        browser.run("document.querySelector('[name=last][value=wins]').click()");
        browser.reload();
        browser.awaitText(".chosen", "Last stick wins");
        assertThat(browser.text(".level-name")).isEqualTo("Normal");
        assertThat(browser.text(".account")).contains("Ada");

        browser.tap("Bot (Normal)");
        browser.tap("Home");
        browser.await(
                () -> Long.valueOf(0).equals(browser.run("return history.state.depth ?? 0")), "no entry to spare");
    }

    @Test
    void aChallengeIsOfferedOverAMatchAndAcceptedAtHome() throws IOException {
        FakeUser ada = telegram.user("Ada");
        FakeUser ben = telegram.user("Ben");
        open(ada, play(ada, "level=easy", "starts=me"));
        browser.awaitTurn();

        telegram.command(ben, telegram.group(ben), "challenge", ada, "starts=rival");
        browser.awaitText(".banner", "Challenges you");
        assertTheBannerCoversNoButton("challenge");
        browser.tap("Ben");
        browser.awaitText(".unfinished", "Challenges you 9:");
        FakeUser cleo = telegram.user("Cleo");
        telegram.command(cleo, telegram.group(cleo), "challenge", ada);
        browser.awaitText(".unfinished", "Cleo");
        assertTheBannerCoversNoButton("home");
        browser.tap("Accept");
        browser.awaitText(".name", "Ben");

        browser.run("Telegram.WebView.receiveEvent('visibility_changed', {is_visible: false})");
        browser.tap("Close");
        browser.run("Telegram.WebView.receiveEvent('visibility_changed', {is_visible: true})");
        browser.tap("Cleo");
        browser.tap("Decline");
        browser.await(() -> !browser.text(".unfinished").contains("Cleo"), "the challenge to go");
        browser.tap("Ben");
        browser.awaitText(".name", "Ben");
        browser.run("dispatchEvent(new Event('focus'))");
        browser.awaitText(".banner", "Bot (Easy)");
        browser.resize(568, 260, 1);
        assertTheBannerCoversNoButton("raised-sideways");
        browser.resize(320, 568, 1);
        browser.tap("Bot (Easy)");
        browser.awaitText(".level", "Easy");
    }

    @Test
    void aPlayerInReviewIsShownARematchOffer() throws IOException {
        FakeUser ada = telegram.user("Ada");
        FakeUser ben = telegram.user("Ben");
        FakeChat group = telegram.group(ada);
        telegram.command(ada, group, "challenge", ben, "starts=me", "rows=2", "boards=1", "pass=off");
        eventually(() -> assertThat(group.messages()).isNotEmpty());
        Friends friends = new Friends(telegram, ada, ben, group.messages().get(0));
        friends.press(ben, "Accept");
        friends.awaitCard("▶ Ada");
        open(ada, friends.card());
        browser.take('A', 2);
        browser.tap("Review");
        browser.awaitText("[role=status]", "threw the win");
        browser.run("Telegram.WebView.receiveEvent('back_button_pressed')");
        browser.tap("Review");
        friends.awaitCard("🏆");

        friends.press(ben, "Rematch");
        browser.awaitText(".banner", "Wants a rematch");
        assertTheBannerCoversNoButton("review");
        browser.tap("Ben");
        browser.tap("Rematch");
        browser.awaitText("button", "I start");
    }

    @Test
    void aRefusedMiniAppCanCloseOrGoHome() throws IOException {
        open(telegram.user("Cleo"), play(telegram.user("Ada"), "level=easy", "starts=me"));
        browser.awaitText("[role=alert]", "private");
        keepPicture("refused");

        browser.tap("Close");
        assertThat(String.valueOf(browser.run("return bridge.join()"))).contains("web_app_close");
        browser.tap("Home");
        browser.awaitText(".account", "Cleo");
    }

    private static FakeMessage play(FakeUser user, String... options) {
        FakeChat direct = telegram.directWith(user);
        telegram.command(user, direct, "play", null, options);
        eventually(() ->
                assertThat(direct.messages()).anyMatch(card -> !card.buttons().isEmpty()));
        return direct.messages().get(0);
    }

    private static void open(FakeUser user, FakeMessage card) {
        String address = MiniApps.open(
                user,
                card.buttons().stream()
                        .filter(button -> button.label().contains("Table"))
                        .findFirst()
                        .orElseThrow(),
                PUBLIC);
        browser.open(address.replace(PUBLIC, "http://127.0.0.1:" + port + "/"), BRIDGE);
    }

    private static void assertTheBannerCoversNoButton(String name) throws IOException {
        keepPicture(name);
        assertThat(browser.run("""
                const banner = document.querySelector('.banner').getBoundingClientRect();
                return [...document.querySelectorAll('button:not(.banner *)')].filter(button => {
                  const box = button.getBoundingClientRect();
                  return box.width && box.left < banner.right && box.right > banner.left
                    && box.top < banner.bottom && box.bottom > banner.top;
                }).map(button => button.ariaLabel ?? button.textContent).join()""")).isEqualTo("");
    }

    private static void keepPicture(String name) throws IOException {
        String screenshots = System.getProperty("screenshots");
        if (screenshots != null) {
            Files.write(Path.of(screenshots, name + ".png"), browser.screenshot("png"));
        }
    }
}
