package laststick;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import laststick.base.Loop;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** The work that nobody asks for: starting up, purging what is old, and counting for the metrics. */
final class BackgroundTasks {
    private static final Duration RETRY_AFTER = Duration.ofSeconds(1);
    private static final Duration BETWEEN_PURGES = Duration.ofMinutes(10);

    /** Leaves the store to players for most of the time while there is much to purge. */
    private static final Duration BETWEEN_BATCHES = Duration.ofMillis(200);

    private static final Duration BETWEEN_COUNTS = Duration.ofSeconds(2);

    /** Longer than a platform remembers a group's calls. */
    private static final Duration RECENTLY = Duration.ofMinutes(2);

    private final Services services;
    private final Loop loop;
    private volatile long viewsBehind;

    BackgroundTasks(Services services, Loop loop) {
        this.services = services;
        this.loop = loop;
    }

    /** No timer may fire before the features have caught up with the downtime, so they start with that commit. */
    void start() {
        run(RETRY_AFTER, this::start, tx -> {
            services.hooks().started(tx);
            boolean wasBusy = SeenEvents.anySince(tx, tx.now().minus(RECENTLY));
            tx.afterCommit(() -> {
                if (wasBusy) {
                    services.delivery().resumeAt(tx.now());
                }
                services.timers().start();
                services.delivery().start();
                loop.after(BETWEEN_PURGES.dividedBy(10), this::purge);
                countBehind();
            });
        });
    }

    long viewsBehind() {
        return viewsBehind;
    }

    private void purge() {
        purge(services.hooks().purges(), List.of());
    }

    /** Each purge has a transaction of its own, so a player waits for one batch at most. One that fails waits for next time. */
    private void purge(List<Hooks.Purge> round, List<Hooks.Purge> unfinished) {
        if (round.isEmpty() && unfinished.isEmpty()) {
            loop.after(BETWEEN_PURGES, this::purge);
        } else if (round.isEmpty()) {
            loop.after(BETWEEN_BATCHES, () -> purge(unfinished, List.of()));
        } else {
            List<Hooks.Purge> rest = round.subList(1, round.size());
            run(Duration.ZERO, () -> purge(rest, unfinished), tx -> {
                List<Hooks.Purge> again = new ArrayList<>(unfinished);
                if (round.get(0).run(tx)) {
                    again.add(round.get(0));
                }
                tx.afterCommit(() -> purge(rest, again));
            });
        }
    }

    private void countBehind() {
        Runnable again = () -> loop.after(BETWEEN_COUNTS, this::countBehind);
        services.store()
                .read(
                        services.delivery()::countBehind,
                        count -> {
                            viewsBehind = count;
                            again.run();
                        },
                        again);
    }

    private void run(Duration retryAfter, Runnable retry, Consumer<Tx> work) {
        services.store().submit(work, () -> loop.after(retryAfter, retry));
    }
}
