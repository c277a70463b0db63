package laststick.testkit.benchmark;

import java.io.IOException;
import java.util.List;

/** Presses a second from groups that press as fast as they are answered, beside the baseline's. */
final class Throughput {
    private static final double LEAST_SHARE = 0.6;

    private Throughput() {}

    static void measure(Run run) throws IOException, InterruptedException {
        for (Platform platform : run.platforms) {
            // The baseline goes second, so that any gain from a warmer fake is its own.
            Pace ours;
            try (Hall hall = new Hall(platform);
                    Bot bot = Bot.lastStick(run, hall)) {
                ours = rush(run, "Last Stick", bot, hall);
                run.note("%s, Last Stick: at most %.0f MB resident", platform, bot.peakResidentMegabytes());
            }
            try (Hall hall = new Hall(platform);
                    Bot bot = Bot.baseline(run, hall)) {
                double share =
                        ours.perSecond() / rush(run, "baseline", bot, hall).perSecond();
                run.target(
                        share >= LEAST_SHARE, "%s: %.2f of the baseline (at least %.1f)", platform, share, LEAST_SHARE);
            }
        }
    }

    private static Pace rush(Run run, String name, Bot bot, Hall hall) throws InterruptedException {
        List<Pace> stretches = Pace.ofRush(run, bot, hall, hall.seatFriends(Run.GROUPS), run.warmUp());
        run.note("%s, %s: %s", hall.platform, name, Pace.describe(stretches));
        return Pace.median(stretches);
    }
}
