package laststick.runtime.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.IntStream;
import laststick.platform.Abilities;
import org.junit.jupiter.api.Test;

/** What goes next in a chat that may make three calls at once, and then one every four seconds. */
class SendPolicyTest {
    private static final Instant NOW = Instant.parse("2027-03-01T10:00:00Z");

    private final ChatRateLimit allowance = ChatRateLimit.of(
            List.of(new Abilities.Limit(3, Duration.ofSeconds(4), 1)), InstantSource.fixed(NOW), Instant.EPOCH);

    @Test
    void withoutLimitsTheOrderGivenIsKept() {
        assertThat(SendPolicy.choose(List.of(minor(0), move(9)), ChatRateLimit.UNLIMITED, NOW))
                .isEqualTo(goes(0, 0));
    }

    @Test
    void aMoveGoesBeforeAnythingElseAndTheLongestWaitFirst() {
        assertThat(choose(minor(9), reply(3, 0), move(1), move(2))).isEqualTo(goes(3, 0));
    }

    @Test
    void everyonesFirstReplyGoesBeforeAnyonesSecond() {
        assertThat(choose(reply(9, 1), reply(1, 0))).isEqualTo(goes(1, 0));
    }

    @Test
    void aMinorCardLeavesTheReserveToMoves() {
        spend(2);

        assertThat(choose(minor(0))).isEqualTo(goes(0, 4000));
        assertThat(choose(move(0))).isEqualTo(goes(0, 0));
    }

    @Test
    void anOverdueReplyGoesFirstIfTheMoveCanStillBeOnTime() {
        spend(2);

        assertThat(choose(move(0), reply(5, 0))).isEqualTo(goes(1, 0));
    }

    @Test
    void otherwiseTheMoveUsesUpItsPatienceSoThatACallComesFree() {
        spend(3);

        assertThat(choose(move(0), reply(5, 0))).isEqualTo(goes(0, 4500));
    }

    private void spend(int calls) {
        IntStream.range(0, calls).forEach(call -> allowance.spend());
    }

    private SendPolicy.NextCall choose(SendPolicy.Priority... waiting) {
        return SendPolicy.choose(List.of(waiting), allowance, NOW);
    }

    private static SendPolicy.NextCall goes(int index, int inMillis) {
        return new SendPolicy.NextCall(index, NOW.plusMillis(inMillis));
    }

    private static SendPolicy.Priority move(int waited) {
        return new SendPolicy.Priority(Urgency.MOVE, NOW.minusSeconds(waited), 0);
    }

    private static SendPolicy.Priority reply(int waited, int round) {
        return new SendPolicy.Priority(Urgency.REPLY, NOW.minusSeconds(waited), round);
    }

    private static SendPolicy.Priority minor(int waited) {
        return new SendPolicy.Priority(Urgency.MINOR, NOW.minusSeconds(waited), 0);
    }
}
