package laststick.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import org.junit.jupiter.api.Test;

/** An invitation, from the host's Mini App to a browser that has no account. */
class VisitorInBrowserTest extends BrowserTestBase {
    @Test
    void aLinkIsCopiedAndSharedAndItsVisitorKeepsTheSeatUntilErased() throws IOException {
        FakeUser ada = telegram.user("Ada");
        FakeMessage card = play(ada, "easy");
        browser.open(miniApp(ada, card), RECORD_THE_BRIDGE);
        browser.tap("Home");
        browser.tap("Play a friend");
        browser.awaitText(".invite-link", PUBLIC + "#join=");
        String link = browser.text(".invite-link .address");
        browser.reload();
        browser.awaitText(".invite-link", link);
        browser.run(RECORD_THE_BRIDGE + """
                Object.defineProperty(navigator, 'clipboard', {value: undefined});
                addEventListener('copy', () => window.copied = getSelection().toString().trim());""");
        browser.tap("Copy");
        browser.awaitText(".notice", "Copied");
        assertThat(browser.run("return window.copied")).isEqualTo(link);
        browser.tap("Share");
        assertThat(String.valueOf(browser.run("return bridge.at(-1)")))
                .startsWith("web_app_open_tg_link")
                .contains("/share/url?url=" + URLEncoder.encode(link, StandardCharsets.UTF_8));

        browser.open(local(link));
        browser.awaitText("h2", "Ada invites you");
        assertThat(String.valueOf(browser.run("return location.href")))
                .doesNotContain(link.substring(link.length() - 8));
        browser.reload();
        browser.tap("Join");
        browser.awaitText("[role=alert]", "Type a name");
        browser.run("document.querySelector('.field input').focus()");
        browser.type("<b>Kim");
        browser.tap("Join");
        browser.awaitText(".near .name", "<b>Kim");
        browser.awaitText(".near .level", "visitor");
        browser.reload();
        browser.tap("Ready");

        browser.tap("Home");
        browser.awaitText(".visitor-games", "Ada");
        telegram.command(owner, telegram.directWith(owner), "owner", null, "notice Down at 20:00");
        browser.awaitText(".visitor-screen .owners-notice", "Down at 20:00");
        keepPicture("notice-visitor");
        telegram.command(owner, telegram.directWith(owner), "owner", null, "notice off");
        browser.tap("Erase me");
        browser.tap("Erase everything");
        browser.awaitText("[role=alert]", "Your name is erased");
        browser.open(local(link));
        browser.awaitText("[role=alert]", "used already");
        assertThat(browser.offers("Join")).isFalse();
    }

    @Test
    void homeShowsTheOwnersNoticeAsTextUntilItIsCleared() throws IOException {
        FakeUser ada = telegram.user("Ada");
        browser.resize(320, 568, 2);
        browser.open(miniApp(ada, play(ada, "easy")));
        browser.tap("Home");
        browser.awaitText(".unfinished", "Easy");

        String words = "<b>Down</b> at 20:00 UTC for ten minutes. Your matches will wait. " + "W".repeat(40);
        telegram.command(owner, telegram.directWith(owner), "owner", null, "notice " + words);
        browser.awaitText(".owners-notice", words);
        keepPicture("notice-home");
        assertThat(browser.run(
                        "const it = document.querySelector('.home-screen'); return it.scrollWidth <= it.clientWidth"))
                .isEqualTo(true);

        telegram.command(owner, telegram.directWith(owner), "owner", null, "notice off");
        browser.await(
                () -> Boolean.TRUE.equals(browser.run("return document.querySelector('.owners-notice').hidden")),
                "no notice");
    }
}
