package laststick.testkit.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Resident memory: idle, with 100,000 live matches, and through ten minutes at full speed. */
final class Memory {
    private static final int MOST_IDLE = 200;
    private static final int MOST_LOADED = 350;
    private static final int MOST_HEAP = 256;
    private static final int MINUTES = 10;
    /** Until then the caches fill and the JIT compiler works. */
    private static final int SETTLED_AFTER = 3;

    private static final int MOST_GROWTH_PERCENT = 5;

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
            try (Hall.Rush unused = hall.rush(Scale.seat(run, hall, 100_000))) {
                Thread.sleep(run.warmUp().toMillis());
            }
            double peak = bot.peakResidentMegabytes();
            run.target(
                    peak < MOST_LOADED,
                    "%s: at most %.0f MB resident over %,d presses (under %d)",
                    platform,
                    peak,
                    hall.presses(),
                    MOST_LOADED);
            double heap = bot.liveHeapMegabytes();
            run.target(
                    heap < MOST_HEAP,
                    "%s: %.0f MB of live heap (under %d), and a database of %d MB",
                    platform,
                    heap,
                    MOST_HEAP,
                    Files.size(Bot.database(folder)) >> 20);
        }
    }

    static void soak(Run run) throws IOException, InterruptedException {
        try (Hall telegram = new Hall(Platform.TELEGRAM);
                Hall discord = new Hall(Platform.DISCORD);
                Bot bot = Bot.whole(run, run.newFolder(), List.of(telegram, discord))) {
            List<Double> resident = eachMinute(run, bot, telegram, discord);
            double peak = bot.peakResidentMegabytes();
            run.target(peak < MOST_LOADED, "Under load: at most %.0f MB (under %d)", peak, MOST_LOADED);
            double growth = 100 * (resident.get(MINUTES - 1) / resident.get(SETTLED_AFTER - 1) - 1);
            run.target(
                    growth < MOST_GROWTH_PERCENT,
                    "From minute %d to minute %d: %+.1f%% (under %d%%), ending with %.0f MB of live heap",
                    SETTLED_AFTER,
                    MINUTES,
                    growth,
                    MOST_GROWTH_PERCENT,
                    bot.liveHeapMegabytes());
        }
    }

    private static List<Double> eachMinute(Run run, Bot bot, Hall telegram, Hall discord)
            throws IOException, InterruptedException {
        List<Table> onTelegram = telegram.seatFriends(Run.GROUPS / 2);
        List<Table> onDiscord = discord.seatFriends(Run.GROUPS / 2);
        List<Double> resident = new ArrayList<>();
        try (Hall.Rush unusedOne = telegram.rush(onTelegram);
                Hall.Rush unusedOther = discord.rush(onDiscord)) {
            for (int minute = 1; minute <= MINUTES; minute++) {
                long before = telegram.presses() + discord.presses();
                Thread.sleep(run.seconds(60).toMillis());
                resident.add(bot.residentMegabytes());
                long presses = telegram.presses() + discord.presses() - before;
                run.note("Minute %d: %.0f MB, %,d presses", minute, resident.get(minute - 1), presses);
            }
        }
        return resident;
    }
}
