package laststick.table;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import laststick.base.Loop;
import laststick.runtime.store.Store;
import laststick.runtime.store.Tx;

/**
 * The pages whose list of matches is out of date. They are refreshed a few at a time, in a transaction of their own, so
 * that no move waits for it and a burst of changes costs one refresh. It belongs to the store's thread.
 */
final class StalePages {
    private static final int MOST_AT_ONCE = 8;

    private final Store store;
    private final Loop loop;
    private final BiConsumer<Tx, Viewer> refresh;
    private final Set<Viewer> stale = new LinkedHashSet<>();
    private boolean underWay;

    StalePages(Store store, Loop loop, BiConsumer<Tx, Viewer> refresh) {
        this.store = store;
        this.loop = loop;
        this.refresh = refresh;
    }

    void add(Viewer viewer) {
        stale.add(viewer);
        if (!underWay) {
            refreshSome();
        }
    }

    void remove(Viewer viewer) {
        stale.remove(viewer);
    }

    private void refreshSome() {
        List<Viewer> some = stale.stream().limit(MOST_AT_ONCE).toList();
        some.forEach(stale::remove);
        underWay = !some.isEmpty();
        if (underWay) {
            store.submit(
                    tx -> {
                        some.forEach(viewer -> refresh.accept(tx, viewer));
                        tx.afterCommit(this::refreshSome);
                    },
                    () -> loop.execute(() -> {
                        // A page that reconnects is sent everything again.
                        some.forEach(viewer -> viewer.session.reject(PageRejection.OUTAGE));
                        refreshSome();
                    }));
        }
    }
}
