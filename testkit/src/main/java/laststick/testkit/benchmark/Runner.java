package laststick.testkit.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A bot that is timed. Those that are compared take turns, so that a machine whose speed drifts treats them alike. */
final class Runner {
    private final Bot bot;
    private final Hall hall;
    /** Each turn goes on where the last stopped. Starting over would press only tables that are still cached. */
    private final Queue<Table> waiting;

    private final List<Pace> stretches = new ArrayList<>();

    Runner(Bot bot, Hall hall, List<Table> tables) {
        this.bot = bot;
        this.hall = hall;
        this.waiting = new ConcurrentLinkedQueue<>(tables);
    }

    static void takeTurns(Run run, Runner... runners) throws InterruptedException {
        // They warm up in turns too: a bot left waiting for a minute drops its threads and connections.
        for (int i = 0; i < Pace.STRETCHES; i++) {
            for (Runner runner : runners) {
                runner.warmUpForATurn(run);
            }
        }
        for (int i = 0; i < Pace.STRETCHES; i++) {
            for (Runner runner : runners) {
                runner.runStretch(run);
            }
        }
    }

    Pace median() {
        return Pace.median(stretches);
    }

    String describe() {
        return Pace.describe(stretches);
    }

    private void warmUpForATurn(Run run) throws InterruptedException {
        try (Hall.Rush unused = hall.rush(waiting)) {
            Thread.sleep(run.warmUp().dividedBy(Pace.STRETCHES).toMillis());
        }
    }

    private void runStretch(Run run) throws InterruptedException {
        try (Hall.Rush unused = hall.rush(waiting)) {
            Thread.sleep(run.seconds(1).toMillis());
            stretches.add(Pace.over(run.stretch(), bot, hall));
        }
    }
}
