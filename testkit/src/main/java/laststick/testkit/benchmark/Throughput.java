package laststick.testkit.benchmark;

import java.io.IOException;
import java.util.List;

/** How much of the {@link Baseline}'s rate the bot keeps, when groups play the mix as fast as they are answered. */
final class Throughput {
    /** At 50 ms these could make 10,000 acts a second, so it is never they who set the pace. */
    static final int GROUPS = 500;

    private static final double LEAST_SHARE = 0.8;

    private Throughput() {}

    static void measure(Run run) throws IOException, InterruptedException {
        for (Platform platform : run.platforms) {
            try (Hall hall = new Hall(platform, GROUPS);
                    Hall baselineHall = new Hall(platform, GROUPS);
                    Bot bot = Bot.lastStick(run, hall);
                    Bot baseline = Bot.baseline(run, List.of(baselineHall))) {
                Runner.compare(
                        run,
                        seat(run, "Last Stick", bot, hall),
                        seat(run, "the baseline", baseline, baselineHall),
                        LEAST_SHARE);
            }
        }
    }

    private static Runner seat(Run run, String name, Bot bot, Hall hall) {
        List<Actors> groups = hall.seatRegulars(run.count(GROUPS));
        hall.moveAway();
        return new Runner(name, bot, hall, groups, () -> {});
    }
}
