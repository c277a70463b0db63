package laststick;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import laststick.base.Loop;
import laststick.rules.options.PartialOptions;
import laststick.runtime.store.Database;
import laststick.table.Page;
import laststick.table.PageSession;

/** The real core with seeded chance, on a clock that moves only when told to, so that it says the same in every run. */
public final class SeededCore implements Loop {
    private record Waiting(Instant at, Runnable task) {}

    private final Queue<Runnable> ready = new ArrayDeque<>();
    private final List<Waiting> waiting = new ArrayList<>();
    private final Core core;
    private Instant now = Instant.parse("2027-03-01T10:00:00Z");

    public SeededCore(Database database) {
        URI table = URI.create("https://table.example.org/");
        var config = new LastStick.Config(
                PartialOptions.NONE, true, false, waited -> {}, table, Outsiders.ADMITTED, Set.of());
        core = new Core(database, List.of(), config, this, this, new Random(1));
    }

    public PageSession connect(Page page) {
        return core.connect(page);
    }

    /** Runs all that falls due in this time. */
    public void pass(Duration time) {
        Instant until = now.plus(time);
        while (true) {
            while (!ready.isEmpty()) {
                ready.remove().run();
            }
            waiting.sort(Comparator.comparing(Waiting::at));
            if (waiting.isEmpty() || waiting.get(0).at.isAfter(until)) {
                now = until;
                return;
            }
            Waiting next = waiting.remove(0);
            now = next.at.isAfter(now) ? next.at : now;
            next.task.run();
        }
    }

    @Override
    public Instant instant() {
        return now;
    }

    @Override
    public void execute(Runnable task) {
        ready.add(task);
    }

    @Override
    public Alarm at(Instant time, Runnable task) {
        Waiting alarm = new Waiting(time, task);
        waiting.add(alarm);
        return () -> waiting.remove(alarm);
    }
}
