package laststick.testkit.benchmark;

import java.util.ArrayList;
import java.util.List;

/** One side of a comparison. The two take turns, so that a machine whose speed drifts treats them alike. */
final class Runner {
    private static final int TURNS = 5;

    private final String name;
    private final Bot bot;
    private final Hall hall;
    private final List<Actors> groups;
    private final Runnable beforeTurn;
    private final List<Pace> stretches = new ArrayList<>();

    Runner(String name, Bot bot, Hall hall, List<Actors> groups, Runnable beforeTurn) {
        this.name = name;
        this.bot = bot;
        this.hall = hall;
        this.groups = groups;
        this.beforeTurn = beforeTurn;
    }

    /** The share is the median of those of each pair of turns. */
    static void compare(Run run, Runner measured, Runner yardstick, double leastShare) throws InterruptedException {
        // They warm up in turns too: a bot left waiting for a minute drops its threads and connections.
        for (int i = 0; i < TURNS; i++) {
            yardstick.warmUpForATurn(run);
            measured.warmUpForATurn(run);
        }
        List<Double> shares = new ArrayList<>();
        for (int i = 0; i < TURNS; i++) {
            double whole = yardstick.runStretch(run).perSecond();
            shares.add(measured.runStretch(run).perSecond() / whole);
        }
        yardstick.report(run);
        measured.report(run);
        Spread share = Spread.of(shares);
        run.target(
                share.median() >= leastShare,
                "%s: a share of %s (at least %.1f)",
                measured.hall.platform,
                share.format("%.2f"),
                leastShare);
    }

    private void warmUpForATurn(Run run) throws InterruptedException {
        beforeTurn.run();
        try (Hall.Rush unused = hall.rush(groups)) {
            Thread.sleep(run.warmUp().dividedBy(TURNS).toMillis());
        }
    }

    private Pace runStretch(Run run) throws InterruptedException {
        beforeTurn.run();
        try (Hall.Rush unused = hall.rush(groups)) {
            Thread.sleep(run.seconds(1).toMillis());
            Pace pace = Pace.over(run.seconds(3), bot, hall);
            stretches.add(pace);
            return pace;
        }
    }

    private void report(Run run) {
        run.note(
                "%s, %s: %s acts a second, each with %.0f us of processor and %.2f calls",
                hall.platform,
                name,
                Spread.of(stretches, Pace::perSecond).format("%,.0f"),
                Spread.of(stretches, Pace::processorMicros).median(),
                Spread.of(stretches, Pace::calls).median());
    }
}
