package laststick.delivery;

import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import laststick.time.Loop;

/**
 * Paces one platform's calls to chats where nobody has just acted, such as the redraws after a restart.
 *
 * <p>A permit is held until a second after its call has ended. However calls bunch up on their way, no more than there are
 * permits can then arrive within one second.
 */
final class Broadcasts {
    private static final Duration WINDOW = Duration.ofSeconds(1);
    /** A call that hangs gives its permit back after this long, so that it delays only its own chat. */
    private static final Duration LONGEST_HOLD = Duration.ofSeconds(4);

    private final Loop loop;
    private final Set<Lane> awaited = new LinkedHashSet<>();
    private final Set<Lane> others = new LinkedHashSet<>();
    private int free;

    Broadcasts(int perSecond, Loop loop) {
        this.loop = loop;
        this.free = perSecond;
    }

    /**
     * Returns what to run when the call has ended, or nothing, in which case the lane is woken when there is a permit.
     *
     * @param prompted whether the card follows someone's act elsewhere, such as a rival's move, and so goes first
     */
    Optional<Runnable> permit(Lane lane, boolean prompted) {
        if (free == 0) {
            (prompted ? awaited : others).add(lane);
            return Optional.empty();
        }
        free--;
        AtomicBoolean held = new AtomicBoolean(true);
        Runnable release = () -> {
            if (held.getAndSet(false)) {
                free++;
                wake();
            }
        };
        loop.after(LONGEST_HOLD, release);
        return Optional.of(() -> loop.after(WINDOW, release));
    }

    int queued() {
        return awaited.size() + others.size();
    }

    private void wake() {
        while (free > 0 && queued() > 0) {
            Set<Lane> waiting = awaited.isEmpty() ? others : awaited;
            Lane lane = waiting.iterator().next();
            waiting.remove(lane);
            lane.pump();
        }
    }
}
