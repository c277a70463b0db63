package laststick.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import laststick.chat.Event;
import laststick.chat.Friend;
import laststick.chat.Interaction;
import laststick.chat.Outcome;
import laststick.chat.Person;
import laststick.chat.Place;
import laststick.testkit.FakeChat;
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
                .hasSize(32);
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

    private Interaction act(FakeUser user, FakeChat chat) {
        return bot.command(user, chat).interaction();
    }
}
