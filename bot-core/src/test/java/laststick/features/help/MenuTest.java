package laststick.features.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MenuTest extends GameTestBase {
    @Test
    void helpHasTheMenuAndOneTapStartsAMatchThatANewcomerCanWin() {
        Message menu = ada.sends("/help");
        assertThat(menu.text()).contains("hard bo5");

        ada.presses(menu, "Play the bot");
        assertThat(menu.text()).contains("Bot (Easy)");

        ada.sends("/settings hard");
        Message again = ada.sends("/start");
        ada.presses(again, "Play the bot");
        assertThat(again.text()).contains("Bot (Hard)");
    }

    @Test
    void theWelcomeAndTheGuideTeachTheRuleThatIsInForce() {
        assertThat(ada.sends("/start").text()).contains("last stick loses");
        ada.sends("/settings last=wins");

        assertThat(ada.sends("/start").text()).contains("last stick wins");
        assertThat(ada.sends("/help").text()).contains("last stick wins");
    }

    @ParameterizedTest
    @CsvSource({
        "Pick a level, Press a level",
        "Invite a friend, /join",
        "Learn, How to win",
        "Daily puzzle, Puzzle of",
        "My record, 60 coins",
        "Settings, Your defaults"
    })
    void eachButtonOpensWhatItNames(String label, String shown) {
        ada.presses(ada.sends("/start"), label);

        assertThat(world.latestIn(ada.direct()).text()).contains(shown);
    }

    @Test
    void aPlatformGetsOnlyTheKindsOfButtonThatItHas() {
        assertThat(specialButtons(ada.sends("/help"))).containsExactly("SHARE ");
        assertThat(specialButtons(zoe.sends("/help"))).containsExactly("FORM join");
        assertThat(specialButtons(zoe.sends(server, "/help"))).containsExactly("PICK_PERSON challenge", "FORM join");
        assertThat(ada.sends(group, "/help").labels())
                .containsExactly("🤖 Play the bot", "⚔️ Challenge anyone", "⚡ Duel", "🎉 Party", "⏱ Rush");
    }

    @Test
    void whereOptionsAreFieldsHelpSpeaksOfFieldsAndTheirChoicesAreTranslated() {
        assertThat(zoe.sends(server, "/help").text()).contains("fields").doesNotContain("bo5");

        assertThat(world.commands().stream()
                        .flatMap(command -> command.parameters().stream())
                        .filter(field -> field.name().equals("level")))
                .isNotEmpty()
                .allSatisfy(
                        level -> assertThat(level.labels().get("hard").others()).containsEntry("de", "Schwer 5★"));
    }

    @Test
    void aPrivateMenuPostsItsChallengeAndItsMatchForAllToSee() {
        Message menu = zoe.sends(server, "/help");

        zoe.presses(menu, "Challenge anyone");
        assertThat(world.latestIn(server).isPrivate()).isFalse();
        assertThat(world.latestIn(server).has("Accept")).isTrue();

        zoe.presses(menu, "Play the bot");
        assertThat(world.latestIn(server).isPrivate()).isFalse();
        assertThat(world.latestIn(server).takes()).isNotEmpty();
    }

    @Test
    void aServerThatAddsTheBotGetsAMenuThatServesEveryone() {
        world.deliver(new Event.Added(
                world.user(world.discord, "Server").asAnonymous().deedIn(server)));
        Message menu = world.latestIn(server);

        yan.presses(menu, "Play the bot");
        zoe.presses(menu, "Play the bot");

        assertThat(menu.isPrivate()).isFalse();
        assertThat(world.messagesIn(server))
                .filteredOn(message -> message.has("Resign"))
                .hasSize(2);
    }

    private static List<String> specialButtons(Message menu) {
        return menu.buttons().stream()
                .filter(button -> !button.target().startsWith("1:"))
                .map(button -> button.style() + " " + button.target())
                .toList();
    }
}
