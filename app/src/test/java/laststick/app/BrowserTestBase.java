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
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.table.Browser;
import laststick.testkit.telegram.FakeTelegram;
import laststick.testkit.telegram.MiniApps;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/**
 * The bot's own process with its table, both fake platforms and a real Chromium, started once for each test class.
 * {@code -Dscreenshots=FOLDER} keeps the pictures that the tests take.
 */
abstract class BrowserTestBase {
    static final String PUBLIC = "https://table.example.org/";
    static final String RECORD_THE_BRIDGE = """
            window.bridge = [];
            window.TelegramWebviewProxy = {postEvent: (name, data) => bridge.push(name + ' ' + data)};""";

    @TempDir
    static Path folder;

    static FakeTelegram telegram;
    static FakeDiscord discord;
    static Browser browser;

    /** The bot's, on Telegram. */
    static FakeUser owner;

    /** The browser finds Telegram's web clients and {@code other.example} here, if a test serves them. */
    static int otherSitesPort;

    private static BotProcess bot;
    private static int port;

    @BeforeAll
    static void start() throws IOException {
        if (!Browser.isInstalled()) {
            System.out.println("Skipping the table's browser tests: chromium and chromedriver are not on the path.");
        }
        assumeTrue(Browser.isInstalled());
        telegram = FakeTelegram.start().withoutRateLimits();
        telegram.botFather().setMainMiniApp(true);
        discord = FakeDiscord.start().withoutRateLimits();
        port = BotProcess.freePort();
        Map<String, String> environment = new HashMap<>(Map.of(
                "LAST_STICK_TABLE_URL", PUBLIC, "LAST_STICK_TABLE_LISTEN", "" + port, "LAST_STICK_LOG", "debug"));
        owner = telegram.user("Olga");
        environment.put("LAST_STICK_OWNERS", "telegram:" + owner.id());
        environment.putAll(telegram.environment());
        environment.putAll(discord.environment());
        bot = BotProcess.serve(folder, environment);
        int others = BotProcess.freePort();
        otherSitesPort = others;
        browser = new Browser(Map.of("web.telegram.org", others, "webk.telegram.org", others, "other.example", others));
        browser.prefer(Map.of("prefers-reduced-motion", "reduce"));
        bot.awaitReady();
        eventually(() -> assertThat(telegram.connected() && discord.connected()).isTrue());
    }

    @AfterEach
    void nothingWentWrongAndNoSecretWasLogged() throws IOException {
        assertThat(browser.takeErrors()).allMatch(this::isExpected);
        assertThat(telegram.violations()).isEmpty();
        assertThat(discord.violations()).isEmpty();
        assertThat(bot.output()).doesNotContain("ERROR", "hash", "link=", "auth_date", FakeTelegram.TOKEN);
    }

    /** Whether the tests cause this error in the browser on purpose. */
    boolean isExpected(String error) {
        return false;
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable started : Arrays.asList(browser, bot, telegram, discord)) {
            if (started != null) {
                started.close();
            }
        }
    }

    /** What the operator's proxy would pass on. */
    static String local(String address) {
        assertThat(address).startsWith(PUBLIC);
        return address.replace(PUBLIC, "http://127.0.0.1:" + port + "/");
    }

    /** The address that Telegram opens when this user presses a card's Table. */
    static String miniApp(FakeUser user, FakeMessage card) {
        return local(MiniApps.open(user, tableOn(card), PUBLIC));
    }

    /** The public address that this user is sent when they press Table on Discord. */
    static String linkFor(FakeUser user, Friends friends) {
        FakeChat group = friends.card().chat();
        int before = group.messages().size();
        friends.press(user, "Table");
        eventually(() -> assertThat(tableOn(group.messages().get(before))).isNotNull());
        assertThat(group.messages().get(before).isPrivate()).isTrue();
        return tableOn(group.messages().get(before)).data();
    }

    /** The card of a new match against the bot, on Telegram. */
    static FakeMessage play(FakeUser user, String... options) {
        FakeChat direct = telegram.directWith(user);
        telegram.command(user, direct, "play", null, options);
        eventually(() ->
                assertThat(direct.messages()).anyMatch(card -> !card.buttons().isEmpty()));
        return direct.messages().get(0);
    }

    static void keepPicture(String name) throws IOException {
        String screenshots = System.getProperty("screenshots");
        if (screenshots != null) {
            Files.write(Path.of(screenshots, name + ".png"), browser.screenshot("png"));
        }
    }

    private static FakeButton tableOn(FakeMessage message) {
        return message.buttons().stream()
                .filter(button -> button.label().contains("Table"))
                .findFirst()
                .orElseThrow();
    }
}
