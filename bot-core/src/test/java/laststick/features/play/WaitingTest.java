package laststick.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Event;
import org.junit.jupiter.api.Test;

class WaitingTest extends GameTestBase {
    @Test
    void aPlayerWhoKeepsAFriendWaitingIsMentionedOnceInHalfAnHour() {
        Message card = match("");
        world.pass(119);
        assertThat(world.messagesIn(group)).hasSize(1);
        world.pass(1);
        assertThat(world.latestIn(group).notified()).containsExactly("Ada");

        play(card, "D1, D1");
        world.pass(29 * 60);
        assertThat(world.messagesIn(group)).hasSize(2);

        play(card, "D1, D1");
        world.pass(120);
        assertThat(world.messagesIn(group)).hasSize(3);
    }

    @Test
    void stopRemindersIsForThatPlayerAndLasts() {
        Message card = match("");
        world.pass(120);
        Message reminder = world.latestIn(group);
        assertThat(refused(ben, reminder, "Stop reminders")).contains("someone else's");
        assertThat(refused(ada, reminder, "Stop reminders")).contains("No more reminders");

        world.skip(Duration.ofHours(1));
        play(card, "D1, D1");
        world.pass(120);

        assertThat(world.latestIn(group)).isSameAs(reminder);
    }

    @Test
    void thereAreNoRemindersWhereTheAdminsSaySoOrAgainstTheBot() {
        ada.sends(group, "/settings reminders=off");
        Message friends = match("");
        Message solo = againstBot(cleo, "");
        world.pass(300);
        assertThat(world.latestIn(group)).isSameAs(friends);
        assertThat(world.latestIn(cleo.direct())).isSameAs(solo);
    }

    @Test
    void afterAnIdleDayTheAbsentPlayerForfeitsToAFriendButNotToTheBot() {
        Message friends = match("");
        play(friends, "D1");
        Message solo = againstBot(cleo, "");
        world.skip(Duration.ofHours(23));
        assertThat(friends.turn()).contains("Ben");

        world.skip(Duration.ofHours(1));

        assertThat(friends.text()).contains("Ben ran out of time", "🏆 Ada wins");
        assertThat(solo.text()).contains("no result");
        assertThat(solo.buttons()).isEmpty();
        assertThat(world.vitals().liveMatches()).isZero();
    }

    @Test
    void neitherLiftingNorBlockingTheBotGetsAPlayerOutOfTheForfeit() {
        Message lifted = match("taps=two");
        Message own = zoe.sends("/join " + ada.sends("/invite starts=me").code());
        Message blocked = world.latestIn(ada.direct());
        zoe.presses(own, "Ready");
        ada.presses(blocked, "Ready");
        world.deliver(new Event.Removed(ada.direct()));
        world.skip(Duration.ofHours(23));
        play(lifted, "D1, Put back");

        world.skip(Duration.ofHours(1));

        assertThat(lifted.result()).contains("Ben");
        assertThat(own.result()).contains("Zoe");
    }

    @Test
    void aPersonCanBeInFiveMatchesAndBeingChallengedBlocksNobody() {
        Message challenge = ben.sends(group, "/challenge", ada);
        List<Message> five = Stream.generate(() -> againstBot(ada, "")).limit(5).toList();

        assertThat(againstBot(ada, "").text()).contains("5 matches already");
        assertThat(ada.sends(group, "/challenge").text()).contains("5 matches already");
        assertThat(refused(ada, challenge, "Accept")).contains("5 matches already");

        resign(ada, five.get(0));
        ada.presses(challenge, "Accept");
        assertThat(challenge.takes()).isNotEmpty();
    }

    @Test
    void aGroupHoldsTwoHundredMatches() {
        for (int i = 0; i < 200; i++) {
            world.user(world.discord, "Pat").sends(server, "/play easy");
        }
        assertThat(zoe.sends(server, "/play easy").text()).contains("200 matches");
    }
}
