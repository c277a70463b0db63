package laststick.discord;

import static laststick.discord.Bot.card;
import static laststick.discord.Bot.outcome;
import static laststick.discord.Bot.until;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import laststick.discord.Bot.Shown;
import laststick.platform.Event;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.testkit.FakeMessage;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.discord.Faults;
import laststick.testkit.discord.Route;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Errors, lost replies and rate limits delay a card, and never lose or double it. */
class FaultsTest {
    @RegisterExtension
    final Bot bot = new Bot();

    final FakeDiscord discord = bot.discord;
    final Faults faults = bot.faults;

    @BeforeEach
    void start() {
        bot.start();
    }

    @ParameterizedTest
    @ValueSource(ints = {401, 500, 502})
    void aCallbackIsTriedAgain(int status) {
        Shown board = bot.board(bot.group);
        faults.failNext(Route.CALLBACK, status);

        assertThat(bot.move(bot.press(bot.ada, board, "A1"), "Ada took 1")).isInstanceOf(Outcome.Accepted.class);
        assertThat(board.message().text()).isEqualTo("Ada took 1");
    }

    @Test
    void aCallbackThatCannotMakeItsDeadlineGivesWayToTheOlderToken() {
        Shown board = bot.board(discord.guestServer(true));
        faults.rateLimitNext(Route.CALLBACK, Duration.ofSeconds(30));

        assertThat(bot.move(bot.press(bot.ada, board, "A1"), "Ada took 1")).isInstanceOf(Outcome.Accepted.class);
        assertThat(board.message().text()).isEqualTo("Ada took 1");
        assertThat(discord.calls(Route.CALLBACK)).isEqualTo(2);
    }

    @Test
    void aCommandWhoseCallbackNeverLandsIsAnsweredInTheChannel() {
        faults.rateLimitNext(Route.CALLBACK, Duration.ofSeconds(30));

        assertThat(bot.board(bot.group).message().text()).isEqualTo("Ada to move");
        assertThat(bot.group.messages()).hasSize(1);
        assertThat(discord.calls(Route.CHANNEL_POST)).isOne();
    }

    @Test
    void aPressTooOldToAnswerStillRedrawsItsCard() {
        Shown board = bot.board(bot.group);
        bot.start();
        Event.Press press = bot.press(bot.ada, board, "A1");
        faults.lapseUnanswered();

        assertThat(bot.move(press, "Ada took 1")).isInstanceOf(Outcome.Accepted.class);
        assertThat(board.message().text()).isEqualTo("Ada took 1");
        assertThat(discord.calls(Route.TOKEN_EDIT)).isZero();
    }

    @Test
    void aCallbackWhoseReplyIsLostShowsOnce() {
        faults.loseNextReply(Route.CALLBACK);
        Shown board = bot.board(bot.group);
        faults.loseNextReply(Route.CALLBACK);

        assertThat(bot.move(bot.press(bot.ada, board, "A1"), "Ada took 1"))
                .isEqualTo(new Outcome.Accepted(board.address()));
        bot.adapter.close();
        assertThat(bot.group.messages())
                .singleElement()
                .extracting(FakeMessage::text)
                .isEqualTo("Ada took 1");
    }

    @Test
    void aPostWhoseReplyIsLostIsNotDoubledByItsRetry() {
        Place place = bot.board(bot.group).place();
        faults.loseNextReply(Route.CHANNEL_POST);

        assertThat(bot.post(place, card("Your turn"), false, null)).isEqualTo(new Outcome.Failed("HTTP 500"));
        assertThat(bot.post(place, card("Your turn"), false, null)).isInstanceOf(Outcome.Accepted.class);
        assertThat(bot.group.messages()).hasSize(2);

        bot.post(place, card("Your turn"), false, null);
        assertThat(bot.group.messages()).as("the same words, meant anew").hasSize(3);
    }

    @Test
    void aNoticeSurvivesAnError() {
        Shown board = bot.board(bot.group);
        Event.Press press = bot.press(bot.ada, board, "A1");
        faults.failNext(Route.FOLLOW_UP, 500);
        outcome(bot.adapter.edit(board.place(), board.address(), card("Ringed"), press.interaction()));
        press.interaction().notice(Text.of("Take B1."), true);

        until(() -> bot.ada.notices().equals(List.of("Take B1.")));
    }

    @Test
    void aHungCallDelaysOnlyItsOwnChat() {
        Shown hung = bot.board(bot.group);
        Shown other = bot.board(discord.group(bot.ada));
        bot.age(Duration.ofMinutes(15));
        faults.hangNext(Route.CHANNEL_EDIT);
        CompletableFuture<Outcome> waiting = bot.adapter.edit(hung.place(), hung.address(), card("Applied"), null);
        until(() -> hung.message().text().equals("Applied"));

        assertThat(bot.redraw(other, "By channel")).isInstanceOf(Outcome.Accepted.class);
        assertThat(bot.move(bot.press(bot.ada, other, "A1"), "By press")).isInstanceOf(Outcome.Accepted.class);
        assertThat(waiting).isNotDone();

        faults.cutConnections();
        assertThat(outcome(waiting)).isNotInstanceOf(Outcome.Unreachable.class);
        bot.redraw(hung, "Converged");
        assertThat(hung.message().text()).isEqualTo("Converged");
    }

    @Test
    void a429IsObeyedAndCounted() {
        Shown limited = bot.board(bot.group);
        Shown other = bot.board(discord.group(bot.ada));
        faults.rateLimitNext(Route.TOKEN_EDIT, Duration.ofSeconds(1));
        faults.rateLimitNext(Route.CALLBACK, Duration.ofSeconds(1));
        CompletableFuture<Outcome> waiting = bot.adapter.edit(limited.place(), limited.address(), card("Late"), null);

        assertThat(bot.move(bot.press(bot.ada, other, "A1"), "Also late")).isInstanceOf(Outcome.Accepted.class);
        assertThat(outcome(waiting)).isInstanceOf(Outcome.Accepted.class);
        assertThat(limited.message().text()).isEqualTo("Late");
        assertThat(bot.adapter.timesRateLimited()).isEqualTo(2);
    }

    @Test
    void aLong429DelaysOnlyItsOwnChat() {
        Shown limited = bot.board(bot.group);
        Shown other = bot.board(discord.group(bot.ada));
        bot.age(Duration.ofMinutes(15));
        faults.rateLimitNext(Route.CHANNEL_EDIT, Duration.ofMinutes(1));
        CompletableFuture<Outcome> waiting = bot.adapter.edit(limited.place(), limited.address(), card("Late"), null);
        until(() -> bot.adapter.timesRateLimited() == 1);

        assertThat(bot.redraw(other, "On time")).isInstanceOf(Outcome.Accepted.class);
        assertThat(waiting).isNotDone();
        bot.adapter.close();
        assertThat(outcome(waiting)).isInstanceOf(Outcome.Failed.class);
    }

    @Test
    void aRoutesLimitIsKeptWithoutBeingToldOff() {
        Shown board = bot.board(bot.group);
        for (int frame = 1; frame <= 7; frame++) {
            bot.redraw(board, "Frame " + frame);
        }

        assertThat(board.message().text()).isEqualTo("Frame 7");
        assertThat(bot.adapter.timesRateLimited()).isZero();
    }

    @Test
    void overFiftyCallsAsTheBotNeverFitOneSecond() {
        // A pause of this process would bunch up paced calls and trip the fake's own count, but can only add time.
        discord.withoutRateLimits();
        List<Place> places = Stream.generate(
                        () -> bot.board(discord.channelBeside(bot.group)).place())
                .limit(51)
                .toList();

        long start = System.nanoTime();
        List<CompletableFuture<Outcome>> posts = places.stream()
                .map(place -> bot.adapter.post(place, card("Round 2"), false, null))
                .toList();

        assertThat(posts).allMatch(post -> outcome(post) instanceof Outcome.Accepted);
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofSeconds(1));
    }

    @Test
    void aRefusedCardSaysWhyWithoutQuotingItAndAPlainerOneStillAnswers() {
        faults.answerNext(Route.CALLBACK, 400, """
                {"code": 50035, "message": "Invalid Form Body",
                 "errors": {"components": {"_errors": [{"code": "BASE_TYPE_CHOICES", "message": "Not 'Ada'"}]}}}""");
        Interaction act = bot.command(bot.ada, discord.friendsChat()).interaction();

        Outcome refused = bot.post(act.place(), card("Ada"), false, act);
        act.acknowledge();

        assertThat(refused)
                .isEqualTo(new Outcome.Refused("HTTP 400, error 50035: Invalid Form Body BASE_TYPE_CHOICES"));
        assertThat(bot.post(act.place(), card("Plain"), false, act)).isInstanceOf(Outcome.Accepted.class);
    }

    @ParameterizedTest
    @CsvSource({"400, 200000", "403, 0", "403, 50013", "404, 0"})
    void anErrorThatDoesNotSayGoneIsARefusalOnEveryWay(int status, int code) {
        Shown board = bot.board(bot.group);
        for (Route route : List.of(Route.CALLBACK, Route.TOKEN_EDIT, Route.CHANNEL_EDIT)) {
            faults.answerNext(route, status, "{\"code\": " + code + ", \"message\": \"No\"}");
        }
        Outcome refused = new Outcome.Refused("HTTP " + status + ", error " + code + ": No");

        assertThat(bot.move(bot.press(bot.ada, board, "A1"), "By press")).isEqualTo(refused);
        assertThat(bot.redraw(board, "By token")).isEqualTo(refused);
        bot.age(Duration.ofMinutes(15));
        assertThat(bot.redraw(board, "By channel")).isEqualTo(refused);

        assertThat(bot.redraw(board, "Plain")).isInstanceOf(Outcome.Accepted.class);
    }

    @Test
    void aRefusedNoticeIsSentAgain() {
        Shown board = bot.board(bot.group);
        faults.failNext(Route.CALLBACK, 400);

        bot.press(bot.ben, board, "A1").interaction().notice(Text.of("Not your turn."), false);

        until(() -> bot.ben.notices().equals(List.of("Not your turn.")));
    }

    @Test
    void aProxys200IsNoSuccess() {
        Shown board = bot.board(bot.group);
        faults.answerNext(Route.CALLBACK, 200, "{}");
        faults.answerNext(Route.TOKEN_EDIT, 200, "{\"ok\": false}");
        faults.failNext(Route.CHANNEL_POST, 200);

        assertThat(bot.redraw(board, "Unseen")).isInstanceOf(Outcome.Failed.class);
        assertThat(bot.post(board.place(), card("Unseen"), false, null)).isInstanceOf(Outcome.Failed.class);
        bot.move(bot.press(bot.ada, board, "A1"), "Ada took 1");

        assertThat(board.message().text()).isEqualTo("Ada took 1");
    }

    @ParameterizedTest
    @EnumSource(names = {"CALLBACK", "TOKEN_EDIT"})
    void aBanIsSatOutWithoutACallAndTheBotIsNotReadyMeanwhile(Route route) {
        Shown board = bot.board(bot.group);
        faults.banAtNext(route, Duration.ofSeconds(2));

        Interaction cause =
                route == Route.CALLBACK ? bot.press(bot.ada, board, "A1").interaction() : null;
        CompletableFuture<Outcome> edit = bot.adapter.edit(board.place(), board.address(), card("Late"), cause);
        until(() -> !bot.adapter.ready());

        assertThat(bot.adapter.probe()).isCompletedWithValue(false);
        assertThat(bot.post(board.place(), card("Held"), false, null)).isInstanceOf(Outcome.Failed.class);
        assertThat(outcome(edit)).isInstanceOfAny(Outcome.Accepted.class, Outcome.Failed.class);
        until(bot.adapter::ready);
        assertThat(bot.redraw(board, "Back")).isInstanceOf(Outcome.Accepted.class);
    }
}
