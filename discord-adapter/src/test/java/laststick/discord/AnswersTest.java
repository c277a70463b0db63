package laststick.discord;

import static laststick.discord.Bot.card;
import static laststick.discord.Bot.last;
import static laststick.discord.Bot.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import laststick.discord.Bot.Shown;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Place;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.discord.Route;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Discord takes one callback for an interaction, whatever the core has to say and however late. */
class AnswersTest {
    @RegisterExtension
    final Bot bot = new Bot();

    final FakeDiscord discord = bot.discord;

    @BeforeEach
    void start() {
        bot.start();
    }

    @Test
    void aCardAndEachMoveAreOneCall() {
        Shown board = bot.board(bot.group);
        Event.Press press = bot.press(bot.ben, board, "B1");

        assertThat(press).isEqualTo(new Event.Press(press.interaction(), "take:B1", board.address(), false));
        assertThat(bot.move(press, "Ben took 1")).isEqualTo(new Outcome.Accepted(board.address()));
        bot.adapter.close();
        assertThat(board.message().text()).isEqualTo("Ben took 1");
        assertThat(discord.calls()).isEqualTo(2).isEqualTo(discord.calls(Route.CALLBACK));
    }

    @Test
    void anAnsweredPressIsNotKeptInMemory() {
        Shown board = bot.board(bot.group);
        WeakReference<String> partOfThePayload = answerAPress(board);
        bot.catchUp();

        // JDA lets go by itself after ten seconds.
        await().atMost(Duration.ofSeconds(8)).until(() -> {
            System.gc();
            return partOfThePayload.get() == null;
        });
    }

    private WeakReference<String> answerAPress(Shown board) {
        Event.Press press = bot.press(bot.ada, board, "A1");
        bot.move(press, "Ada took 1");
        return new WeakReference<>(press.data());
    }

    @Test
    void twentyPressesOfAUsedButtonAddNothingPublic() {
        Shown board = bot.board(bot.group);
        for (int i = 0; i < 20; i++) {
            bot.press(bot.ben, board, "A1").interaction().notice(Text.of("That is over."), false);
        }

        until(() -> bot.ben.notices().size() == 20);
        assertThat(bot.ben.notices()).containsOnly("That is over.");
        assertThat(bot.group.messages())
                .filteredOn(message -> !message.isPrivate())
                .containsExactly(board.message());
        assertThat(discord.calls()).isEqualTo(21);
    }

    @Test
    void aNoticeAfterARedrawFollowsUp() {
        Shown board = bot.board(bot.group);
        Interaction act = bot.press(bot.ada, board, "A1").interaction();
        CompletableFuture<Outcome> ring = bot.adapter.edit(board.place(), board.address(), card("Ringed"), act);
        act.notice(Text.of("Take B1."), true);

        assertThat(Bot.outcome(ring)).isInstanceOf(Outcome.Accepted.class);
        until(() -> bot.ada.notices().contains("Take B1."));
        assertThat(board.message().text()).isEqualTo("Ringed");
        assertThat(discord.calls(Route.FOLLOW_UP)).isOne();
    }

    @Test
    void aCommandWithNothingToSayLeavesNoTrace() {
        Interaction act = bot.command(bot.ada, bot.group).interaction();
        act.acknowledge();

        until(() -> discord.calls(Route.TOKEN_DELETE) == 1);
        assertThat(bot.group.messages()).isEmpty();

        assertThat(bot.post(act.place(), card("It had to wait"), false, act)).isInstanceOf(Outcome.Accepted.class);
        assertThat(last(bot.group).isPrivate()).isFalse();
    }

    @Test
    void whenTheCoreIsSlowTheAdapterAcknowledgesAndTheAnswersFollow() {
        Shown board = bot.board(bot.group);
        FakeChat challenges = discord.group(bot.ada);
        FakeChat statistics = discord.group(bot.ada);
        FakeChat silence = discord.group(bot.ada);
        Event.Press move = bot.press(bot.ada, board, "A1");
        Interaction onlooker = bot.press(bot.ben, board, "A1").interaction();
        Interaction challenge = bot.command(bot.ada, challenges).interaction();
        Interaction stats = bot.command(bot.ada, statistics).interaction();
        Interaction nothing = bot.command(bot.ada, silence).interaction();

        until(() -> discord.calls(Route.CALLBACK) == 6);
        bot.move(move, "Ada took 1");
        onlooker.notice(Text.of("Not your turn."), false);
        bot.post(challenge.place(), Card.of(Text.of(new Span.Mention(Bot.id(bot.ben), "Ben"))), false, challenge);
        challenge.acknowledge();
        bot.post(stats.place(), card("60 coins"), true, stats);
        stats.acknowledge();
        nothing.acknowledge();
        bot.adapter.close();

        assertThat(board.message().text()).isEqualTo("Ada took 1");
        assertThat(bot.ben.notices()).containsExactly("Not your turn.");
        assertThat(challenges.messages()).singleElement().satisfies(message -> {
            assertThat(message.isPrivate()).isFalse();
            assertThat(message.notified()).containsExactly(bot.ben);
        });
        assertThat(statistics.messages()).singleElement().matches(FakeMessage::isPrivate);
        assertThat(silence.messages()).isEmpty();
        assertThat(discord.calls(Route.TOKEN_DELETE)).isEqualTo(2);
        assertThat(discord.calls(Route.CALLBACK)).isEqualTo(6);
    }

    @Test
    void aPressThatIsDeliveredTwiceArrivesOnce() {
        Shown board = bot.board(bot.group);
        Event.Press press = bot.press(bot.ada, board, "A1");
        bot.faults.redeliverLast();
        bot.move(press, "Ada took 1");
        bot.faults.redeliverLast();

        assertThat(bot.press(bot.ben, board, "B1").data()).isEqualTo("take:B1");
    }

    @Test
    void aPressThatTheCoreRefusesIsNotPassedOffAsDone() {
        Shown board = bot.board(bot.group);
        bot.receipt = CompletableFuture.failedFuture(new IllegalStateException("closing"));
        Interaction refused = bot.press(bot.ada, board, "A1").interaction();
        bot.receipt = CompletableFuture.completedFuture(null);
        bot.catchUp();
        long calls = discord.calls();

        refused.acknowledge();
        bot.adapter.close();
        assertThat(discord.calls()).isEqualTo(calls);
    }

    @Test
    void aPrivateCardIsRedrawnByItsPresses() {
        Shown menu = bot.show(bot.group, card("Pick a level"), true);
        bot.start();
        Event.Press press = bot.press(bot.ada, menu, "A1");

        assertThat(press.ephemeral()).isTrue();
        assertThat(press.address()).isEqualTo(menu.address());
        assertThat(bot.post(menu.place(), card("The match"), false, press.interaction()))
                .isInstanceOf(Outcome.Accepted.class);
        assertThat(last(bot.group).isPrivate()).isFalse();
        bot.move(bot.press(bot.ada, menu, "B1"), "Started");
        assertThat(menu.message().text()).isEqualTo("Started");
    }

    @Test
    void aPostElsewhereDoesNotTakeTheCallback() {
        Shown board = bot.board(bot.group);
        Event.Press press = bot.press(bot.ada, board, "A1");

        bot.post(Place.directWith(Bot.id(bot.ben)), card("Your turn"), false, press.interaction());
        bot.move(press, "Ada took 1");

        assertThat(last(discord.directWith(bot.ben)).text()).isEqualTo("Your turn");
        assertThat(bot.group.messages())
                .singleElement()
                .extracting(FakeMessage::text)
                .isEqualTo("Ada took 1");
    }
}
