package laststick.testkit.benchmark;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** One of two bots that are compared. They take turns, so that a machine whose speed drifts treats them alike. */
final class Runner {
    private final Bot bot;
    private final Hall hall;
    /** Each turn goes on where the last stopped. Starting over would press only tables that are still cached. */
    private final Queue<Table> waiting;

    private final Duration warmUp;
    private final List<Pace> stretches = new ArrayList<>();

    Runner(Bot bot, Hall hall, List<Table> tables, Duration warmUp) {
        this.bot = bot;
        this.hall = hall;
        this.waiting = new ConcurrentLinkedQueue<>(tables);
        this.warmUp = warmUp;
    }

    static void takeTurns(Run run, Runner first, Runner second) throws InterruptedException {
        // They warm up in turns too: a bot left waiting for a minute drops its threads and connections.
        for (int i = 0; i < Pace.STRETCHES; i++) {
            first.warmUpForATurn();
            second.warmUpForATurn();
        }
        for (int i = 0; i < Pace.STRETCHES; i++) {
            first.runStretch(run);
            second.runStretch(run);
        }
    }

    Pace median() {
        return Pace.median(stretches);
    }

    String describe() {
        return Pace.describe(stretches);
    }

    private void warmUpForATurn() throws InterruptedException {
        try (Hall.Rush unused = hall.rush(waiting)) {
            Thread.sleep(warmUp.dividedBy(Pace.STRETCHES).toMillis());
        }
    }

    private void runStretch(Run run) throws InterruptedException {
        try (Hall.Rush unused = hall.rush(waiting)) {
            Thread.sleep(run.seconds(1).toMillis());
            stretches.add(Pace.over(run.stretch(), bot, hall));
        }
    }
}
