package laststick.testkit.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The time from running the launcher until the bot is ready on its platforms, against the {@link Baseline}'s. */
final class Start {
    private static final int STARTS = 5;
    private static final double MOST_TIMES = 1.5;

    private interface Starter {
        Bot start(List<Hall> halls) throws IOException, InterruptedException;
    }

    /** One turn of each, in seconds. */
    private record Round(double baseline, double first, double restart) {}

    private Start() {}

    static void measure(Run run) throws IOException, InterruptedException {
        List<Round> rounds = new ArrayList<>();
        while (rounds.size() < run.count(STARTS)) {
            Path folder = run.newFolder();
            double baseline = timed(1, halls -> Bot.baseline(run, halls)).get(0);
            List<Double> ours = timed(2, halls -> Bot.lastStick(run, folder, halls));
            rounds.add(new Round(baseline, ours.get(0), ours.get(1)));
        }
        run.note("The baseline: %s s", Spread.of(rounds, Round::baseline).format("%.2f"));
        run.note(
                "The very first start: %s s, or %s times the baseline's",
                Spread.of(rounds, Round::first).format("%.2f"),
                Spread.of(rounds, round -> round.first / round.baseline).format("%.2f"));
        Spread times = Spread.of(rounds, round -> round.restart / round.baseline);
        run.target(
                times.median() <= MOST_TIMES,
                "A restart: %s s, or %s times the baseline's (at most %.1f)",
                Spread.of(rounds, Round::restart).format("%.2f"),
                times.format("%.2f"),
                MOST_TIMES);
    }

    /** Starts and stops a bot several times, on platforms that have never seen it before the first. */
    private static List<Double> timed(int starts, Starter starter) throws IOException, InterruptedException {
        try (Hall telegram = new Hall(Platform.TELEGRAM);
                Hall discord = new Hall(Platform.DISCORD)) {
            List<Hall> halls = List.of(telegram, discord);
            halls.forEach(Hall::moveAway);
            List<Double> seconds = new ArrayList<>();
            while (seconds.size() < starts) {
                try (Bot bot = starter.start(halls)) {
                    seconds.add(bot.startToReady().toMillis() / 1e3);
                    if (seconds.size() < starts) {
                        bot.awaitClassArchive();
                    }
                }
            }
            return seconds;
        }
    }
}
