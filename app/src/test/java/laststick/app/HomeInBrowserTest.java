package laststick.app;

import static laststick.app.BotProcess.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The home screen, Back and the banner in a real Chromium. */
class HomeInBrowserTest extends BrowserTestBase {
    @BeforeAll
    static void useASmallPhone() {
        browser.resize(320, 568, 1);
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

    private static void open(FakeUser user, FakeMessage card) {
        browser.open(miniApp(user, card), RECORD_THE_BRIDGE);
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
}
