package laststick.runtime.delivery;

import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** Keeps the {@link CardBatch} of the running transaction, and hands it to the {@link Outbox} after the commit. */
final class CurrentBatch {
    private final Outbox outbox;
    private @Nullable Tx running;
    private CardBatch batch = new CardBatch();

    CurrentBatch(Outbox outbox) {
        this.outbox = outbox;
    }

    CardBatch of(Tx tx) {
        if (!tx.equals(running)) {
            CardBatch fresh = new CardBatch();
            tx.afterCommit(() -> outbox.accept(fresh));
            running = tx;
            batch = fresh;
        }
        return batch;
    }
}
