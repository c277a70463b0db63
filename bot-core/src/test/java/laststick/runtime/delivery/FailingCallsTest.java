package laststick.runtime.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import laststick.Message;
import laststick.platform.Button;
import laststick.platform.Card;
import laststick.platform.Outcome;
import laststick.platform.Place;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Calls that are refused, fail or hang. */
class FailingCallsTest extends DeliveryTestBase {
    @Test
    void aPressDuringACallThatThenFailsIsTriedAtOnce() {
        Message card = match(yan, zoe, server, "fuse=off");
        Button next = card.button("C1");
        world.discord.failWith(call -> BAD_GATEWAY);
        yan.presses(card, "D1");
        world.pass(31);
        world.discord.lagBy(call -> Duration.ofSeconds(5));
        world.pass(2);
        world.discord.heal();

        world.deliver(zoe.press(card, next.target().replaceFirst(":0:", ":1:")));
        world.pass(4);

        assertThat(card.rows()).containsExactly(1, 3, 4, 6);
    }

    @Test
    void aFrameOfTheBotsThinkingThatLandsLateIsPutRightByAPress() {
        world.pace(true, true);
        Message card = againstBot(yan, "");
        world.pass(5);
        yan.presses(card, "D1");
        Card thinking = card.card();
        world.pass(5);
        card.show(thinking);

        yan.presses(card, card.takes().get(0));

        assertThat(card.turn()).contains("Yan");
    }

    @Test
    void a429IsObeyedByItsOwnChatAlone() {
        Message card = match("");
        Message elsewhere = match(cleo, dirk, world.group(world.telegram), "");
        world.telegram.failWith(call -> new Outcome.Wait(Duration.ofSeconds(17)));
        assertThat(ada.presses(card, "D1").notice()).isEmpty();
        world.telegram.heal();
        int calls = callsIn(group).size();

        dirk.sends(group, "/stats");
        cleo.presses(elsewhere, "D2");
        world.pass(16.9);
        assertThat(elsewhere.rows()).containsExactly(1, 3, 5, 5);
        assertThat(callsIn(group)).hasSize(calls);

        world.pass(0.1);
        assertThat(card.rows()).containsExactly(1, 3, 5, 6);
        assertThat(world.latestIn(group).text()).contains("📊 Dirk");
    }

    @Test
    void a5xxIsTriedAgainLessAndLessOftenAndDelaysNoOtherChat() {
        Message card = match("");
        Message elsewhere = againstBot(cleo, "");
        world.telegram.failWith(call -> call.place().equals(group) ? BAD_GATEWAY : null);
        int calls = callsIn(group).size();

        ada.presses(card, "D1");
        cleo.presses(elsewhere, "D7");
        assertThat(elsewhere.rows().get(3)).isZero();
        world.pass(60);
        assertThat(callsIn(group)).hasSize(calls + 7);

        world.telegram.heal();
        assertThat(secondsUntil(() -> card.turn().contains("Ben"))).isLessThanOrEqualTo(30);
    }

    @Test
    void aPressOnACardThatIsBehindRedrawsItAtOnce() {
        Message card = match("");
        world.telegram.failWith(call -> BAD_GATEWAY);
        ada.presses(card, "D1");
        world.pass(40);
        world.telegram.heal();

        cleo.presses(card, "D1");

        assertThat(card.rows()).containsExactly(1, 3, 5, 6);
    }

    @Test
    void aCardIsTriedUntilItArrivesHoweverLongThePlatformFails() {
        Message card = againstBot(ada, "");
        world.telegram.failWith(call -> BAD_GATEWAY);
        ada.presses(card, "D7");
        int calls = callsIn(ada.direct()).size();
        world.pass(3600);
        assertThat(callsIn(ada.direct()).size() - calls).isLessThan(3600 / 20);
        world.telegram.heal();

        assertThat(secondsUntil(() -> card.rows().get(3) == 0)).isLessThanOrEqualTo(30);
    }

    @Test
    void soIsTheFirstCardOfAMatchBetweenFriends() {
        String code = ada.sends("/invite").code();
        world.discord.failWith(call -> BAD_GATEWAY);
        zoe.sends("/join " + code);
        world.pass(1500);
        world.discord.heal();

        assertThat(secondsUntil(() -> !world.messagesIn(zoe.direct()).isEmpty()))
                .isLessThanOrEqualTo(30);
        assertThat(world.latestIn(zoe.direct()).has("Ready")).isTrue();
    }

    @Test
    void aReplyOutlastsAMinuteOfFailuresButIsNotSentHoursLate() {
        world.telegram.failWith(call -> BAD_GATEWAY);
        ben.sends("/rules");
        world.pass(600);
        ada.sends("/rules");
        world.pass(60);
        world.telegram.heal();
        world.pass(60);

        assertThat(world.messagesIn(ada.direct())).hasSize(1);
        assertThat(world.messagesIn(ben.direct())).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20, 200})
    void aCountdownFrameThatLandsLateIsCoveredAgainUnaided(int secondsLate) {
        world.pace(true, true);
        Message card = ada.sends("/play starts=me");
        List<Card> unanswered = new ArrayList<>();
        world.telegram.failWith(call -> unanswered.add(call.card()) ? new Outcome.Failed("no reply in time") : null);
        ada.presses(card, "Perfect");
        world.telegram.heal();
        world.pass(1 + secondsLate);

        card.show(unanswered.get(0));
        assertThat(card.takes()).isEmpty();

        assertThat(secondsUntil(() -> card.has("D7"))).isLessThanOrEqualTo(Math.max(15, secondsLate));
        world.pass(300);
        assertNoMoreCallsIn(ada.direct());
    }

    @Test
    void soIsOneThatWasUnderWayWhenTheBotDied() {
        world.pace(true, true);
        Message card = ada.sends("/play starts=me");
        ada.presses(card, "Perfect");
        Card countdown = card.card();
        world.restart();
        world.pass(8);
        assertThat(card.has("D7")).isTrue();

        card.show(countdown);

        assertThat(card.takes()).isEmpty();
        assertThat(secondsUntil(() -> card.has("D7"))).isLessThanOrEqualTo(15);
    }

    @Test
    void aHungCallHoldsUpOnlyItsOwnMessageAndThenTheLatestCardFollows() {
        Message card = match("");
        Message beside = match(cleo, dirk, group, "");
        world.telegram.lagBy(call -> Duration.ofSeconds(card.equals(call.message()) ? 30 : 0));
        ada.presses(card, "D1");
        world.pass(2);
        int edits = card.history().size();
        String nextButOne = card.button("B1").target().replace(":1:", ":2:");

        assertThat(ben.presses(card, "C1").notice()).contains("Ben took 1 from C");
        world.deliver(ada.press(card, nextButOne));
        cleo.presses(beside, "A1");
        assertThat(beside.rows()).containsExactly(0, 3, 5, 7);
        assertThat(card.history()).hasSize(edits);

        world.pass(28);
        assertThat(card.rows()).containsExactly(1, 2, 4, 6);
        assertThat(card.history()).hasSize(edits + 1);
    }

    @Test
    void anEditWhoseReplyNeverComesCountsOnceAndTheCardConverges() {
        Message card = match("");
        world.telegram.loseReplyWhen(call -> true);
        world.telegram.lagBy(call -> Duration.ofSeconds(30));
        ada.presses(card, "D1");
        world.telegram.heal();

        ben.presses(card, "C1");
        world.pass(31);

        assertThat(card.rows()).containsExactly(1, 3, 4, 6);
        assertThat(card.turn()).contains("Ada");
    }

    @Test
    void aPressOnACardThatWasReplacedBeforeItsAddressCameCountsOnTheNewOne() {
        world.telegram.lagBy(call -> Duration.ofSeconds(call.message() == null ? 2 : 0));
        Message old = ada.sends("/play easy starts=me");
        Message card = ada.sends("/board");
        ada.presses(old, "A1");
        world.pass(10);

        assertThat(old.text()).contains("posted again");
        assertThat(card.rows().get(0)).isZero();
        assertThat(card.turn()).contains("Ada");
    }

    @Test
    void ofTwoCardsLeftByALostReplyTheOneThatIsPressedStays() {
        world.telegram.loseReplyWhen(call -> true);
        Message first = ada.sends(group, "/play perfect starts=me");
        world.telegram.heal();
        world.pass(1);
        Message second = world.latestIn(group);

        ada.presses(first, "D7");

        assertThat(first.rows().get(3)).isZero();
        assertThat(second.text()).contains("posted again");
    }

    @Test
    void aRetryCarriesTheLatestCardAndNeverAnOlderOne() {
        List<Message> cards = online(ada, zoe, "fuse=off");
        world.telegram.failWith(call -> BAD_GATEWAY);
        ada.presses(cards.get(0), "D1");
        zoe.presses(cards.get(1), "C1");
        int edits = cards.get(0).history().size();

        world.telegram.heal();
        world.pass(60);

        assertThat(cards.get(0).history().stream().skip(edits).distinct()).hasSize(1);
        assertThat(cards.get(0).rows()).containsExactly(1, 3, 4, 6);
    }

    @Test
    void aCardThatWaitsFromAMessagesEarlierUseDoesNotLandOnTheMatch() {
        Message welcome = ada.sends(group, "/start");
        Button playTheBot = welcome.button("Play the bot");
        cleo.presses(welcome, "Play a friend");
        cleo.presses(welcome, "Challenge anyone");
        world.telegram.failWith(call -> call.place().isGroup() ? BAD_GATEWAY : null);
        cleo.presses(cleo.sends("/forget"), "Erase everything");
        world.telegram.heal();

        ben.presses(welcome, playTheBot);
        world.pass(60);

        assertThat(welcome.turn()).contains("Ben");
    }

    @Test
    void aPressCountsOnOneOfTwoCardsInAServerWhosePostsAreNotAnsweredYet() {
        String code = yan.sends(server, "/invite").code();
        world.discord.lagBy(call -> Duration.ofSeconds(5));
        Message theirs = zoe.sends(new Place(server.platform(), server.kind(), server.chat(), "7"), "/join " + code);

        assertThat(zoe.presses(theirs, "Ready").notice()).isEmpty();

        world.pass(10);
        assertThat(theirs.text()).contains("Zoe is ready");
    }

    @Test
    void anOldEditThatLandsLateIsMendedByTheNextPress() {
        Message card = match("");
        Card old = card.card();
        play(card, "D1, C1");
        world.pass(10);
        var unused = world.telegram.edit(group, card.address(), old, null);

        assertThat(ada.presses(card, "D7").notice()).contains("earlier turn");

        assertThat(card.rows()).containsExactly(1, 3, 4, 6);
    }

    @Test
    void anOutageOfOnePlatformCostsNoCallsAndDoesNotStopTheOther() {
        List<Message> cards = online(zoe, ada, "fuse=off");
        world.pass(1);
        world.telegram.goDown();
        int calls = world.telegram.calls().size();

        zoe.presses(cards.get(0), "D1");
        world.pass(3600);
        assertThat(cards.get(0).rows()).containsExactly(1, 3, 5, 6);
        assertThat(world.telegram.calls()).hasSize(calls);

        world.telegram.heal();
        world.pass(1);
        assertThat(cards.get(1).rows()).containsExactly(1, 3, 5, 6);
    }

    @Test
    void aPlatformThatIsDownAtTheStartGetsItsCardsOnceItIsUp() {
        Message card = match("");
        world.telegram.goDown();
        ada.presses(card, "D1");
        world.restart();
        world.pass(60);

        world.telegram.heal();
        world.pass(1);

        assertThat(card.rows()).containsExactly(1, 3, 5, 6);
    }

    @Test
    void aMenusButtonSentFromAMatchCardDoesNotWipeIt() {
        Message card = match("");
        Button keep = cleo.sends(group, "/forget").button("Cancel");

        assertThat(refused(cleo, card, keep)).isEqualTo("That button no longer works.");
        assertThat(world.messagesIn(group)).hasSize(2);

        Message own = againstBot(cleo, "");
        cleo.presses(own, keep);
        assertThat(own.rows()).containsExactly(1, 3, 5, 7);
        assertThat(world.latestIn(cleo.direct()).text()).isEqualTo("Nothing was erased.");
    }
}
