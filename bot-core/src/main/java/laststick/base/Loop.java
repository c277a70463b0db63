package laststick.base;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** A clock that never goes back, and one line of work whose tasks never overlap. State that only its tasks touch needs no lock. */
public interface Loop extends InstantSource {
    /** How far {@link #instant} is ahead of the system's clock, which can be set either way. */
    default Duration lead() {
        return Duration.ZERO;
    }

    /** Runs the task after those already waiting. Any thread may call it. */
    void execute(Runnable task);

    /** Runs the task when {@link #instant} has reached the time. Any thread may call it. */
    Alarm at(Instant time, Runnable task);

    default Alarm after(Duration delay, Runnable task) {
        return at(instant().plus(delay), task);
    }

    /** Throws unless the caller is one of this loop's tasks. */
    default void checkCurrent() {}

    /** A task that is waiting for its time. */
    interface Alarm {
        void cancel();
    }
}
