package laststick.discord;

import static laststick.discord.Bot.card;
import static laststick.discord.Bot.last;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import laststick.discord.Bot.Shown;
import laststick.platform.Event;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.discord.Permission;
import laststick.testkit.discord.Route;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** How a card is reached when nobody has just pressed it, and that no call is made in vain. */
class ReachTest {
    private static final Duration TOKEN_LIFE = Duration.ofMinutes(15);

    @RegisterExtension
    final Bot bot = new Bot();

    final FakeDiscord discord = bot.discord;

    @BeforeEach
    void start() {
        bot.start();
    }

    @Test
    void theFreshestTokenServesUntilItIsOldAndThenTheChannel() {
        Shown board = bot.board(bot.group);
        bot.age(Duration.ofMinutes(10));
        bot.move(bot.press(bot.ada, board, "A1"), "Ada took 1");
        bot.age(Duration.ofMinutes(10));

        bot.redraw(board, "By token");
        assertThat(board.message().text()).isEqualTo("By token");
        assertThat(discord.calls(Route.CHANNEL_EDIT)).isZero();

        bot.age(Duration.ofMinutes(5));
        bot.redraw(board, "By channel");
        assertThat(board.message().text()).isEqualTo("By channel");
        assertThat(discord.calls(Route.TOKEN_EDIT)).isOne();
    }

    @Test
    void aTokenThatAnsweredWithANoticeIsNotTakenForTheCards() {
        Shown board = bot.board(bot.group);
        bot.press(bot.ben, board, "A1").interaction().notice(Text.of("Not your turn."), false);
        Bot.until(() -> !bot.ben.notices().isEmpty());

        bot.redraw(board, "The fuse burnt out");
        assertThat(bot.group.messages())
                .extracting(FakeMessage::text)
                .containsExactly("The fuse burnt out", "Not your turn.");
    }

    @Test
    void aMessageIsDeletedWhileItsTokenLivesAndEditedAfterThat() {
        Shown old = bot.board(bot.group);
        bot.age(TOKEN_LIFE);
        Shown fresh = bot.board(bot.group);

        for (Shown card : List.of(old, fresh)) {
            assertThat(bot.adapter
                            .delete(card.place(), card.address(), Bot.card("Replaced"))
                            .join())
                    .isInstanceOf(Outcome.Accepted.class);
        }

        assertThat(bot.group.messages()).extracting(FakeMessage::text).containsExactly("Replaced");
    }

    @Test
    void aTokenThatDiesEarlyIsTriedOnce() {
        Shown board = bot.board(bot.group);
        bot.faults.expireTokens();

        bot.redraw(board, "First");
        bot.redraw(board, "Second");

        assertThat(board.message().text()).isEqualTo("Second");
        assertThat(discord.calls(Route.TOKEN_EDIT)).isOne();
        assertThat(bot.rejections).hasValue(0);
    }

    @Test
    void guestAndPrivateCardsSleepFromTheTokensEndUntilTheNextPress() {
        List<Shown> cards = List.of(
                bot.board(discord.guestServer(true)),
                bot.board(discord.friendsChat()),
                bot.show(bot.group, card("Mine"), true));
        assertThat(cards).allMatch(card -> bot.redraw(card, "In time") instanceof Outcome.Accepted);

        bot.age(TOKEN_LIFE);
        long calls = discord.calls();
        assertThat(cards).allMatch(card -> bot.redraw(card, "Too late") instanceof Outcome.Unreachable);
        assertThat(bot.post(cards.get(0).place(), card("Reminder"), false, null))
                .isInstanceOf(Outcome.Unreachable.class);
        assertThat(bot.post(cards.get(2).place(), card("Secret"), true, null)).isInstanceOf(Outcome.Unreachable.class);
        assertThat(discord.calls()).isEqualTo(calls);

        for (Shown card : cards) {
            bot.press(bot.ada, card, "A1").interaction().acknowledge();
            bot.redraw(card, "Awake");
            assertThat(card.message().text()).isEqualTo("Awake");
        }
    }

    @Test
    void aGuestStopsAtFiveFollowUps() {
        Interaction act = bot.command(bot.ada, discord.friendsChat()).interaction();
        for (int i = 0; i < 6; i++) {
            assertThat(bot.post(act.place(), card("Card " + i), false, act)).isInstanceOf(Outcome.Accepted.class);
        }

        assertThat(bot.post(act.place(), card("Too many"), false, act)).isInstanceOf(Outcome.Unreachable.class);
    }

    @Test
    void cardsInServersAndDirectMessagesOutliveARestart() {
        Shown inServer = bot.board(bot.group);
        Shown direct = bot.board(discord.directWith(bot.ada));
        Shown byPersonAlone = new Shown(direct.message(), Place.directWith(Bot.id(bot.ada)), direct.address());
        bot.start();

        for (Shown card : List.of(inServer, direct, byPersonAlone, byPersonAlone)) {
            assertThat(bot.redraw(card, "Back")).isEqualTo(new Outcome.Accepted(card.address()));
            assertThat(card.message().text()).isEqualTo("Back");
        }
        assertThat(discord.calls(Route.OPEN_DIRECT)).isOne();
    }

    @Test
    void someoneWhoBlockedTheBotIsUnreachable() {
        bot.faults.removeBot(discord.directWith(bot.ben));

        assertThat(bot.post(Place.directWith(Bot.id(bot.ben)), card("Your turn"), false, null))
                .isInstanceOf(Outcome.Unreachable.class);
        assertThat(discord.calls(Route.CHANNEL_POST)).isOne();
    }

    @Test
    void aDeletedCardIsUnreachableAndItsLastPressIsStillAnswered() {
        Shown timedOut = bot.board(bot.group);
        Shown pressed = bot.board(bot.group);
        CompletableFuture<Void> answered = discord.press(
                bot.ada, pressed.message(), pressed.message().buttons().get(0));
        bot.faults.deleteMessage(timedOut.message());
        bot.faults.deleteMessage(pressed.message());

        assertThat(bot.move(bot.next(Event.Press.class), "Ada took 1")).isInstanceOf(Outcome.Unreachable.class);
        assertThat(bot.redraw(timedOut, "The fuse burnt out")).isInstanceOf(Outcome.Unreachable.class);
        assertThat(answered).succeedsWithin(Duration.ofSeconds(5));
        assertThat(discord.calls(Route.CHANNEL_EDIT)).isZero();
    }

    @Test
    void anArchivedThreadTakesNoEditButWakesForAPost() {
        FakeChat thread = discord.threadIn(bot.group);
        Shown board = bot.board(thread);
        bot.faults.archive(thread);
        bot.age(TOKEN_LIFE);
        bot.catchUp();

        assertThat(bot.redraw(board, "The fuse burnt out")).isInstanceOf(Outcome.Unreachable.class);
        assertThat(bot.post(board.place(), card("Again"), false, null)).isInstanceOf(Outcome.Accepted.class);
        assertThat(last(thread).text()).isEqualTo("Again");
    }

    @Test
    void aServerThatKickedTheBotIsNeverCalledAgain() {
        Shown board = bot.board(bot.group);
        bot.faults.removeBot(bot.group);

        assertThat(bot.next(Event.Removed.class).chat()).isEqualTo(board.place().wholeChat());
        assertThat(bot.redraw(board, "The fuse burnt out")).isInstanceOf(Outcome.Unreachable.class);
        assertThat(bot.post(board.place(), card("Reminder"), false, null)).isInstanceOf(Outcome.Unreachable.class);
        assertThat(discord.calls()).isOne();
    }

    @Test
    void aMissingPermissionIsNamedWithoutAskingDiscord() {
        Shown board = bot.board(bot.group);
        Shown inThread = bot.board(discord.threadIn(bot.group));
        bot.age(TOKEN_LIFE);

        bot.faults.deny(bot.group, Permission.SEND_MESSAGES, Permission.SEND_MESSAGES_IN_THREADS);
        bot.catchUp();
        assertThat(bot.post(board.place(), card("Reminder"), false, null))
                .isEqualTo(new Outcome.Forbidden("Send Messages"));
        assertThat(bot.post(inThread.place(), card("Reminder"), false, null))
                .isEqualTo(new Outcome.Forbidden("Send Messages in Threads"));
        assertThat(bot.redraw(board, "An edit needs less")).isInstanceOf(Outcome.Accepted.class);

        bot.faults.deny(bot.group, Permission.VIEW_CHANNEL);
        bot.catchUp();
        assertThat(bot.redraw(board, "Unseen")).isEqualTo(new Outcome.Forbidden("View Channel"));
        assertThat(bot.move(bot.press(bot.ada, board, "A1"), "A press needs nothing"))
                .isInstanceOf(Outcome.Accepted.class);
    }

    @Test
    void aVoiceChannelNeedsConnectAndAPrivateThreadMembership() {
        FakeChat voice = discord.voiceChannelBeside(bot.group);
        Place inVoice = bot.board(voice).place();
        String thread = bot.board(discord.privateThreadIn(bot.group)).place().room();
        bot.faults.deny(voice, Permission.CONNECT);
        bot.catchUp();

        assertThat(bot.post(inVoice, card("Reminder"), false, null)).isEqualTo(new Outcome.Forbidden("Connect"));
        assertThat(bot.post(
                        new Place("discord", Place.Kind.GROUP, inVoice.chat(), thread), card("Reminder"), false, null))
                .isEqualTo(new Outcome.Forbidden("View Channel, Manage Threads"));
    }
}
