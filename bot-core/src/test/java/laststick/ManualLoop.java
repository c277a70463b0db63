package laststick;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.TreeSet;
import laststick.base.Loop;

/** A clock that moves only when a test says so, with two loops on it: itself and {@link #second}. */
public final class ManualLoop implements Loop {
    private record Waiting(Instant at, long order, Side side, Runnable task) {}

    private record Ready(long order, Runnable task) {}

    private final Side first = new Side();
    private final Side second = new Side();
    private Side running;
    private Random race;
    private final TreeSet<Waiting> waiting =
            new TreeSet<>(Comparator.comparing(Waiting::at).thenComparing(Waiting::order));
    private Instant now = Instant.parse("2027-03-01T10:00:00Z");
    private Duration lead = Duration.ZERO;
    private long scheduled;

    @Override
    public Instant instant() {
        return now;
    }

    @Override
    public Duration lead() {
        return lead;
    }

    @Override
    public void execute(Runnable task) {
        first.execute(task);
    }

    @Override
    public Alarm at(Instant time, Runnable task) {
        return first.at(time, task);
    }

    @Override
    public void checkCurrent() {
        first.checkCurrent();
    }

    public Loop second() {
        return second;
    }

    /** From now on either loop may get ahead of the other, as threads do. Until then, tasks run in the order given. */
    public void letLoopsRace(Random random) {
        race = random;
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

    /** Lets time pass with the process frozen, so that alarms ring late. To the bot this is an outage. */
    public void jump(Duration time) {
        advance(time);
        settle();
    }

    /** Sets the system's clock forward, or with a negative time back. No time passes. */
    public void setBy(Duration change) {
        lead = lead.minus(change);
    }

    /** What the system's clock shows. */
    public Instant calendar() {
        return now.minus(lead);
    }

    void advance(Duration time) {
        now = now.plus(time);
    }

    /** A new process starts from the system's clock. */
    void reboot() {
        now = calendar();
        lead = Duration.ZERO;
    }

    /** Drops all work, as the death of the process would. */
    void clear() {
        first.ready.clear();
        second.ready.clear();
        waiting.clear();
    }

    /** Runs one task that is due by then, and tells whether there was one. */
    public boolean step(Instant until) {
        if (!first.ready.isEmpty() || !second.ready.isEmpty()) {
            Side side = nextSide();
            side.run(side.ready.remove().task());
            return true;
        }
        if (waiting.isEmpty() || waiting.first().at().isAfter(until)) {
            return false;
        }
        Waiting next = waiting.pollFirst();
        now = Collections.max(List.of(now, next.at()));
        next.side().run(next.task());
        return true;
    }

    private Side nextSide() {
        if (first.ready.isEmpty() || second.ready.isEmpty()) {
            return first.ready.isEmpty() ? second : first;
        }
        boolean inOrder = first.ready.element().order() < second.ready.element().order();
        return (race == null ? inOrder : race.nextBoolean()) ? first : second;
    }

    private final class Side implements Loop {
        private final Queue<Ready> ready = new ArrayDeque<>();

        @Override
        public Instant instant() {
            return now;
        }

        @Override
        public Duration lead() {
            return lead;
        }

        @Override
        public void execute(Runnable task) {
            ready.add(new Ready(scheduled++, task));
        }

        @Override
        public Alarm at(Instant time, Runnable task) {
            Waiting alarm = new Waiting(time, scheduled++, this, task);
            waiting.add(alarm);
            return () -> waiting.remove(alarm);
        }

        @Override
        public void checkCurrent() {
            if (!equals(running)) {
                throw new IllegalStateException("This belongs to another loop");
            }
        }

        void run(Runnable task) {
            running = this;
            try {
                task.run();
            } finally {
                running = null;
            }
        }
    }
}
