package laststick.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Friend;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.discord.Permission;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the core is told, and what Discord is told of the commands. */
class EventsTest {
    @RegisterExtension
    final Bot bot = new Bot();

    final FakeDiscord discord = bot.discord;

    @BeforeEach
    void start() {
        bot.start();
    }

    @Test
    void commandsAreRegisteredInEveryRegionOfALanguage() {
        JsonNode descriptions = discord.declaration("play").path("description_localizations");

        assertThat(discord.commands()).containsExactlyInAnyOrder("play", "join");
        assertThat(descriptions.fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("es-ES", "es-419", "pt-BR", "de", "ru");
        assertThat(descriptions.path("pt-BR").asText()).isEqualTo("Jogar");
        assertThat(discord.declaration("Challenge to Nim")
                        .at("/name_localizations/de")
                        .asText())
                .hasSizeLessThanOrEqualTo(32)
                .endsWith("…");
    }

    @Test
    void choicesAreShownInTheReadersLanguageAndSentAsTheyAre() {
        JsonNode easy = discord.declaration("play").at("/options/1/choices/0");

        assertThat(easy.path("name").asText()).isEqualTo("Easy");
        assertThat(easy.at("/name_localizations/es-419").asText()).isEqualTo("Fácil");
        assertThat(easy.path("value").asText()).isEqualTo("easy");
    }

    @Test
    void optionsArriveAsWords() {
        FakeUser zoe = discord.user("Zoë", "pt-BR");
        discord.command(zoe, bot.group, "play", bot.ben, "level=hard", "rows=3 4 5");
        Event.Command play = bot.next(Event.Command.class);
        discord.command(zoe, bot.group, "join", null, "k7m2");

        assertThat(play.name()).isEqualTo("play");
        assertThat(play.arguments()).isEqualTo("level=hard rows=3 4 5");
        assertThat(play.interaction().person()).isEqualTo(new Person(Bot.id(zoe), "Zoë", "user" + zoe.id(), "pt-BR"));
        assertThat(((Friend.Known) play.friend()).person().id()).isEqualTo(Bot.id(bot.ben));
        assertThat(bot.next(Event.Command.class).arguments()).isEqualTo("k7m2");
    }

    @Test
    void aFriendIsNamedByOptionOrMenuInEveryKindOfChat() {
        List<FakeChat> chats =
                List.of(bot.group, discord.directWith(bot.ada), discord.guestServer(true), discord.friendsChat());
        for (FakeChat chat : chats) {
            discord.userMenu(bot.ada, chat, "Challenge to Nim", bot.ben);
            Event.Command menu = bot.next(Event.Command.class);
            assertThat(menu.name()).isEqualTo("play");
            assertThat(((Friend.Known) menu.friend()).person().name()).isEqualTo("Ben");

            discord.command(bot.ada, chat, "play", discord.bot());
            assertThat(bot.next(Event.Command.class).friend()).isEqualTo(Friend.Robot.THIS_BOT);
            discord.command(bot.ada, chat, "play", discord.otherBot("Dice"));
            assertThat(bot.next(Event.Command.class).friend()).isEqualTo(Friend.Robot.ANOTHER_BOT);
        }
    }

    @Test
    void aPlaceTellsTheBotsStanding() {
        Place channel = act(bot.ada, bot.group).place();
        Place thread = act(bot.ada, discord.threadIn(bot.group)).place();
        Place direct = act(bot.ada, discord.directWith(bot.ada)).place();
        FakeChat foreign = discord.guestServer(true);

        assertThat(channel.isGroup()).isTrue();
        assertThat(thread.wholeChat()).isEqualTo(channel.wholeChat());
        assertThat(thread.sameRoomAs(channel)).isFalse();
        assertThat(direct.wholeChat()).isEqualTo(Place.directWith(Bot.id(bot.ada)));
        assertThat(List.of(foreign, discord.threadIn(foreign), discord.friendsChat()))
                .allMatch(chat -> act(bot.ada, chat).place().isGuest());
    }

    @Test
    void aServerInAnOutageIsStillTheBotsOwn() {
        Place before = act(bot.ada, bot.group).place();
        bot.faults.dispatch("GUILD_DELETE", "{\"id\": \"" + before.chat() + "\", \"unavailable\": true}");
        bot.catchUp();

        assertThat(bot.post(before, Bot.card("Your turn"), false, null)).isInstanceOf(Outcome.Failed.class);
        assertThat(bot.events).isEmpty();
    }

    @Test
    void onlyAServerThatForbidsExternalAppsForcesPrivacy() {
        assertThat(act(bot.ada, discord.guestServer(false)).privateOnly()).isTrue();
        assertThat(List.of(bot.group, discord.guestServer(true), discord.friendsChat(), discord.directWith(bot.ada)))
                .noneMatch(chat -> act(bot.ada, chat).privateOnly());
    }

    @Test
    void anAdminHoldsManageServer() {
        assertThat(act(bot.ada, bot.group).isAdmin()).isCompletedWithValue(true);
        assertThat(act(bot.ben, bot.group).isAdmin()).isCompletedWithValue(false);
        assertThat(act(bot.ada, discord.guestServer(true)).isAdmin()).isCompletedWithValue(false);
    }

    @Test
    void missingPermissionsAreNamedAsInDiscordsSettings() {
        FakeChat thread = discord.threadIn(bot.group);
        assertThat(act(bot.ada, bot.group).missingPermissions()).isEmpty();
        assertThat(act(bot.ada, discord.guestServer(true)).missingPermissions()).isEmpty();
        assertThat(act(bot.ada, discord.directWith(bot.ada)).missingPermissions())
                .isEmpty();

        bot.faults.deny(bot.group, Permission.values());
        assertThat(act(bot.ada, bot.group).missingPermissions()).containsExactly("View Channel", "Send Messages");
        assertThat(act(bot.ada, bot.group).privateOnly()).isFalse();
        assertThat(act(bot.ada, thread).missingPermissions())
                .containsExactly("View Channel", "Send Messages in Threads");
    }

    @Test
    void unknownAndBrokenEventsAreSkipped() {
        bot.faults.dispatch("SOMETHING_NEW", "{\"id\": \"1\"}");
        bot.faults.dispatch("INTERACTION_CREATE", "{\"type\": 3, \"data\": []}");

        assertThat(act(bot.ben, bot.group).person().id().id()).isEqualTo(bot.ben.id());
        assertThat(Long.parseLong(bot.ben.id()))
                .as("an id that a double would round")
                .isGreaterThan(1L << 53);
    }

    @Test
    void whereTheBotMayNotPostItPlaysAsAGuest() {
        FakeChat readOnly = discord.channelBeside(bot.group);
        FakeChat voice = discord.voiceChannelBeside(bot.group);
        assertThat(act(bot.ada, voice).place().isGroup()).isTrue();
        bot.faults.deny(readOnly, Permission.SEND_MESSAGES);
        bot.faults.deny(voice, Permission.CONNECT);

        Map.of(readOnly, "Send Messages", voice, "Connect", discord.privateThreadIn(bot.group), "Manage Threads")
                .forEach((chat, permission) -> {
                    assertThat(act(bot.ada, chat).missingPermissions()).containsExactly(permission);
                    Bot.Shown board = bot.board(chat);
                    bot.move(bot.press(bot.ben, board, "A1"), "Ben took 1");
                    assertThat(board.place().isGuest()).isTrue();
                    assertThat(board.message().isPrivate()).isFalse();
                    assertThat(board.message().text()).isEqualTo("Ben took 1");
                });
    }

    @Test
    void aServerWithHiddenChannelsStillLoads() {
        FakeChat voice = discord.voiceChannelBeside(bot.group);
        Place hidden = act(bot.ada, voice).place();
        bot.faults.deny(voice, Permission.VIEW_CHANNEL);
        bot.catchUp();
        assertThat(bot.post(hidden, Bot.card("Unseen"), false, null)).isEqualTo(new Outcome.Forbidden("View Channel"));

        bot.start();

        assertThat(bot.post(hidden, Bot.card("Unseen"), false, null)).isEqualTo(new Outcome.Forbidden("View Channel"));
        assertThat(bot.board(bot.group).place().isGroup()).isTrue();
        assertThat(bot.board(voice).place().isGuest()).isTrue();
    }

    @Test
    void aReplyThatTurnsOutPrivateIsReported() {
        FakeChat slow = discord.guestServer(true);
        bot.faults.forcePrivateReplies(slow);
        Interaction act = act(bot.ada, slow);

        assertThat(act.privateOnly()).isFalse();
        assertThat(((Outcome.Accepted) bot.post(act.place(), Bot.card("For all"), false, act)).forcedPrivate())
                .isTrue();
        assertThat(((Outcome.Accepted) bot.post(act.place(), Bot.card("For Ada"), true, act)).forcedPrivate())
                .isFalse();
    }

    @Test
    void aNewServerIsGreetedWhereTheBotMayPostUnlessPlayHasBegun() {
        act(bot.ada, discord.group(bot.ada));
        FakeChat closed = discord.group(bot.ada);
        FakeChat open = discord.channelBeside(closed);
        bot.faults.deny(closed, Permission.SEND_MESSAGES);

        Interaction join = bot.next(Event.Added.class).interaction();
        bot.post(join.place(), Bot.card("Hello"), false, join);

        assertThat(join.anonymous()).isTrue();
        assertThat(Bot.last(open).text()).isEqualTo("Hello");
    }

    @Test
    void aPickerAndAFormSendTheirCommands() {
        Card card = Card.of(
                Text.of("Menu"),
                ButtonRow.of(new Button("Challenge a friend", "play", Button.Style.PICK_PERSON)),
                ButtonRow.of(new Button("Enter a code", "join", Button.Style.FORM)));
        for (FakeChat chat : List.of(bot.group, discord.guestServer(true), discord.directWith(bot.ada))) {
            FakeMessage menu = bot.show(chat, card, false).message();

            var unused = discord.pick(bot.ada, menu, menu.buttons().get(0), bot.ben);
            Event.Command play = bot.next(Event.Command.class);
            assertThat(play.name()).isEqualTo("play");
            assertThat(((Friend.Known) play.friend()).person().name()).isEqualTo("Ben");

            discord.press(bot.ada, menu, menu.buttons().get(1)).join();
            assertThat(discord.form(bot.ada).orElseThrow().path("title").asText())
                    .isEqualTo("Enter a code");
            discord.submit(bot.ada, " k7m2 ");
            Event.Command join = bot.next(Event.Command.class);
            assertThat(join).isEqualTo(new Event.Command(join.interaction(), "join", "k7m2", null));

            bot.post(join.interaction().place(), Bot.card("Joined"), false, join.interaction());
            assertThat(chat.messages()).extracting(FakeMessage::text).containsExactly("Menu", "Joined");
        }
    }

    private Interaction act(FakeUser user, FakeChat chat) {
        return bot.command(user, chat).interaction();
    }
}
