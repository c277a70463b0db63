package laststick.testkit.benchmark;

import java.io.IOException;
import java.time.Duration;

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
                // The baseline has far less code to compile.
                Duration otherWarmUp = run.warmUp().dividedBy(run.otherJar == null ? 3 : 1);
                compare(
                        run,
                        platform,
                        new Runner(lastStick, ourHall, ourHall.seatFriends(Run.GROUPS), run.warmUp()),
                        new Runner(other, otherHall, otherHall.seatFriends(Run.GROUPS), otherWarmUp));
            }
        }
    }

    private static void compare(Run run, Platform platform, Runner lastStick, Runner other)
            throws InterruptedException {
        Runner.takeTurns(run, lastStick, other);
        boolean baseline = run.otherJar == null;
        String name = baseline ? "baseline" : "other jar";
        double least = baseline ? LEAST_OF_BASELINE : LEAST_OF_OTHER_JAR;
        run.note("%s, Last Stick: %s", platform, lastStick.describe());
        run.note("%s, %s: %s", platform, name, other.describe());
        double share = lastStick.median().perSecond() / other.median().perSecond();
        run.target(share >= least, "%s: %.2f of the %s (at least %.1f)", platform, share, name, least);
    }
}
