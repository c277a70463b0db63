package laststick.testkit.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** What a press costs among many live matches, and how long a start takes with them. */
final class Scale {
    private static final double MOST_GROWTH = 1.5;

    private Scale() {}

    static void measure(Run run) throws IOException, InterruptedException {
        for (Platform platform : run.platforms) {
            Path folder = run.newFolder();
            try (Hall telegram = new Hall(Platform.TELEGRAM);
                    Hall discord = new Hall(Platform.DISCORD)) {
                compare(run, folder, platform == Platform.TELEGRAM ? telegram : discord);
                String matches = String.format(Locale.ROOT, "%,d matches", run.count(100_000));
                Start.measure(run, matches, () -> folder, List.of(telegram, discord));
            }
        }
    }

    private static void compare(Run run, Path folder, Hall hall) throws IOException, InterruptedException {
        Platform platform = hall.platform;
        try (Hall smallHall = new Hall(platform);
                Bot small = Bot.lastStick(run, smallHall);
                Bot large = Bot.lastStick(run, folder, List.of(hall))) {
            Runner many = new Runner(large, hall, seat(run, hall, 100_000));
            Runner few = new Runner(small, smallHall, seat(run, smallHall, 10_000));
            Runner.takeTurns(run, few, many);
            run.note("%s, %,d matches: %s", platform, run.count(10_000), few.describe());
            run.note("%s, %,d matches: %s", platform, run.count(100_000), many.describe());
            checkGrowth(run, platform, few.median(), many.median());
        }
    }

    /** The matches take turns in a random order, which is the worst that a cache can be offered. */
    static List<Table> seat(Run run, Hall hall, int matches) {
        long began = System.nanoTime();
        List<Table> tables = new ArrayList<>(hall.seatAlone(run.count(matches)));
        run.note("%s: opened %,d matches in %.0f s", hall.platform, tables.size(), (System.nanoTime() - began) / 1e9);
        Collections.shuffle(tables, new Random(1));
        return tables;
    }

    private static void checkGrowth(Run run, Platform platform, Pace few, Pace many) {
        double time = few.perSecond() / many.perSecond();
        double processor = many.processorMicros() / few.processorMicros();
        run.target(
                Math.max(time, processor) <= MOST_GROWTH,
                "%s: a press costs %.2f times the time and %.2f times the processor (at most %.1f)",
                platform,
                time,
                processor,
                MOST_GROWTH);
    }
}
