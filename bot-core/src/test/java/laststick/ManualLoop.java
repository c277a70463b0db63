package laststick;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.TreeSet;
import laststick.time.Loop;

/** A loop and a clock that move only when a test says so. */
public final class ManualLoop implements Loop {
    private record Waiting(Instant at, long order, Runnable task) {}

    private final Queue<Runnable> ready = new ArrayDeque<>();
    private final TreeSet<Waiting> waiting =
            new TreeSet<>(Comparator.comparing(Waiting::at).thenComparing(Waiting::order));
    private Instant now = Instant.parse("2027-03-01T10:00:00Z");
    private long scheduled;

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
        Waiting alarm = new Waiting(time, scheduled++, task);
        waiting.add(alarm);
        return () -> waiting.remove(alarm);
    }

    /** Runs all that is due now. */
    public void settle() {
        pass(Duration.ZERO);
    }

    /** Lets time pass, with every alarm ringing on time. */
    public void pass(Duration time) {
        Instant until = now.plus(time);
        while (step(until)) {
            // Each step may make more work due.
        }
        now = until;
    }

    /** Runs one task that is due now, and tells whether there was one. */
    public boolean step() {
        return step(now);
    }

    /** Sets the clock forward at once, so that alarms ring late. */
    public void jump(Duration time) {
        now = now.plus(time);
        settle();
    }

    /** Drops all work, as the death of the process would. */
    void clear() {
        ready.clear();
        waiting.clear();
    }

    private boolean step(Instant until) {
        if (!ready.isEmpty()) {
            ready.remove().run();
            return true;
        }
        if (waiting.isEmpty() || waiting.first().at().isAfter(until)) {
            return false;
        }
        Waiting next = waiting.pollFirst();
        now = Collections.max(List.of(now, next.at()));
        next.task().run();
        return true;
    }
}
