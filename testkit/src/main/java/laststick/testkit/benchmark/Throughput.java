package laststick.testkit.benchmark;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Presses a second from groups that press as fast as they are answered, beside the baseline's. */
final class Throughput {
    private static final double LEAST_SHARE = 0.6;

    private Throughput() {}

    static void measure(Run run) throws IOException, InterruptedException {
        for (Platform platform : run.platforms) {
            try (Hall ourHall = new Hall(platform);
                    Hall otherHall = new Hall(platform);
                    Bot lastStick = Bot.lastStick(run, ourHall);
                    Bot baseline = Bot.baseline(run, otherHall)) {
                compare(run, new Runner(lastStick, ourHall), new Runner(baseline, otherHall));
            }
        }
    }

    /** The two take turns, so that a machine whose speed drifts treats them alike. */
    private static void compare(Run run, Runner lastStick, Runner baseline) throws InterruptedException {
        lastStick.rush(run.warmUp(), run.stretch());
        // It has far less code to compile.
        baseline.rush(run.warmUp().dividedBy(3), run.stretch());
        List<Pace> ours = new ArrayList<>();
        List<Pace> theirs = new ArrayList<>();
        while (ours.size() < Pace.STRETCHES) {
            ours.add(lastStick.rush(run.seconds(1), run.stretch()));
            theirs.add(baseline.rush(run.seconds(1), run.stretch()));
        }
        Platform platform = lastStick.hall.platform;
        run.note("%s, Last Stick: %s", platform, Pace.describe(ours));
        run.note("%s, baseline: %s", platform, Pace.describe(theirs));
        double share = Pace.median(ours).perSecond() / Pace.median(theirs).perSecond();
        run.target(share >= LEAST_SHARE, "%s: %.2f of the baseline (at least %.1f)", platform, share, LEAST_SHARE);
    }

    private record Runner(Bot bot, Hall hall, List<Table> tables) {
        Runner(Bot bot, Hall hall) {
            this(bot, hall, hall.seatFriends(Run.GROUPS));
        }

        Pace rush(Duration unmeasured, Duration measured) throws InterruptedException {
            try (Hall.Rush unused = hall.rush(tables)) {
                Thread.sleep(unmeasured.toMillis());
                return Pace.over(measured, bot, hall);
            }
        }
    }
}
