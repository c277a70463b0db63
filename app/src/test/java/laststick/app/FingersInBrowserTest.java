package laststick.app;

import static laststick.app.BotProcess.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeUser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** Fingers that slip, keys that stick, reloads and sleep, in a real Chromium. */
class FingersInBrowserTest extends BrowserTestBase {
    /** Notes what the page asks for, and has a finger that can rest, or tap the moment that a button shows. */
    private static final String HAND = """
            window.asked = [];
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) {
              const {type, action} = JSON.parse(text);
              asked.push(action ?? type);
              send.call(this, text);
            };
            window.finger = (type, selector) => {
              const element = document.querySelector(selector), {x, y, width, height} = element.getBoundingClientRect();
              element.dispatchEvent(new PointerEvent(type, {bubbles: true, clientX: x + width / 2, clientY: y + height / 2}));
            };
            window.looks = (button) => ['color', 'background', 'opacity', 'filter'].map(name => getComputedStyle(button)[name]);
            window.tapAtSight = (selector) => new MutationObserver((_, watcher) => {
              const button = document.querySelector(selector);
              if (!button?.checkVisibility()) return;
              watcher.disconnect();
              window.atSight = button.ariaDisabled + ' ' + looks(button);
              button.click();
            }).observe(document.body, {subtree: true, childList: true, attributes: true});
            """;

    /** Claim win takes two burnt fuses to come, so the scenes after the first move are given it. */
    private static final String OFFER_CLAIM = """
            const parse = JSON.parse;
            JSON.parse = (text) => {
              const message = parse(text);
              if (message?.type === 'game' && message.scene.step > 0) {
                message.scene.actions.push({code: 'claim', label: 'Claim win', role: 'claim', seats: [0]});
              }
              return message;
            };""";

    @Test
    void aDoubleTapOnTakeClaimsNothingAndClaimWinAsksTwice() throws IOException {
        sit(Friends.startMatch(discord), OFFER_CLAIM);
        browser.run("tapAtSight('[data-button=claim]')");
        browser.take('D', 2);
        browser.await(() -> browser.offers("Claim win"), "Claim win");
        assertThat(browser.run("return atSight"))
                .as("held back, but not greyed")
                .isEqualTo("true " + browser.run("return looks(document.querySelector('[data-button=claim]')).join()"));
        assertThat(browser.text(".notice")).isEmpty();

        browser.run("tapAtSight('.armed')");
        browser.tap("Claim win");
        browser.awaitText(".notice", "Claim win once more");
        assertThat(asked()).doesNotContain("claim");
        keepPicture("claim");
        browser.tap("Claim win");
        browser.await(() -> asked().contains("claim"), "the claim");
    }

    @Test
    void aPressThatBeganOnTakeAsksForNoRematchAndNorDoesADoubleTapChooseWhoStarts() {
        Friends friends = Friends.startMatch(discord);
        sit(friends, "");
        browser.run("finger('pointerdown', '.take')");
        eventually(() -> {
            friends.press(friends.ben(), "Resign");
            assertThat(friends.card().text()).contains("🏆");
        });
        browser.await(() -> browser.offers("Rematch"), "Rematch");
        browser.run("['pointerup', 'click'].forEach(type => finger(type, '[data-button=rematch]'))");
        assertThat(asked()).doesNotContain("rematch");

        friends.press(friends.ben(), "Rematch");
        browser.tap("Rematch");
        friends.awaitCard("▶ Ben");
        friends.press(friends.ben(), "I start");
        browser.tap("Resign");
        browser.run("tapAtSight('[data-button=second]')");
        browser.tap("Resign");
        friends.awaitCard("🏆 Ben");
        friends.press(friends.ben(), "Rematch");
        browser.tap("Rematch");
        browser.await(() -> browser.offers("Rival starts"), "the choice");
        assertThat(asked()).doesNotContain("second");
    }

    @Test
    void aButtonThatHasMovedIsHeldBackToo() {
        sit(Friends.startMatch(discord), "");
        browser.await(() -> browser.offers("Resign"), "Resign");
        browser.run("document.querySelector('.near .buttons').append(document.querySelector('[data-button=resign]'))");
        browser.run("""
                const resign = document.querySelector('[data-button=resign]');
                resign.parentElement.prepend(resign);
                return Promise.resolve().then(() => resign.click())""");
        assertThat(browser.text(".notice")).isEmpty();
    }

    @Test
    void aHeldEnterTakesNothingAndTheFocusOutlivesPass() {
        sit(Friends.startMatch(discord), "");
        browser.run("document.querySelector(arguments[0]).focus()", stick(3, 4));
        browser.type(Keys.ENTER);
        browser.run(
                "document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', repeat: true, bubbles: true}))");
        assertThat(asked()).contains("lift").doesNotContain("take");

        browser.type(Keys.ESCAPE);
        browser.run("document.querySelector('.near .token').focus()");
        browser.type(Keys.ENTER);
        browser.awaitText("[role=status]", "Ben");
        browser.await(() -> browser.focused().startsWith("Row "), "the focus on a stick");
    }

    @Test
    void losingARaceEndsTheSweepAndSaysSo() throws IOException {
        Friends friends = challenge("duel=on");
        friends.awaitCard("Ready");
        open(friends, "");
        browser.awaitText("[role=status]", "In a duel nobody has the first turn");
        keepPicture("duel-ready");
        friends.press(friends.ben(), "Ready");
        browser.tap("Ready");
        browser.awaitTurn();
        friends.awaitCard("⚡");
        int longest = Integer.parseInt("" + browser.run("""
                        const lengths = [...document.querySelectorAll('.row')].map(row => row.querySelectorAll('.stick').length);
                        return lengths.indexOf(Math.max(...lengths))"""));
        browser.run("finger('pointerdown', arguments[0])", stick(longest, 0));
        browser.awaitText(".take", "Take 1");

        friends.press(friends.ben(), longest == 0 ? "B1" : "A1");
        browser.awaitText("[role=alert]", "beaten to it");
        browser.awaitTurn();
        browser.run("['pointermove', 'pointerup'].forEach(type => finger(type, arguments[0]))", stick(longest, 2));

        assertThat(browser.text(".take")).isEqualTo("Take");
        keepPicture("beaten");
    }

    @Test
    void enterInTheRowsFieldStartsNothingAndAHiddenPageCallsTheBotsRaceOff() throws IOException {
        sit(Friends.startMatch(discord), "");
        browser.tap("Home");
        browser.await(() -> browser.offers("Play the bot"), "Home");
        browser.run("document.querySelector('.own-rows').closest('details').open = true");
        browser.await(() -> browser.offers("Play the bot"), "Home");
        browser.run("document.querySelector('.own-rows').focus()");
        browser.type("2-3", Keys.ENTER);
        assertThat(asked()).doesNotContain("start");

        browser.run("""
                document.querySelector('[name=rows]').click();
                document.querySelector('.own-rows').value = '';
                document.querySelector('[name=duel][value=on]').click();
                document.querySelector('[data-mode=bot]').scrollIntoView()""");
        browser.tap("Play the bot");
        browser.awaitTurn();
        hide(true);
        browser.awaitSticks(0);
        browser.awaitText("[role=status]", "Be first to find");
        keepPicture("duel-waits");
        hide(false);
        browser.awaitTurn();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError'); };"})
    void aReloadMovesNeitherGapsNorLiftedSticks(String storage) throws IOException {
        Friends friends = Friends.startMatch(discord);
        sit(friends, storage);
        browser.take('D', 2);
        friends.awaitCard("▶ Ben");
        friends.press(friends.ben(), "A1");
        browser.awaitTurn();
        browser.tap("Row C, stick 2");
        friends.awaitCard("1 lifted from C");
        String sticks = "return [...document.querySelectorAll('.stick')].map(s => s.hidden + s.ariaPressed).join()";
        Object before = browser.run(sticks);

        browser.reload();

        browser.awaitText(".take", "Take 1");
        assertThat(browser.run(sticks)).isEqualTo(before);
        keepPicture("reloaded");
    }

    @Test
    void theFuseCountsTheTimeThatThePhoneSlept() {
        Friends friends = challenge("starts=me", "fuse=60");
        friends.awaitCard("▶ Ada");
        sit(friends, "");
        browser.await(() -> browser.run("return document.querySelector('.fuse.lit')") != null, "a lit fuse");

        Object clock = browser.run("""
                const before = Date.now;
                Date.now = () => before() + 30_000;
                return new Promise(done => setTimeout(() => done(document.querySelector('.near .clock').textContent), 250))""");

        assertThat(String.valueOf(clock)).isLessThanOrEqualTo("0:30").isNotEmpty();
    }

    private static Friends challenge(String... options) {
        FakeUser ada = discord.user("Ada");
        FakeUser ben = discord.user("Ben");
        FakeChat group = discord.group(ada);
        discord.command(ada, group, "challenge", ben, options);
        eventually(() -> assertThat(group.messages()).isNotEmpty());
        Friends friends = new Friends(discord, ada, ben, group.messages().get(0));
        friends.press(ben, "Accept");
        return friends;
    }

    private static void sit(Friends friends, String script) {
        open(friends, script);
        browser.awaitTurn();
    }

    /** Opens Ada's page. */
    private static void open(Friends friends, String script) {
        browser.open(local(linkFor(friends.ada(), friends)), HAND + script);
        // The browser was another Ada's before, and says so.
        browser.awaitText(".name", "Ada");
        browser.type(Keys.ESCAPE);
    }

    private static void hide(boolean hidden) {
        browser.run("""
                Object.defineProperty(document, 'hidden', {value: arguments[0], configurable: true});
                document.dispatchEvent(new Event('visibilitychange'))""", hidden);
    }

    private static String stick(int row, int slot) {
        return "[data-row='" + row + "'][data-slot='" + slot + "'] .stick";
    }

    private static String asked() {
        return String.valueOf(browser.run("return asked.join()"));
    }
}
