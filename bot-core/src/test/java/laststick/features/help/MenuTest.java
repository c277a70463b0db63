package laststick.features.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Button;
import laststick.platform.CommandSpec;
import laststick.platform.CommandSpec.Listing;
import laststick.platform.Event;
import laststick.platform.Place;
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

    @Test
    void thereIsOneMenuOfAtMostSix() {
        assertThat(ada.sends("/start").labels()).hasSize(5).noneMatch(label -> label.contains("Table"));
        world.serveTable();
        world.deliver(new Event.Added(ada.deedIn(group)));

        assertThat(List.of(
                        world.latestIn(group),
                        ada.sends("/start"),
                        ada.sends("hello"),
                        ada.sends(group, "/help"),
                        zoe.sends(server, "/help")))
                .allSatisfy(menu -> assertThat(menu.labels())
                        .containsExactly(
                                "🤖 Play the bot",
                                "👥 Play a friend",
                                "🧩 Daily puzzle",
                                "🎓 Learn",
                                "Table",
                                "✨ More"));
    }

    @ParameterizedTest
    @CsvSource({
        "More, Pick a level, Press a level",
        "More, My record, 60 coins",
        "More, Settings, Your defaults",
        "More, Rush, 90 seconds",
        "Play a friend, Invite a friend, /join",
        "Play a friend, Duel, Duel"
    })
    void eachButtonIsExplainedAndOpensWhatItNames(String page, String label, String shown) {
        Message menu = menuPage(ada, ada.direct(), page);
        assertThat(menu.text()).contains(label + " — ");
        ada.presses(menu, label);
        assertThat(world.latestIn(ada.direct())).isNotSameAs(menu);
        assertThat(world.latestIn(ada.direct()).text()).contains(shown);
    }

    @ParameterizedTest
    @CsvSource({"play, Press a level", "invite, /join", "duel, Bot (Easy)", "stats, 60 coins", "party, needs a group"})
    void aButtonOfTheMenuOfTwelveKeepsItsMeaning(String action, String shown) {
        world.deliver(ada.press(ada.sends("/start"), "1:menu::0:" + action));
        assertThat(world.latestIn(ada.direct()).text()).contains(shown);
    }

    @Test
    void aPlatformGetsOnlyTheKindsOfButtonThatItHas() {
        assertThat(specialButtons(menuPage(ada, ada.direct(), "Play a friend")))
                .containsExactly("SHARE ", "LINK https://telegram.example.org/add");
        assertThat(specialButtons(menuPage(zoe, zoe.direct(), "Play a friend")))
                .containsExactly("FORM join", "LINK https://discord.example.org/add");
        assertThat(specialButtons(menuPage(zoe, server, "Play a friend")))
                .containsExactly("PICK_PERSON challenge", "FORM join");
        assertThat(menuPage(ada, group, "Play a friend").labels())
                .containsExactly("⚔️ Challenge anyone", "⚡ Duel", "🎉 Party", "🔎 Find a rival", "‹ Back");
    }

    @Test
    void noButtonOfAGroupsMenuPostsAMessage() {
        world.serveTable();
        Message menu = ada.sends(group, "/help");
        List<Button> buttons = new ArrayList<>(menu.buttons());
        for (String page : List.of("More", "Play a friend")) {
            ada.presses(menu, page);
            buttons.addAll(menu.buttons());
            ada.presses(menu, "Back");
        }
        for (Button button : buttons) {
            Stream.of(ada, ben, ben).forEach(user -> user.presses(menu, button));
        }
        assertThat(world.messagesIn(group)).containsExactly(menu);
    }

    @Test
    void aTournamentIsOfferedToThoseWhoCanOpenOne() {
        assertThat(ben.sends(group, "/help").text()).doesNotContain("/tournament");
        assertThat(menuPage(zoe, server, "Play a friend").text()).doesNotContain("/tournament");
        assertThat(menuPage(yan, server, "Play a friend").text()).contains("/tournament");
        assertThat(ada.sends(group, "/help").text()).containsPattern("/tournament.*admins only");

        ada.sends(group, "/settings tournaments=on");
        assertThat(ben.sends(group, "/help").text()).contains("/tournament").doesNotContain("admins only");
    }

    @Test
    void settingsAreOfferedToThoseWhoCanChangeThem() {
        assertThat(menuPage(zoe, server, "More").text()).doesNotContainIgnoringCase("settings");
        yan.presses(menuPage(yan, server, "More"), "Settings");
        assertThat(world.latestIn(server).has("Admin")).isTrue();
    }

    @Test
    void whatTheAdminsHaveSwitchedOffIsNotOffered() {
        yan.sends(server, "/settings bots=off");
        assertThat(zoe.sends(server, "/help").toString()).doesNotContain("Play the bot", "/play");
        assertThat(menuPage(zoe, server, "More").toString()).doesNotContain("Pick a level", "Duel the bot");

        yan.sends(server, "/settings lock");
        assertThat(zoe.sends(server, "/help").text()).doesNotContain("other rules");
        assertThat(menuPage(zoe, server, "Play a friend").has("Duel")).isFalse();

        yan.sends(server, "/settings here");
        Place elsewhere = new Place(server.platform(), server.kind(), server.chat(), "77");
        assertThat(menuPage(zoe, elsewhere, "Play a friend").labels())
                .containsExactly("🔑 Enter a code", "🔎 Find a rival", "‹ Back");

        yan.sends(server, "/settings bar", zoe);
        assertThat(zoe.sends(server, "/help").buttons()).isEmpty();
    }

    @Test
    void aGuestOffersNothingOfAGroupsButToBeAddedToOne() {
        Place guest = world.guestChat(world.discord);
        assertThat(menuPage(yan, guest, "More").text()).doesNotContain("/top", "Settings");
        assertThat(menuPage(yan, guest, "Play a friend").text())
                .contains("Party", "Add me to a group")
                .doesNotContain("/tournament");

        world.privateOnly.add(guest);
        assertThat(menuPage(yan, guest, "Play a friend").text()).doesNotContain("Party", "Challenge");
    }

    @Test
    void whatNeedsAGroupOffersToAddTheBotToOne() {
        for (String command : List.of("/party", "/tournament", "/top")) {
            assertThat(specialButtons(ada.sends(command))).containsExactly("LINK https://telegram.example.org/add");
        }
    }

    @Test
    void aShortListHasTenCommandsAtMost() {
        world.serveTable();
        for (Listing own : List.of(Listing.DIRECT, Listing.GROUP)) {
            assertThat(world.commands())
                    .filteredOn(command ->
                            Set.of(Listing.LEADING, own, Listing.PROMINENT).contains(command.listing()))
                    .hasSizeBetween(5, 10);
        }
    }

    @Test
    void aCommandHasNoFieldThatDoesNothing() {
        assertThat(fieldsOf("challenge")).contains("rows", "duel").doesNotContain("level");
        assertThat(fieldsOf("invite")).contains("rows", "duel").doesNotContain("level");
        assertThat(fieldsOf("duel")).containsExactly("friend", "last", "boards", "pass", "fuse", "taps", "level");

        yan.sends(server, "/settings take=three");
        assertThat(zoe.sends(server, "/duel").has("Accept")).isTrue();
    }

    private List<String> fieldsOf(String name) {
        return world.commands().stream()
                .filter(command -> command.name().equals(name))
                .flatMap(command -> command.parameters().stream())
                .map(CommandSpec.Parameter::name)
                .toList();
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

        zoe.presses(menu, "Play a friend");
        zoe.presses(menu, "Challenge anyone");
        assertThat(world.latestIn(server).isPrivate()).isFalse();
        assertThat(world.latestIn(server).has("Accept")).isTrue();

        zoe.presses(menu, "Back");
        zoe.presses(menu, "Play the bot");
        assertThat(world.latestIn(server).isPrivate()).isFalse();
        assertThat(world.latestIn(server).takes()).isNotEmpty();
    }

    @Test
    void aServerThatAddsTheBotGetsAMenuThatServesEveryone() {
        world.deliver(new Event.Added(
                world.user(world.discord, "Server").asAnonymous().deedIn(server)));
        Message menu = world.latestIn(server);

        yan.presses(menu, "More");
        assertThat(world.latestIn(server).isPrivate()).isTrue();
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
