package laststick.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A tournament's bracket in a real Chromium, on a small phone. */
class BracketInBrowserTest extends BrowserTestBase {
    private static final String WHERE = """
            const box = document.querySelector('.own button').getBoundingClientRect();
            return [Math.round(box.top), box.height, document.activeElement.dataset.meaning].join()""";

    @Test
    void anEntrantPlaysWatchesAndComesBackToWhereTheyWere() throws IOException {
        List<FakeUser> players = IntStream.rangeClosed(1, 16)
                .mapToObj(number -> discord.user("Player%02d".formatted(number)))
                .toList();
        FakeChat hall = discord.group(players.get(0));
        discord.command(players.get(0), hall, "tournament", null);
        FakeMessage card = awaitCard(hall, each -> has(each, "Join"));
        players.forEach(player -> press(player, card, "Join"));
        browser.await(() -> card.text().contains("16 players"), "all to join");
        press(players.get(0), card, "Start");
        browser.await(
                () -> hall.messages().stream()
                                .filter(each -> has(each, "Ready"))
                                .count()
                        >= 4,
                "the pairs");
        List<FakeMessage> called =
                hall.messages().stream().filter(each -> has(each, "Resign")).toList();
        FakeUser own = players.stream()
                .filter(each -> called.get(3).text().contains(each.name()))
                .findFirst()
                .orElseThrow();
        FakeUser other = players.stream()
                .filter(each -> called.get(0).text().contains(each.name()))
                .findFirst()
                .orElseThrow();
        press(own, card, "Table");
        FakeMessage link = awaitCard(hall, each -> has(each, "Open the Table"));

        browser.resize(320, 568, 1);
        browser.open(local(link.buttons().get(0).data()));
        browser.awaitText(".bracket-news", "Your match is on");
        browser.run("document.querySelector('.bracket-pair[tabindex=\"0\"]').focus()");
        assertThat(browser.focused()).contains(own.name() + " (you) 0", "Live");
        browser.run("document.querySelector('.bracket-scroller').scrollTop += 37");
        Object where = browser.run(WHERE);

        browser.await(
                () -> {
                    if (has(called.get(0), "Resign")) {
                        press(other, called.get(0), "Resign");
                    }
                    return browser.text(".bracket-tree").contains("Forfeit");
                },
                "a forfeit");
        assertThat(browser.run(WHERE)).isEqualTo(where);
        keepPicture("bracket");

        browser.tap(browser.focused());
        browser.await(() -> browser.offers("Ready"), "their match");
        browser.reload();
        browser.await(() -> browser.offers("Ready"), "their match again");
        keepPicture("bracket-match");
        browser.run("history.back()");
        browser.awaitText(".bracket-news", "Your match is on");
        assertThat(browser.run(WHERE)).isEqualTo(where);

        browser.type(Keys.ARROW_UP);
        browser.await(() -> browser.offers(browser.focused()), "the pair above");
        browser.type(Keys.ENTER);
        browser.awaitText(".near", "You are watching");
        browser.tap("Bracket");
        browser.awaitText(".bracket-news", "Your match is on");
        browser.tap("Home");
        browser.awaitText(".unfinished", "See the whole bracket");
        keepPicture("bracket-home");
        browser.tap("🏟");
        browser.awaitText(".bracket-news", "Your match is on");
        browser.tap("Play");
        browser.await(() -> browser.offers("Ready"), "their match");
        browser.tap("Resign");
        browser.awaitText(".notice", "once more");
        browser.tap("Resign");
        browser.awaitText(".result", "goes through");
        keepPicture("bracket-result");
        browser.tap("Bracket");
        browser.awaitText(".bracket-news", "You are out");
        browser.tap("Quarter-finals");
        browser.awaitText(".bracket-tree h2", "Quarter-finals");
    }

    private static boolean has(FakeMessage message, String label) {
        return message.buttons().stream().anyMatch(button -> button.label().contains(label));
    }

    private static FakeMessage awaitCard(FakeChat chat, Predicate<FakeMessage> fits) {
        browser.await(() -> chat.messages().stream().anyMatch(fits), "a card");
        return chat.messages().stream().filter(fits).findFirst().orElseThrow();
    }

    private static void press(FakeUser user, FakeMessage message, String label) {
        FakeButton button = message.buttons().stream()
                .filter(each -> each.label().contains(label))
                .findFirst()
                .orElseThrow();
        discord.press(user, message, button).join();
    }
}
