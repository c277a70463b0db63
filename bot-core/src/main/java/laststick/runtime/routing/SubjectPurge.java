package laststick.runtime.routing;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.BiConsumer;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.store.IdBatch;
import laststick.runtime.store.Tx;

/**
 * Deletes one batch of old subjects, such as matches, together with their views.
 *
 * @param delete deletes the rows of all the given subjects at once, by way of {@link IdBatch}
 */
public record SubjectPurge(ViewService views, Duration keptFor, Finder finder, BiConsumer<Tx, List<String>> delete)
        implements Hooks.Purge {
    /** Finds the ids of subjects that have been out of use since before a time. */
    public interface Finder {
        List<String> before(Tx tx, Instant time, int most);
    }

    @Override
    public boolean run(Tx tx) {
        List<String> old = finder.before(tx, tx.now().minus(keptFor), IdBatch.SIZE);
        views.deleteAll(tx, old);
        delete.accept(tx, old);
        return old.size() == IdBatch.SIZE;
    }
}
