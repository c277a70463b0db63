package laststick.platform;

import java.util.concurrent.CompletableFuture;

/** Where an adapter hands in what happened. */
public interface Inbox {
    /**
     * Takes an event from any thread, without blocking.
     *
     * @return completes once the event is committed, or its sender is told that it did not count; only then may it be
     *     confirmed to the platform. It fails if the core is closing, and the event should be delivered again.
     */
    CompletableFuture<Void> accept(Event event);
}
