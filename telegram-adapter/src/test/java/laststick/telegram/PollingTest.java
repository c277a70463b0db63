package laststick.telegram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import laststick.http.Proxies;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Text;
import laststick.testkit.FakeMessage;
import laststick.testkit.telegram.FakeTelegram;
import laststick.testkit.telegram.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PollingTest extends AdapterFixture {
    @Test
    void itSaysWhoItIsAndRegistersAShortMenuForGroups() {
        connect();
        until(() -> !telegram.menu("all_group_chats", "de").isEmpty());

        assertThat(heard).containsExactly("@last_stick_bot https://t.me/last_stick_bot?startgroup=welcome");
        assertThat(telegram.menu("all_private_chats", "")).containsOnlyKeys("play", "learn");
        assertThat(telegram.menu("all_group_chats", "")).isEqualTo(Map.of("play", "Play the bot"));
        assertThat(telegram.menu("all_group_chats", "de")).isEqualTo(Map.of("play", "Gegen den Bot spielen"));
    }

    @Test
    void aSlowUpdateStaysUnconfirmedAndBlocksNoOther() throws Exception {
        CompletableFuture<Void> slow = new CompletableFuture<>();
        core = event -> slow;
        connect();
        people.say(ada, group, "/slow");
        nextCommand();
        core = event -> CompletableFuture.completedFuture(null);

        people.say(ben, group, "/quick");
        assertThat(nextCommand().name()).isEqualTo("quick");
        assertThat(telegram.unconfirmed()).isEqualTo(2);

        slow.complete(null);
        until(() -> telegram.unconfirmed() == 0);
        assertNothingElseArrived();
    }

    @Test
    void whatWasNotCommittedComesAgainAfterARestartWithTheSameId() throws Exception {
        connect();
        people.say(ada, group, "/committed");
        nextCommand();
        core = event -> new CompletableFuture<>();
        people.say(ada, group, "/pending");
        String id = nextCommand().interaction().id();
        adapter.close();

        connect();

        Event.Command again = nextCommand();
        assertThat(again.name()).isEqualTo("pending");
        assertThat(again.interaction().id()).isEqualTo(id);
    }

    @Test
    void aFailedCommitIsHandedInAgain() throws Exception {
        AtomicBoolean first = new AtomicBoolean(true);
        core = event -> first.getAndSet(false)
                ? CompletableFuture.failedFuture(new IllegalStateException("closing"))
                : CompletableFuture.completedFuture(null);
        connect();
        people.say(ada, group, "/play");

        assertThat(nextCommand().interaction().id())
                .isEqualTo(nextCommand().interaction().id());
        until(() -> telegram.unconfirmed() == 0);
    }

    @Test
    void oddUpdatesAreSkippedAndTheRestOfTheirBatchIsHandled() throws Exception {
        long largestId = (1L << 52) - 1;
        faults.sendUpdate("hologram", "{\"depth\": 3}");
        faults.sendUpdate("message", "{\"message_id\": \"seven\", \"chat\": [], \"text\": 5}");
        faults.sendUpdate("callback_query", "null");
        people.say(people.user(largestId, "Max", null, null), group, "/play");

        connect();

        assertThat(nextCommand().interaction().person().id().id()).isEqualTo("4503599627370495");
        until(() -> telegram.unconfirmed() == 0);
        assertThat(log)
                .singleElement()
                .asString()
                .startsWith("Skipped a Telegram update: 700000002")
                .doesNotContain("seven");
    }

    @Test
    void anInboxThatThrowsDoesNotEndPolling() throws Exception {
        core = event -> {
            if (((Event.Command) event).name().equals("bug")) {
                throw new IllegalStateException("a bug");
            }
            return CompletableFuture.completedFuture(null);
        };
        connect();
        people.say(ada, group, "/bug");

        assertNothingElseArrived();
    }

    @Test
    void idsThatStartAgainLowerAfterAQuietWeekAreTaken() throws Exception {
        connect();
        people.say(ada, group, "/before");
        nextCommand();
        until(() -> telegram.unconfirmed() == 0);

        faults.restartUpdateIds(42);
        people.say(ada, group, "/after");

        assertThat(nextCommand().interaction().id()).isEqualTo("42");
    }

    @Test
    void aPressTooOldToAnswerStillArrivesAndPollingGoesOn() throws Exception {
        connect();
        FakeMessage card = shown(BOARD).message();
        adapter.close();
        var answer = people.press(ben, card, "take:A1");
        faults.expirePresses();

        connect();
        next(Event.Press.class).interaction().notice(Text.of("Too late to see"), false);

        assertThat(done(answer).text()).isEmpty();
        assertNothingElseArrived();
        adapter.close();
        assertThat(telegram.calls("answerCallbackQuery")).isEqualTo(1);
        assertThat(log).singleElement().asString().contains("too old to answer");
    }

    @Test
    void pollingComesThroughABadGatewayAndAHang() throws Exception {
        connect();
        adapter.close();
        Duration second = Duration.ofSeconds(1);
        connect(new Timing(second, second.dividedBy(2), second, BRISK.firstPause(), BRISK.longestPause()));

        faults.failNext("getUpdates", Fault.BAD_GATEWAY, Fault.HANG, Fault.SERVER_ERROR);
        until(() -> !adapter.ready());
        people.say(ada, group, "/play");

        assertThat(nextCommand().name()).isEqualTo("play");
        assertThat(adapter.ready()).isTrue();
        assertThat(log).filteredOn(line -> line.contains("502")).hasSize(1);
    }

    @Test
    void anEditWhoseReplyIsLostConvergesAtTheNextTry() throws Exception {
        connect();
        Posted card = shown(BOARD);
        adapter.close();
        connect(new Timing(
                BRISK.poll(), BRISK.quickCall(), Duration.ofSeconds(1), BRISK.firstPause(), BRISK.longestPause()));
        faults.failNext("editMessageText", Fault.LOST_REPLY);
        Card next = BOARD.withText(Text.of("A 0"));

        assertThat(edit(card, next)).isEqualTo(new Outcome.Failed("no reply in time"));
        assertThat(edit(card, next)).isEqualTo(new Outcome.Accepted(card.address()));
        assertThat(card.message().text()).isEqualTo("A 0");
    }

    @Test
    void itStartsWithTheNetworkDownAndThroughServerErrors() throws Exception {
        faults.cutNetwork();
        faults.failNext("deleteWebhook", Fault.SERVER_ERROR);
        faults.failNext("setMyCommands", Fault.BAD_GATEWAY);
        start(BRISK);
        until(() -> !log.isEmpty());
        assertThat(adapter.ready()).isFalse();
        assertThat(post(placeOf(group), BOARD)).isInstanceOf(Outcome.Failed.class);

        faults.restoreNetwork();

        assertNothingElseArrived();
        until(() -> !telegram.menu("all_private_chats", "").isEmpty());
        assertThat(heard).hasSize(1);
        assertThat(log)
                .hasSize(3)
                .contains("Telegram is getting through again")
                .last()
                .asString()
                .contains("setMyCommands", "502");
    }

    @Test
    void aSecondCopyOfTheBotIsReportedInOneLine() throws Exception {
        connect();
        faults.failNext("getUpdates", Fault.CONFLICT, Fault.CONFLICT, Fault.CONFLICT);
        until(() -> !log.isEmpty());

        assertNothingElseArrived();
        assertThat(log).singleElement().asString().contains("Another copy of this bot");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7000000001:AAWrongToken", "not a/token?"})
    void aWrongTokenIsReportedOnceGetMeHasConfirmedIt(String token) {
        start(new TelegramAdapter(token, telegram.apiUrl(), null, Proxies.NONE, BRISK));
        until(() -> !heard.isEmpty());
        adapter.close();

        assertThat(heard).containsExactly("token rejected");
        assertThat(telegram.calls("getMe")).isEqualTo(4);
        assertThat(log).isEmpty();
    }

    @Test
    void aPassing401Or404DoesNotStopTheBot() throws Exception {
        faults.failNext("getMe", Fault.UNAUTHORIZED);
        connect();
        faults.failNext("getMe", Fault.NOT_FOUND, Fault.BAD_GATEWAY, Fault.UNAUTHORIZED);
        faults.failNext("getUpdates", Fault.UNAUTHORIZED, Fault.NOT_FOUND);
        until(() -> telegram.calls("getMe") == 7);

        assertNothingElseArrived();
        assertThat(heard).doesNotContain("token rejected");
    }

    @Test
    void aWebhookThatSomeoneElseSetsIsNamedAsTheCause() throws Exception {
        connect();
        faults.setForeignWebhook();

        until(() -> !log.isEmpty());
        assertThat(log).singleElement().asString().contains("Someone else has set a webhook");
        assertThat(done(adapter.probe())).isFalse();
    }

    @Test
    void nothingIsReceivedUntilTheBotsIdIsCommitted() throws Exception {
        signInCommit = CompletableFuture.failedFuture(new IllegalStateException("no database"));
        people.say(ada, group, "/play");
        start(BRISK);
        until(() -> signIns.size() > 2);
        assertThat(adapter.ready()).isFalse();
        assertThat(telegram.calls("getUpdates")).isZero();

        signInCommit = CompletableFuture.completedFuture(null);

        assertThat(nextCommand().name()).isEqualTo("play");
        assertThat(signIns)
                .containsOnly(new Event.SignedIn("telegram", people.bot().id()));
    }

    @Test
    void aProbeSucceedsOnlyIfTelegramAnswersIt() throws Exception {
        connect(new Timing(
                Duration.ofSeconds(30),
                Duration.ofSeconds(1),
                BRISK.cardCall(),
                BRISK.firstPause(),
                BRISK.longestPause()));
        faults.failNext("getWebhookInfo", Fault.HANG);

        assertThat(done(adapter.probe())).isFalse();
        assertThat(done(adapter.probe())).isTrue();
        assertThat(log).singleElement().asString().contains("Deadlines wait", "no reply in time");
    }

    @Test
    void aServerThatIsCutOffFromTelegramIsNoSignOfLife() throws Exception {
        connect(new Timing(
                Duration.ofSeconds(30),
                Duration.ofSeconds(1),
                BRISK.cardCall(),
                BRISK.firstPause(),
                BRISK.longestPause()));
        faults.cutOffFromTelegram();

        assertThat(done(adapter.probe())).isFalse();
        assertThat(adapter.ready()).isFalse();
        assertThat(log).anyMatch(line -> line.contains("not getting through to Telegram"));

        faults.restoreNetwork();
        until(adapter::ready);
        assertThat(done(adapter.probe())).isTrue();
    }

    @Test
    void aProbeThatWasToldToWaitIsNotSentAgainMeanwhile() throws Exception {
        connect(BRISK);
        faults.rateLimitNext("getWebhookInfo", Duration.ofMinutes(1));

        assertThat(done(adapter.probe())).isFalse();
        assertThat(adapter.probe()).isCompletedWithValue(false);
    }

    @Test
    void aProbeWaitsForThePressThatADeadPollHasMissed() throws Exception {
        connect();
        FakeMessage card = shown(BOARD).message();
        long polls = telegram.calls("getUpdates");
        faults.failNext("getUpdates", Fault.HANG);
        until(() -> telegram.calls("getUpdates") > polls);
        var unused = people.press(ben, card, "take:A1");

        CompletableFuture<Integer> eventsByThen = adapter.probe().thenApply(heard -> heard ? events.size() : -1);
        until(() -> telegram.calls("getWebhookInfo") > 1);
        assertThat(eventsByThen).isNotDone();
        faults.endHangs();

        assertThat(done(eventsByThen)).isEqualTo(1);
    }

    @Test
    void aProbeOfABusyBotDoesNotWaitForTheBacklogToEmpty() throws Exception {
        core = event -> new CompletableFuture<>();
        connect();
        people.say(ada, group, "/first");
        nextCommand();

        CompletableFuture<Boolean> probe = adapter.probe();
        while (!probe.isDone()) {
            assertNothingElseArrived();
        }

        assertThat(done(probe)).isTrue();
    }

    @Test
    void aTokenThatIsRevokedLaterIsReportedToo() {
        connect();
        faults.revokeToken();

        until(() -> heard.contains("token rejected"));
        assertThat(adapter.ready()).isFalse();
    }

    @Test
    void afterItStopsReceivingCardsAndAnswersStillLeave() throws Exception {
        connect();
        Posted card = shown(BOARD);
        var answer = people.press(ben, card.message(), "x");
        Interaction presser = next(Event.Press.class).interaction();

        adapter.stopReceiving();
        until(() -> !telegram.connected());
        people.say(ada, group, "/later");
        edit(card, BOARD.withText(Text.of("A 0")));
        presser.notice(Text.of("Done"), false);
        adapter.close();

        assertThat(done(answer).text()).isEqualTo("Done");
        assertThat(card.message().text()).isEqualTo("A 0");
        assertThat(events).isEmpty();
        assertThat(telegram.unconfirmed()).isPositive();
    }

    @Test
    void pausesDoubleUpToAFewSecondsAndObeyA429() {
        ApiResult<?> lost = ApiResult.failed(0, "no reply in time");

        assertThat(IntStream.of(1, 2, 3, 4, 5, 100_000)
                        .mapToObj(failures ->
                                Timing.USUAL.pauseAfter(lost, failures).toMillis()))
                .containsExactly(250L, 500L, 1000L, 2000L, 3000L, 3000L);
        assertThat(Timing.USUAL.pauseAfter(new ApiResult<>(429, "", null, Duration.ofSeconds(40), null), 1))
                .hasSeconds(40);
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost:8081", "ftp://127.0.0.1", "http://127.0.0.1:99999", "http://:80"})
    void aBadApiAddressIsRefusedAtOnce(String address) {
        assertThatThrownBy(() -> new TelegramAdapter(FakeTelegram.TOKEN, URI.create(address), null, Proxies.NONE))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("http://host:port");
    }
}
