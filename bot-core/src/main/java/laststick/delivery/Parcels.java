package laststick.delivery;

import laststick.store.Tx;
import org.jspecify.annotations.Nullable;

/** Keeps the parcel of the transaction that is running, and hands it to the outbox once that has committed. */
final class Parcels {
    private final Outbox outbox;
    private @Nullable Tx running;
    private Parcel parcel = new Parcel();

    Parcels(Outbox outbox) {
        this.outbox = outbox;
    }

    Parcel of(Tx tx) {
        if (!tx.equals(running)) {
            Parcel fresh = new Parcel();
            tx.afterCommit(() -> outbox.accept(fresh));
            running = tx;
            parcel = fresh;
        }
        return parcel;
    }
}
