package laststick.base;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A loop whose time can be stored: it follows the calendar forwards, but never backwards.
 *
 * <p>When the system's clock is set back, this time runs on, and is {@link #lead ahead} of the calendar until downtime or
 * a jump forward makes up the difference. A jump forward looks like a process that was frozen, and so counts as an outage.
 */
public final class SteadyLoop implements Loop {
    /** Two clocks are never read at the same moment, so a lead below this is none. */
    private static final long LEAST_LEAD_MILLIS = 1000;

    private final Loop loop;
    private final AtomicLong addedMillis;

    public SteadyLoop(Loop loop) {
        this(loop, new AtomicLong());
    }

    private SteadyLoop(Loop loop, AtomicLong addedMillis) {
        this.loop = loop;
        this.addedMillis = addedMillis;
    }

    /** Another loop that keeps the same time as this one. */
    public Loop beside(Loop other) {
        return new SteadyLoop(other, addedMillis);
    }

    /** Moves on to this time, unless it has passed. */
    public void advanceTo(Instant time) {
        long needed = time.toEpochMilli() - loop.millis();
        if (needed > addedMillis.get()) {
            addedMillis.accumulateAndGet(needed, Math::max);
        }
    }

    @Override
    public Instant instant() {
        advanceTo(loop.instant().minus(loop.lead()));
        return loop.instant().plusMillis(addedMillis.get());
    }

    @Override
    public Duration lead() {
        long lead = loop.lead().toMillis() + addedMillis.get();
        return lead < LEAST_LEAD_MILLIS ? Duration.ZERO : Duration.ofMillis(lead);
    }

    @Override
    public void execute(Runnable task) {
        loop.execute(task);
    }

    @Override
    public Alarm at(Instant time, Runnable task) {
        return loop.at(time.minusMillis(addedMillis.get()), task);
    }

    @Override
    public void checkCurrent() {
        loop.checkCurrent();
    }
}
