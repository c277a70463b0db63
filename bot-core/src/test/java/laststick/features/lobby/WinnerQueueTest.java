package laststick.features.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Event;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Ben has won, Cleo has challenged him, and Dirk waits behind her. */
class WinnerQueueTest extends GameTestBase {
    private static final String PLAY = "Play the winner";

    private final User eve = world.user(world.telegram, "Eve");
    private Message won;
    private Message challenge;

    @BeforeEach
    void dirkQueues() {
        won = match("boards=5");
        resign(ada, won);
        cleo.presses(won, PLAY);
        challenge = world.latestIn(group);
        assertThat(dirk.presses(won, PLAY).notice()).contains("number 1");
    }

    @Test
    void eachGetsTheWinnerOfTheMatchBeforeEvenAfterARestart() {
        assertThat(eve.presses(won, PLAY).notice()).contains("number 2");
        assertThat(dirk.presses(won, PLAY).notice()).contains("number 1");
        assertThat(challenge.text()).contains("Next to play the winner: Dirk, Eve");
        ben.presses(challenge, "Accept");
        assertThat(challenge.text()).contains("Cleo 🎟 0 – 0 🎟 Ben", "Next to play the winner: Dirk, Eve");
        assertThat(cleo.presses(won, PLAY).notice()).contains("no need to queue");
        world.restart();
        resign(ben, challenge);

        Message dirks = next();
        assertThat(dirks.notified()).containsExactly("Cleo", "Dirk");
        assertThat(dirks.text()).contains("Best of 5", "Next to play the winner: Eve");
        assertThat(ada.presses(challenge, PLAY).notice()).contains("number 2");
        cleo.presses(dirks, "Accept");
        resign(cleo, dirks);
        assertThat(next().notified()).containsExactly("Dirk", "Eve");
    }

    @Test
    void theNextGoesWhenAChallengeIsDeclinedCancelledOrLapses() {
        User finn = world.user(world.telegram, "Finn");
        eve.presses(won, PLAY);
        finn.presses(won, PLAY);
        ben.presses(challenge, "Decline");
        assertThat(next().notified()).containsExactly("Ben", "Dirk");
        dirk.presses(next(), "Cancel");
        assertThat(next().notified()).containsExactly("Ben", "Eve");
        world.idle(Duration.ofMinutes(11));
        assertThat(next().notified()).containsExactly("Ben", "Finn");
        world.idle(Duration.ofMinutes(11));
        assertThat(world.rowsIn("winner_queues")).isZero();
    }

    @Test
    void queuingAgainDoesNotPingTheWinnerAgain() {
        ben.presses(challenge, "Decline");
        Message dirks = next();
        cleo.presses(won, PLAY);
        ben.presses(dirks, "Decline");
        assertThat(next().notified()).containsExactly("Cleo");
    }

    @Test
    void aPlaceCanBeLeft() {
        assertThat(refused(eve, challenge, "Leave queue")).contains("not in this queue");
        dirk.presses(challenge, "Leave queue");
        assertThat(challenge.text()).doesNotContain("Dirk");
        ben.presses(challenge, "Decline");
        assertThat(next()).isSameAs(challenge);
    }

    @Test
    void aPlaceLapsesAfterAnHour() {
        ben.presses(challenge, "Accept");
        world.idle(Duration.ofMinutes(61));
        assertThat(challenge.text()).doesNotContain("Dirk");
        assertThat(world.rowsIn("winner_queue_places")).isZero();
    }

    @Test
    void theQueueHoldsTen() {
        for (int i = 0; i < 9; i++) {
            world.user(world.telegram, "Pat").presses(won, PLAY);
        }
        assertThat(eve.presses(won, PLAY).notice()).contains("full");
    }

    @Test
    void aBarTakesThePlaceAndABarredWinnerEndsTheQueue() {
        eve.presses(won, PLAY);
        ada.sends(group, "/settings bar", dirk);
        assertThat(challenge.text()).contains("Next to play the winner: Eve");
        ada.sends(group, "/settings bar", ben);
        assertThat(next().text()).contains("No match with the winner can start now for: Eve");
    }

    @Test
    void aWinnerWhoHasLeftTheGroupIsChallengedNoMore() {
        world.deliver(new Event.Left(group, ben.person().id(), "left"));
        cleo.presses(challenge, "Cancel");
        assertThat(next().text()).contains("No match with the winner can start now for: Dirk");
    }

    @Test
    void someoneInFiveMatchesIsPassedOver() {
        eve.presses(won, PLAY);
        for (int i = 0; i < 5; i++) {
            againstBot(dirk, "");
        }
        ben.presses(challenge, "Decline");
        assertThat(next().text()).contains("can start now for: Dirk");
        assertThat(world.messagesIn(group))
                .anySatisfy(message -> assertThat(message.notified()).containsExactly("Ben", "Eve"));
    }

    @Test
    void forgetErasesAPlaceAChallengerAndAWinner() {
        eve.presses(won, PLAY);
        world.user(world.telegram, "Finn").presses(won, PLAY);
        forget(dirk);
        forget(cleo);
        assertThat(next().notified()).containsExactly("Ben", "Eve");
        forget(ben);
        assertThat(next().text()).contains("can start now for: Finn");
        assertThat(String.join(" ", world.everythingStored())).doesNotContain("Dirk", "Cleo", "Ben");
    }

    private void forget(User user) {
        Message question = user.sends("/forget");
        user.presses(question, question.buttons().get(0));
        world.pass(1);
    }

    private Message next() {
        world.pass(1);
        return world.latestIn(group);
    }
}
