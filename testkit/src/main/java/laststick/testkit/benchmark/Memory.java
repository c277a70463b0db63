package laststick.testkit.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Resident memory: idle, and with 100,000 live matches. */
final class Memory {
    private static final int MOST_IDLE = 200;
    private static final int MOST_LOADED = 350;

    private Memory() {}

    static void measure(Run run) throws IOException, InterruptedException {
        try (Hall telegram = new Hall(Platform.TELEGRAM);
                Hall discord = new Hall(Platform.DISCORD);
                Bot bot = Bot.whole(run, run.newFolder(), List.of(telegram, discord))) {
            Thread.sleep(run.seconds(15).toMillis());
            double idle = bot.residentMegabytes();
            run.target(idle < MOST_IDLE, "Idle: %.0f MB (under %d)", idle, MOST_IDLE);
        }
        for (Platform platform : run.platforms) {
            withManyMatches(run, platform);
        }
    }

    private static void withManyMatches(Run run, Platform platform) throws IOException, InterruptedException {
        Path folder = run.newFolder();
        try (Hall hall = new Hall(platform);
                Bot bot = Bot.lastStick(run, folder, List.of(hall))) {
            List<Table> tables = new ArrayList<>(hall.seatAlone(run.count(100_000)));
            // A random order is the worst that a cache can be offered.
            Collections.shuffle(tables, new Random(1));
            try (Hall.Rush unused = hall.rush(tables)) {
                Thread.sleep(run.seconds(75).toMillis());
            }
            double peak = bot.peakResidentMegabytes();
            run.target(
                    peak < MOST_LOADED,
                    "%s: at most %.0f MB resident over %,d presses (under %d)",
                    platform,
                    peak,
                    hall.presses(),
                    MOST_LOADED);
            run.note(
                    "%s: %.0f MB of live heap, and a database of %d MB",
                    platform, bot.liveHeapMegabytes(), Files.size(Bot.database(folder)) >> 20);
        }
    }
}
