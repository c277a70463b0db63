package laststick.runtime.timers;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import laststick.runtime.timers.Outages.Outage;
import org.junit.jupiter.api.Test;

class OutagesTest {
    private static final Instant START = Instant.parse("2027-03-01T00:00:00Z");

    @Test
    void overlappingOutagesCountOnceAndThoseOutsideALimitNotAtAll() {
        Outages outages = Outages.NONE.and(List.of(outage(-9, -5), outage(10, 30), outage(20, 40), outage(90, 99)));
        assertThat(outages.endOf(START, Duration.ofHours(1))).isEqualTo(minute(90));
    }

    @Test
    void aLimitThatWasNearlyUpIsToppedUpOnce() {
        Outages outages = Outages.NONE.followedBy(outage(59, 100));
        assertThat(outages.endOf(START, Duration.ofHours(1))).isEqualTo(minute(110));
        outages = outages.followedBy(outage(109, 200)).followedBy(outage(201, 300));
        assertThat(outages.endOf(START, Duration.ofHours(1))).isEqualTo(minute(301));
    }

    @Test
    void aCrashLoopKeepsTheRecordShortAndADayStillRunsOut() {
        Outages outages = Outages.NONE;
        for (int minute = 0; minute < 3000; minute += 2) {
            outages = outages.followedBy(outage(minute + 1, minute + 2));
        }
        assertThat(outages.all()).hasSizeLessThanOrEqualTo(200);
        assertThat(Outages.parse(outages.write()).endOf(START, Duration.ofDays(1)))
                .isBetween(minute(2860), minute(2920));
    }

    @Test
    void anOutageIsForgottenByTheTimePlayedSinceAndNotByItsAge() {
        Outages outages = Outages.NONE.followedBy(outage(0, 1)).followedBy(outage(2, 9000));
        assertThat(outages.followedBy(outage(9001, 9002)).all()).hasSize(3);
        assertThat(outages.followedBy(outage(15_000, 15_001)).all()).hasSize(1);
    }

    private static Outage outage(int from, int until) {
        return new Outage(minute(from), minute(until));
    }

    private static Instant minute(int minute) {
        return START.plus(Duration.ofMinutes(minute));
    }
}
