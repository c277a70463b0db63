package laststick.testkit.benchmark;

import java.io.IOException;
import java.nio.file.Path;

/** Presses a second with the platform some way off, from groups that press as fast as they are answered. */
final class Throughput {
    private static final double LEAST_OF_OTHER_JAR = 0.9;
    /** A press waits for two delayed answers at most, so at 50 ms these could make 5,000 a second. */
    private static final int GROUPS = 500;

    private Throughput() {}

    static void measure(Run run) throws IOException, InterruptedException {
        for (Platform platform : run.platforms) {
            try (Hall hall = new Hall(platform, GROUPS);
                    Bot bot = Bot.lastStick(run, hall)) {
                Path otherJar = run.choices.otherJar();
                if (otherJar == null) {
                    Runner ours = seat(run, bot, hall);
                    Runner.takeTurns(run, ours);
                    note(run, platform, "Last Stick", ours);
                } else {
                    compare(run, bot, hall, otherJar);
                }
            }
        }
    }

    private static void compare(Run run, Bot bot, Hall hall, Path otherJar) throws IOException, InterruptedException {
        Platform platform = hall.platform;
        try (Hall otherHall = new Hall(platform, GROUPS);
                Bot otherBot = Bot.otherJar(run, otherJar, otherHall)) {
            Runner ours = seat(run, bot, hall);
            Runner other = seat(run, otherBot, otherHall);
            Runner.takeTurns(run, ours, other);
            note(run, platform, "Last Stick", ours);
            note(run, platform, "the other jar", other);
            double share = ours.median().perSecond() / other.median().perSecond();
            run.target(
                    share >= LEAST_OF_OTHER_JAR,
                    "%s: %.2f of the other jar (at least %.1f)",
                    platform,
                    share,
                    LEAST_OF_OTHER_JAR);
        }
    }

    private static Runner seat(Run run, Bot bot, Hall hall) {
        Runner runner = new Runner(bot, hall, hall.seatFriends(run.count(GROUPS)));
        hall.fake.delayAnswers(run.choices.delay());
        return runner;
    }

    private static void note(Run run, Platform platform, String name, Runner runner) {
        run.note("%s %d ms away, %s: %s", platform, run.choices.delay().toMillis(), name, runner.describe());
    }
}
