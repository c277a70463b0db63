package laststick.features.matchmaking;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Collectors;
import laststick.GameTestBase;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.Outsiders;
import laststick.User;
import laststick.platform.Event;
import org.junit.jupiter.api.Test;

class FindTest extends GameTestBase {
    @Test
    void twoStrangersOnTwoPlatformsDuelAndLearnNothingOfEachOther() {
        Message waiting = ada.sends("/find");
        world.restart();
        Message theirs = zoe.sends("/find");
        Message ours = world.latestIn(ada.direct());
        assertThat(waiting.buttons()).isEmpty();
        ada.presses(ours, "Ready");
        zoe.presses(theirs, "Ready");
        assertThat(ours.isRacing()).isTrue();
        assertThat(ours.rows()).isEqualTo(theirs.rows());

        ada.presses(ours, bestTake(ours));
        ada.sends("/resign");
        zoe.sends(server, "/board");
        theirs = zoe.sends("/board");
        while (ours.result().isEmpty()) {
            boolean adaMoves = ours.card().awaited().contains(ada.person().id());
            (adaMoves ? ada : zoe).presses(adaMoves ? ours : theirs, bestTake(ours));
        }
        ada.presses(ours, "Review");
        zoe.presses(theirs, "Review");
        ada.presses(ours, "Rematch");
        zoe.presses(theirs, "Rematch");
        assertThat(ours.isRacing()).isTrue();

        assertThat(world.latestIn(ada.direct()).text()).contains("Review");
        assertThat(allSent(world.telegram))
                .doesNotContain("Zoe", zoe.person().id().id(), zoe.person().username());
        assertThat(allSent(world.discord))
                .doesNotContain("Ada", ada.person().id().id(), ada.person().username());
    }

    @Test
    void nobodyIsPairedWithThemselvesOrTwiceAtOnce() {
        Message first = ada.sends("/find");
        assertThat(ada.sends("/find").has("Cancel")).isTrue();
        assertThat(first.buttons()).isEmpty();

        world.deliver(find(ben), find(cleo), find(ben), find(ada));

        assertThat(world.vitals().liveMatches()).isEqualTo(1);
        assertThat(world.latestIn(cleo.direct()).has("Cancel")).isTrue();
        assertThat(world.latestIn(ada.direct()).text()).contains("already");
    }

    @Test
    void aSearchEndsAfterAnHourOrOnCancelOrWithForget() {
        Message lapsing = ada.sends("/find");
        world.skip(Duration.ofHours(1));
        assertThat(lapsing.text()).contains("Nobody turned up");

        Message cancelled = ben.sends("/find");
        ben.presses(cancelled, "Cancel");
        cleo.sends("/find");
        cleo.presses(cleo.sends("/forget"), "Erase everything");

        assertThat(world.everythingStored())
                .noneMatch(value -> value.contains(cleo.person().id().id()));
        assertThat(dirk.sends("/find").has("Cancel")).isTrue();
    }

    @Test
    void theBotIsOnOfferMeanwhileAndTheSearchGoesOn() {
        ada.presses(ada.sends("/find"), "Play the bot");
        assertThat(world.latestIn(ada.direct()).isRacing()).isTrue();
        assertThat(ben.sends("/find").has("Ready")).isTrue();
    }

    @Test
    void someoneOnAPlatformThatIsAwayIsPairedOnceItIsBack() {
        zoe.sends("/find");
        world.discord.goDown();
        assertThat(ada.sends("/find").has("Cancel")).isTrue();
        world.discord.heal();
        world.pass(31);
        assertThat(world.latestIn(ada.direct()).has("Ready")).isTrue();
    }

    @Test
    void aStrangerWhoNeverComesCostsFiveMinutes() {
        ada.sends("/find");
        Message card = ben.sends("/find");
        ben.presses(card, "Ready");
        world.idle(Duration.ofSeconds(301));
        ben.presses(card, "Find a rival");
        assertThat(world.latestIn(ben.direct()).has("Cancel")).isTrue();
    }

    @Test
    void inAGroupItLeadsToTheDirectMessage() {
        assertThat(ada.follows(ada.sends(group, "/find")
                                .button("Open in private")
                                .target())
                        .has("Cancel"))
                .isTrue();
        assertThat(zoe.sends(server, "/find").isPrivate()).isTrue();
        assertThat(world.latestIn(zoe.direct()).has("Ready")).isTrue();
    }

    @Test
    void theOperatorCanSwitchItOff() {
        assertThat(menuPage(ada, ada.direct(), "Play a friend").has("Find a rival"))
                .isTrue();
        ada.sends("/find");
        world.admit(new Outsiders(false, true, false));
        assertThat(ben.sends("/find").text()).contains("switched off");
        assertThat(menuPage(ben, ben.direct(), "Play a friend").has("Find a rival"))
                .isFalse();
        assertThat(world.vitals().liveMatches()).isZero();
    }

    @Test
    void aRematchIsRefusedOnceEitherHasGoneOnToAnotherStranger() {
        ada.sends("/find");
        Message bens = ben.sends("/find");
        Message adas = world.latestIn(ada.direct());
        ada.presses(adas, "Ready");
        ben.presses(bens, "Ready");
        resign(ada, adas);
        ada.presses(adas, "Rematch");
        ada.sends("/find");
        cleo.sends("/find");

        assertThat(refused(ben, bens, "Rematch")).contains("someone else");
        assertThat(world.vitals().liveMatches()).isEqualTo(1);

        dirk.sends("/find");
        ben.sends("/find");
        assertThat(refused(ben, bens, "Rematch")).contains("already");
    }

    private static Event find(User user) {
        return new Event.Command(user.deedIn(user.direct()), "find", "", null);
    }

    /** Every span, mentions' ids included, and every button. */
    private static String allSent(InMemoryPlatform network) {
        return network.calls().stream()
                .map(call -> call.card().text() + " " + call.card().rows())
                .collect(Collectors.joining());
    }
}
