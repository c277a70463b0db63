package laststick.testkit.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** The time from starting the process until it is listening on both platforms and at the table. */
final class Start {
    private static final int STARTS = 5;
    private static final int MOST_SECONDS = 3;

    interface Folders {
        Path next() throws IOException;
    }

    private Start() {}

    static void measure(Run run) throws IOException, InterruptedException {
        try (Hall telegram = new Hall(Platform.TELEGRAM);
                Hall discord = new Hall(Platform.DISCORD)) {
            List<Hall> halls = List.of(telegram, discord);
            measure(run, "no database yet", run::newFolder, halls);
            Path used = run.newFolder();
            once(run, used, halls);
            measure(run, "an empty database", () -> used, halls);
        }
    }

    static void measure(Run run, String with, Folders folders, List<Hall> halls)
            throws IOException, InterruptedException {
        double[] seconds = new double[run.count(STARTS)];
        for (int i = 0; i < seconds.length; i++) {
            seconds[i] = once(run, folders.next(), halls).toMillis() / 1e3;
        }
        Arrays.sort(seconds);
        double median = seconds[seconds.length / 2];
        run.target(
                median < MOST_SECONDS,
                "Ready in %.2f s with %s (under %d); %.2f to %.2f s",
                median,
                with,
                MOST_SECONDS,
                seconds[0],
                seconds[seconds.length - 1]);
    }

    private static Duration once(Run run, Path folder, List<Hall> halls) throws IOException, InterruptedException {
        try (Bot bot = Bot.whole(run, folder, halls)) {
            return bot.startToReady();
        }
    }
}
