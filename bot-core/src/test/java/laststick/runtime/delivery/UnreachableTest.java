package laststick.runtime.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import laststick.Message;
import laststick.platform.Event;
import laststick.platform.Outcome;
import laststick.platform.Place;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Messages and chats that trying again cannot reach. */
class UnreachableTest extends DeliveryTestBase {
    @Test
    void aFuseOnADeletedCardStopsQuietlyAndBoardBringsTheMatchBack() {
        Message card = match("fuse=12");
        card.delete();
        world.pass(13);
        assertNoMoreCallsIn(group);

        Message again = ben.sends(group, "/board");

        assertThat(again.rows()).containsExactly(1, 3, 5, 6);
        ben.presses(again, "A1");
        assertThat(again.turn()).contains("Ada");
    }

    @Test
    void removingTheBotClosesTheGroupsMatchesAndChallenges() {
        match("fuse=12");
        cleo.sends(group, "/challenge");

        world.deliver(new Event.Removed(group));

        assertThat(world.vitals().liveMatches()).isZero();
        assertNoMoreCallsIn(group);
        assertThat(ada.sends("/board").text()).contains("no match going");
    }

    @Test
    void aRemovalThatIsDeliveredAgainSparesAMatchBegunSince() {
        Event.Removed removal = new Event.Removed(group, "7");
        world.deliver(removal);
        Message card = match("fuse=12");

        world.deliver(removal);
        world.pass(12);

        assertThat(world.vitals().liveMatches()).isOne();
        assertThat(card.text()).contains("burnt out");
    }

    @Test
    void aPlayerWhoBlocksTheBotLosesNoTurnsAndCanComeBack() {
        List<Message> cards = online(ada, zoe, "fuse=12");

        world.deliver(new Event.Removed(ada.direct()));
        assertNoMoreCallsIn(ada.direct());

        ada.presses(cards.get(0), "D1");
        assertThat(cards).allSatisfy(card -> assertThat(card.rows()).containsExactly(1, 3, 5, 6));
    }

    @Test
    void aReminderThatCannotBeSentIsTriedOnce() {
        List<Message> cards = online(ada, zoe, "fuse=off");
        int calls = callsIn(ada.direct()).size();
        world.telegram.failWith(call -> GONE);

        world.pass(1200);

        assertThat(callsIn(ada.direct())).hasSize(calls + 1);
        world.telegram.heal();
        ada.presses(cards.get(0), "D1");
        assertThat(cards.get(1).turn()).contains("Zoe");
    }

    @Test
    void aPermissionThatIsKnownToBeMissingIsNamedPrivately() {
        world.missingPermissions.put(server, List.of("View Channel"));

        Message reply = zoe.sends(server, "/play hard");

        assertThat(reply.isPrivate()).isTrue();
        assertThat(reply.text()).contains("View Channel");
        assertThat(world.vitals().liveMatches()).isZero();
    }

    @Test
    void aRefusedPermissionIsNamedInTheDirectMessage() {
        world.telegram.failWith(call -> call.place().isGroup() ? new Outcome.Forbidden("Send Messages") : null);

        ada.sends(group, "/play hard");

        assertThat(world.latestIn(ada.direct()).text()).contains("Send Messages");
        assertThat(world.vitals().liveMatches()).isZero();
        assertNoMoreCallsIn(group);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMatchWhoseFirstCardIsNeverSentHoldsNoPlace(boolean refusedOutright) {
        world.telegram.failWith(call -> refusedOutright ? GONE : BAD_GATEWAY);
        for (int match = 0; match < 5; match++) {
            ada.sends(group, "/play hard starts=rival");
        }
        world.pass(16);
        assertThat(world.vitals().liveMatches()).isZero();
        assertNoMoreCallsIn(group);

        world.telegram.heal();
        assertThat(againstBot(ada, "").turn()).contains("Ada");
    }

    @Test
    void aGuestsCardSleepsWithItsFuseOutUntilItIsPressed() {
        Place guest = world.guestChat(world.discord);
        Message card = match(yan, zoe, guest, "fuse=12");
        world.discord.failWith(call -> GONE);
        world.restart();
        assertNoMoreCallsIn(guest);
        world.discord.heal();

        zoe.presses(card, "D1");
        world.pass(11.9);
        assertThat(card.rows()).containsExactly(1, 3, 5, 7);

        world.pass(0.1);
        assertThat(card.text()).contains("The fuse burnt out: Yan");
    }

    @Test
    void aGuestsCardThatARestartLeavesInMidCountdownCanStillBePressed() {
        world.pace(true, true);
        Message card = match(yan, zoe, world.guestChat(world.discord), "");
        assertThat(card.text()).contains("Yan starts…");
        world.discord.failWith(call -> GONE);
        world.restart();
        world.discord.heal();

        yan.presses(card, "D1");

        assertThat(card.turn()).contains("Zoe");
    }

    @Test
    void aSupergroupGetsTheLiveCardsOnceHoweverOftenItIsReported() {
        Message finished = match(cleo, dirk, group, "boards=1 starts=coin pass=off");
        playOut(finished);
        ada.sends(group, "/settings boards=5");
        Message old = match("fuse=12");
        ada.presses(old, "D1");
        Place supergroup = world.group(world.telegram);

        world.deliver(new Event.Moved(group, supergroup));
        world.deliver(new Event.Moved(group, supergroup));

        assertThat(world.messagesIn(supergroup)).hasSize(1);
        Message card = world.latestIn(supergroup);
        assertThat(refused(ben, old, "C1")).contains("posted again");
        ben.presses(card, "C1");
        assertThat(card.rows()).containsExactly(1, 3, 4, 6);
        assertThat(ben.sends(supergroup, "/top").text()).contains("Cleo", "Dirk");
        assertThat(ben.sends(supergroup, "/rules").text()).contains("Best of 5");
        assertNoMoreCallsIn(group);
    }

    @Test
    void aLateActInTheOldGroupAndAnotherReportLoseNothing() {
        ada.sends(group, "/settings boards=5");
        world.pass(1);
        Place supergroup = world.group(world.telegram);
        world.deliver(new Event.Moved(group, supergroup));
        ben.sends(group, "/top");

        world.deliver(new Event.Moved(group, supergroup));

        assertThat(ben.sends(supergroup, "/rules").text()).contains("Best of 5");
    }

    @Test
    void aMigrationMayBeReportedAfterTheOldCardHasFailedAndTheNewGroupHasSpoken() {
        ada.sends(group, "/settings boards=5");
        world.pass(1);
        Message old = match("");
        Place supergroup = world.group(world.telegram);
        world.telegram.failWith(call -> call.place().equals(group) ? GONE : null);
        ada.presses(old, "D1");
        cleo.sends(supergroup, "/top");

        world.deliver(new Event.Moved(group, supergroup));

        assertThat(world.latestIn(supergroup).rows()).containsExactly(1, 3, 5, 6);
        assertThat(ben.sends(supergroup, "/rules").text()).contains("Best of 5");
    }

    @Test
    void aCardThatGetsThroughAfterTheBotWasRemovedAndAddedAgainIsBroughtUpToDate() {
        world.telegram.failWith(call -> new Outcome.Failed("502"));
        ada.sends(group, "/challenge");
        world.deliver(new Event.Removed(group));

        world.telegram.heal();
        world.pass(10);

        assertThat(world.latestIn(group).toString()).isEqualTo("✖️ Ada called it off.");
    }
}
