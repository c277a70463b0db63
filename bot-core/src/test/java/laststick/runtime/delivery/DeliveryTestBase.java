package laststick.runtime.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import laststick.FakeInteraction;
import laststick.GameTestBase;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.User;
import laststick.platform.Event;
import laststick.platform.Outcome;
import laststick.platform.Place;

/** Played games, with ways to read what the platforms were asked to do and when. */
abstract class DeliveryTestBase extends GameTestBase {
    static final String LONG_MATCH = "rows=7-7-7-7-7 boards=5 pass=off";
    static final Outcome BAD_GATEWAY = new Outcome.Failed("502");
    static final Outcome GONE = new Outcome.Unreachable("gone");

    List<InMemoryPlatform.Call> callsIn(Place chat) {
        return world.networkOf(chat).calls().stream()
                .filter(call -> call.place().chat().equals(chat.chat()))
                .toList();
    }

    /** The most calls that any stretch of this length holds. */
    static int busiest(List<InMemoryPlatform.Call> calls, Duration window) {
        int most = 0;
        int first = 0;
        for (int last = 0; last < calls.size(); last++) {
            while (!calls.get(first).at().plus(window).isAfter(calls.get(last).at())) {
                first++;
            }
            most = Math.max(most, last - first + 1);
        }
        return most;
    }

    /** Twenty calls a minute, and one a second after a burst of five. */
    void assertWithinTelegramsLimits(Place chat) {
        List<InMemoryPlatform.Call> calls = callsIn(chat);
        assertThat(busiest(calls, Duration.ofMinutes(1))).isLessThanOrEqualTo(20);
        for (int seconds = 1; seconds <= 20; seconds++) {
            assertThat(busiest(calls, Duration.ofSeconds(seconds))).isLessThanOrEqualTo(4 + seconds);
        }
    }

    /** Has Ada and Ben play until the group's allowance is used up and their card is current. */
    void useUpAllowance(Message card) {
        FakeInteraction deed;
        do {
            deed = actor(card).presses(card, slowestStep(card));
        } while (deed.notice().isEmpty());
        String before = card.toString();
        secondsUntil(() -> !card.toString().equals(before));
    }

    /** The press that brings the end of the match least near. */
    static String slowestStep(Message card) {
        return card.has("I start") ? "I start" : card.takes().get(0);
    }

    /** Lets time pass until something holds, for ten minutes at most. */
    double secondsUntil(BooleanSupplier condition) {
        int tenths = 0;
        while (!condition.getAsBoolean()) {
            assertThat(tenths++).as("tenths of a second waited").isLessThan(6000);
            world.pass(0.1);
        }
        return tenths / 10.0;
    }

    void assertNoMoreCallsIn(Place chat) {
        int before = callsIn(chat).size();
        world.pass(600);
        assertThat(callsIn(chat)).hasSize(before);
        assertThat(world.vitals().viewsBehind()).isZero();
    }

    /** Returns the host's card and the friend's, both in direct messages and ready to play on. */
    List<Message> online(User host, User friend, String options) {
        String code = host.sends("/invite starts=me " + options).code();
        Message theirs = friend.sends("/join " + code);
        Message own = world.latestIn(host.direct());
        host.presses(own, "Ready");
        friend.presses(theirs, "Ready");
        return List.of(own, theirs);
    }

    static Event.Command command(User user, Place chat, String name, String arguments) {
        return new Event.Command(user.deedIn(chat), name, arguments, null);
    }

    static String noticeOf(Event.Act act) {
        return ((FakeInteraction) act.interaction()).notice();
    }
}
