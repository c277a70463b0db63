package laststick.testkit.benchmark;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The time from a press to its card, while presses come at a steady rate. */
final class Latency {
    private static final int PER_SECOND = 200;
    private static final int MOST_MILLIS = 50;

    private Latency() {}

    static void measure(Run run) throws IOException, InterruptedException {
        for (Platform platform : run.platforms) {
            try (Hall hall = new Hall(platform);
                    Bot unused = Bot.lastStick(run, hall)) {
                List<Table> tables = hall.seatFriends(Run.GROUPS);
                steady(hall, tables, run.seconds(20));
                double[] millis = steady(hall, tables, run.seconds(40));
                double p99 = millis[millis.length * 99 / 100];
                run.target(
                        p99 < MOST_MILLIS,
                        "%s: p99 %.1f ms (under %d); median %.1f ms, slowest %.1f ms, of %,d presses",
                        platform,
                        p99,
                        MOST_MILLIS,
                        millis[millis.length / 2],
                        millis[millis.length - 1],
                        millis.length);
            }
        }
    }

    /** Each wait counts from when its press was due, so a stall also counts against the presses that it holds up. */
    private static double[] steady(Hall hall, List<Table> tables, Duration length) {
        List<CompletableFuture<Double>> waits = new ArrayList<>();
        long began = System.nanoTime();
        for (int i = 0; i < length.toSeconds() * PER_SECOND; i++) {
            long due = began + TimeUnit.SECONDS.toNanos(i) / PER_SECOND;
            if (i >= tables.size()) {
                hall.await(waits.get(i - tables.size()));
            }
            while (System.nanoTime() - due < 0) {
                LockSupport.parkNanos(due - System.nanoTime());
            }
            waits.add(tables.get(i % tables.size()).press().thenApply(shown -> (shown - due) / 1e6));
        }
        return waits.stream().mapToDouble(hall::await).sorted().toArray();
    }
}
