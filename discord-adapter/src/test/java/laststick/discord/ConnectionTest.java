package laststick.discord;

import static laststick.discord.Bot.card;
import static laststick.discord.Bot.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import laststick.discord.Bot.Shown;
import laststick.platform.Event;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.testkit.FakeChat;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.discord.Faults;
import laststick.testkit.discord.Route;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;

/** From the first login to the last answer. */
class ConnectionTest {
    @RegisterExtension
    final Bot bot = new Bot();

    final FakeDiscord discord = bot.discord;
    final Faults faults = bot.faults;

    @Test
    void theLinkAsksOnlyToSeeAndToSend() {
        bot.launch(discord.token());
        until(() -> !bot.greetings.isEmpty());

        long permissions = 1L << 10 | 1L << 11 | 1L << 38;
        assertThat(bot.greetings)
                .containsExactly("Last Stick https://discord.com/oauth2/authorize?client_id="
                        + discord.bot().id() + "&scope=bot+applications.commands&permissions=" + permissions);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.wrong.token", "pasted with “quotes”"})
    void aWrongTokenIsReportedOnce(String token) {
        bot.launch(token);

        until(() -> bot.rejections.get() == 1);
        assertThat(bot.adapter.ready()).isFalse();
        assertThat(bot.greetings).isEmpty();
        assertThat(discord.calls(Route.SELF)).isLessThanOrEqualTo(2);
    }

    @Test
    void aTokenThatIsResetIsNoticedByTheGateway() {
        bot.start();
        faults.revokeToken();
        faults.dropGateway();

        until(() -> bot.rejections.get() == 1);
        assertThat(bot.adapter.ready()).isFalse();
    }

    @Test
    void aTokenThatIsResetIsNoticedByACallAndTheCardIsNotGivenUp() {
        bot.start();
        Place place = bot.board(bot.group).place();
        faults.revokeToken();

        assertThat(bot.post(place, card("Your turn"), false, null)).isInstanceOf(Outcome.Failed.class);
        until(() -> bot.rejections.get() == 1);
    }

    @Test
    void aStartThatFailsHeals() {
        faults.failNext(Route.GATEWAY_ADVICE, 502);
        faults.failNext(Route.REGISTER, 500);
        bot.launch(discord.token());
        until(() -> discord.calls(Route.GATEWAY_ADVICE) > 0);

        assertThat(bot.post(Place.directWith(Bot.id(bot.ada)), card("Early"), false, null))
                .isInstanceOf(Outcome.Failed.class);
        until(() -> discord.connected() && bot.adapter.ready());
        assertThat(bot.board(bot.group).message().text()).isEqualTo("Ada to move");
    }

    @Test
    void commandsThatAreRefusedForUserInstallsStillServeServers() {
        faults.failNext(Route.REGISTER, 400);
        bot.start();

        assertThat(bot.board(bot.group).place().isGroup()).isTrue();
        assertThat(bot.board(discord.directWith(bot.ada)).place().isDirect()).isTrue();
        assertThatThrownBy(() -> bot.board(discord.friendsChat())).hasMessageContaining("not registered");
    }

    @Test
    void aDroppedGatewayResumesWithWhatItMissed() {
        bot.start();
        Shown board = bot.board(bot.group);
        faults.dropGateway();

        bot.move(bot.press(bot.ada, board, "A1"), "Ada took 1");
        assertThat(board.message().text()).isEqualTo("Ada took 1");
        assertThat(discord.logins()).isOne();
        assertThat(bot.greetings).hasSize(1);
    }

    @Test
    void anOutageShowsAndHealsAndNoTokenReachesTheLog() {
        List<String> log = new CopyOnWriteArrayList<>();
        AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent event) {
                log.add(event.getFormattedMessage() + ThrowableProxyUtil.asString(event.getThrowableProxy()));
            }
        };
        appender.start();
        Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
        root.addAppender(appender);
        root.setLevel(Level.INFO);
        try {
            faults.startOutage();
            bot.launch(discord.token());
            until(() -> log.stream().anyMatch(line -> line.startsWith("Not connected to Discord")));
            faults.endOutage();
            until(() -> discord.connected() && bot.adapter.ready());
            Shown board = bot.board(bot.group);

            faults.startOutage();
            until(() -> log.stream().anyMatch(line -> line.startsWith("Reconnect failed")));
            assertThat(bot.adapter.ready()).isFalse();
            Outcome lost = bot.redraw(board, "Lost");
            assertThat(lost).isInstanceOf(Outcome.Failed.class);
            log.add(lost.toString());
            faults.endOutage();
            until(bot.adapter::ready);
            assertThat(bot.move(bot.press(bot.ada, board, "A1"), "Ada took 1")).isInstanceOf(Outcome.Accepted.class);
        } finally {
            root.setLevel(Level.OFF);
            root.detachAppender(appender);
        }
        assertThat(log).noneMatch(line -> line.contains(discord.token()) || line.contains("interaction-token"));
    }

    @Test
    void aDemandForMoreShardsIsMet() {
        List<FakeChat> servers = List.of(bot.group, discord.group(bot.ada), discord.group(bot.ada));
        bot.start();
        discord.withShards(3);
        faults.closeGateway(4011);

        until(() -> discord.logins() == 4 && bot.adapter.ready());
        for (FakeChat server : servers) {
            Shown board = bot.board(server);
            bot.age(Duration.ofMinutes(15));
            assertThat(bot.redraw(board, "By channel")).isInstanceOf(Outcome.Accepted.class);
        }
        assertThat(bot.board(discord.directWith(bot.ada)).place().isDirect()).isTrue();
        assertThat(bot.greetings).hasSize(1);
    }

    @Test
    void closingLetsTheLastAnswersLeave() {
        bot.start();
        Shown board = bot.board(bot.group);
        Interaction last = bot.press(bot.ben, board, "A1").interaction();
        bot.adapter.stopReceiving();
        discord.command(bot.ada, bot.group, "play", null);

        assertThat(bot.redraw(board, "Drained")).isInstanceOf(Outcome.Accepted.class);
        faults.failNext(Route.CALLBACK, 500);
        last.notice(Text.of("Not your turn."), false);
        bot.adapter.close();

        assertThat(bot.ben.notices()).containsExactly("Not your turn.");
        assertThat(bot.events).isEmpty();
        assertThat(bot.redraw(board, "Too late")).isInstanceOf(Outcome.Failed.class);
        until(() -> !discord.connected());
    }

    @Test
    void one401DoesNotStopTheBot() {
        faults.failNext(Route.GATEWAY_ADVICE, 401);
        bot.start();
        Place place = bot.board(bot.group).place();
        long asked = discord.calls(Route.SELF);

        faults.failNext(Route.CHANNEL_POST, 401);
        assertThat(bot.post(place, card("Your turn"), false, null)).isInstanceOf(Outcome.Failed.class);
        until(() -> discord.calls(Route.SELF) > asked);

        assertThat(bot.post(place, card("Your turn"), false, null)).isInstanceOf(Outcome.Accepted.class);
        assertThat(bot.rejections).hasValue(0);
    }

    @Test
    void noSessionBeginsBeforeTheCoreHasStoredWhichBotThisIs() {
        bot.signInReceipt = new CompletableFuture<>();
        bot.launch(discord.token());

        until(() -> !bot.signIns.isEmpty());
        assertThat(bot.signIns)
                .containsExactly(new Event.SignedIn("discord", discord.bot().id()));
        await().during(Duration.ofMillis(300)).until(() -> discord.calls(Route.GATEWAY_ADVICE) == 0);
        assertThat(bot.adapter.probe()).isCompletedWithValue(false);

        bot.signInReceipt.complete(null);
        until(bot.adapter::ready);
    }

    @Test
    void theEntryPointOfActivitiesIsKept() {
        discord.withActivities();

        bot.start();

        assertThat(discord.commands()).contains("play");
        assertThat(discord.declaration("launch").path("handler").asInt()).isEqualTo(2);
    }

    @Test
    void aProbeIsAnsweredAfterThePressesBeforeItAndKeepsToTheGatewaysLimit() {
        bot.start();
        discord.command(bot.ada, bot.group, "play", null);

        List<CompletableFuture<Boolean>> probes =
                Stream.generate(bot.adapter::probe).limit(200).toList();

        assertThat(probes).allMatch(CompletableFuture::join);
        assertThat(bot.events).hasSize(1);
    }

    @Test
    void aGatewayThatFallsSilentFailsTheProbeAndIsResumed() {
        bot.start();
        Shown board = bot.board(bot.group);

        faults.silenceGateway();
        var unused = discord.press(
                bot.ada, board.message(), board.message().buttons().get(0));

        assertThat(bot.adapter.probe().join()).isFalse();
        bot.move(bot.next(Event.Press.class), "Ada took 1");
        assertThat(board.message().text()).isEqualTo("Ada took 1");
        until(() -> bot.adapter.probe().join());
        assertThat(discord.logins()).isOne();
    }

    @Test
    void theBotIsNotReadyWhileItsCallsGetNoAnswerThoughTheGatewayIsUp() {
        bot.start();
        Shown board = bot.board(bot.group);

        faults.startApiOutage();
        assertThat(bot.redraw(board, "Lost")).isInstanceOf(Outcome.Failed.class);
        until(() -> !bot.adapter.ready());
        assertThat(discord.connected()).isTrue();
        assertThat(bot.adapter.probe()).isCompletedWithValue(false);

        faults.endOutage();
        until(bot.adapter::ready);
    }

    @Test
    void anInvalidSessionIsRenewedOnlyWhenTheDaysLoginsAllow() {
        bot.start();
        bot.age(Duration.ofHours(1));

        // Longer than JDA would wait by itself.
        faults.useUpLogins(Duration.ofSeconds(6));
        faults.invalidateSessions();

        until(() -> discord.logins() == 2 && bot.adapter.ready());
        assertThat(bot.board(bot.group).message().text()).isEqualTo("Ada to move");
    }

    @Test
    void loginsAreSpacedOutWhileSessionsKeepEndingAndPromptAfterOneThatLasted() {
        AtomicLong now = new AtomicLong();
        LoginBackoff backoff = new LoginBackoff(now::get);
        List<Long> pauses = new ArrayList<>();

        while (now.get() < Duration.ofDays(1).toNanos()) {
            Duration pause = backoff.before(1, 1);
            pauses.add(pause.toSeconds());
            now.addAndGet(pause.toNanos());
        }
        now.addAndGet(Duration.ofMinutes(11).toNanos());

        assertThat(pauses).startsWith(0L, 5L, 10L, 20L).hasSizeLessThan(300);
        assertThat(backoff.before(1, 1)).isZero();
    }
}
