package laststick.testkit.benchmark;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Presses a second from groups that press as fast as they are answered, beside the baseline's or another jar's. */
final class Throughput {
    private static final double LEAST_OF_BASELINE = 0.6;
    private static final double LEAST_OF_OTHER_JAR = 0.9;

    private Throughput() {}

    static void measure(Run run) throws IOException, InterruptedException {
        for (Platform platform : run.platforms) {
            try (Hall ourHall = new Hall(platform);
                    Hall otherHall = new Hall(platform);
                    Bot lastStick = Bot.lastStick(run, ourHall);
                    Bot other = run.otherJar == null
                            ? Bot.baseline(run, otherHall)
                            : Bot.otherJar(run, run.otherJar, otherHall)) {
                compare(run, new Runner(lastStick, ourHall), new Runner(other, otherHall));
            }
        }
    }

    /** The two take turns, so that a machine whose speed drifts treats them alike. */
    private static void compare(Run run, Runner lastStick, Runner other) throws InterruptedException {
        boolean baseline = run.otherJar == null;
        // They warm up in turns too: a bot left waiting for a minute drops its threads and connections.
        Duration turn = run.warmUp().dividedBy(Pace.STRETCHES);
        for (int i = 0; i < Pace.STRETCHES; i++) {
            lastStick.warmUp(turn);
            // The baseline has far less code to compile.
            other.warmUp(turn.dividedBy(baseline ? 3 : 1));
        }
        List<Pace> ours = new ArrayList<>();
        List<Pace> theirs = new ArrayList<>();
        while (ours.size() < Pace.STRETCHES) {
            ours.add(lastStick.rush(run.seconds(1), run.stretch()));
            theirs.add(other.rush(run.seconds(1), run.stretch()));
        }
        Platform platform = lastStick.hall.platform;
        run.note("%s, Last Stick: %s", platform, Pace.describe(ours));
        String name = baseline ? "baseline" : "other jar";
        double least = baseline ? LEAST_OF_BASELINE : LEAST_OF_OTHER_JAR;
        run.note("%s, %s: %s", platform, name, Pace.describe(theirs));
        double share = Pace.median(ours).perSecond() / Pace.median(theirs).perSecond();
        run.target(share >= least, "%s: %.2f of the %s (at least %.1f)", platform, share, name, least);
    }

    private record Runner(Bot bot, Hall hall, List<Table> tables) {
        Runner(Bot bot, Hall hall) {
            this(bot, hall, hall.seatFriends(Run.GROUPS));
        }

        void warmUp(Duration time) throws InterruptedException {
            try (Hall.Rush unused = hall.rush(tables)) {
                Thread.sleep(time.toMillis());
            }
        }

        Pace rush(Duration unmeasured, Duration measured) throws InterruptedException {
            try (Hall.Rush unused = hall.rush(tables)) {
                Thread.sleep(unmeasured.toMillis());
                return Pace.over(measured, bot, hall);
            }
        }
    }
}
