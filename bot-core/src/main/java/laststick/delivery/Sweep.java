package laststick.delivery;

import java.time.Duration;
import java.util.List;
import laststick.chat.Platform;
import laststick.store.Store;
import laststick.time.Loop;

/**
 * Finds the views that are behind and offers them to the outbox again, a page at a time. That is how cards recover from a
 * restart, a failed write or a full outbox, with no queue in memory that could grow or be lost.
 */
final class Sweep {
    private static final int PAGE = 100;
    private static final Duration BETWEEN_ROUNDS = Duration.ofSeconds(1);
    private static final Duration BETWEEN_PAGES = Duration.ofMillis(100);

    private final Store store;
    private final Loop loop;
    private final ViewTable table;
    private final Views views;
    private final Outbox outbox;
    private final Platform platform;
    private String cursor = "";

    Sweep(Store store, Loop loop, ViewTable table, Views views, Outbox outbox, Platform platform) {
        this.store = store;
        this.loop = loop;
        this.table = table;
        this.views = views;
        this.outbox = outbox;
        this.platform = platform;
    }

    void start() {
        loop.execute(this::run);
    }

    private void run() {
        if (outbox.isDraining()) {
            return;
        }
        if (!platform.ready() || outbox.isBusy(platform)) {
            loop.after(BETWEEN_PAGES, this::run);
            return;
        }
        store.submit(
                tx -> {
                    List<View> page = table.behind(tx, platform.name(), cursor, PAGE);
                    tx.afterCommit(() -> offer(page));
                },
                () -> loop.after(BETWEEN_ROUNDS, this::run));
    }

    private void offer(List<View> page) {
        for (View listed : page) {
            store.submit(
                    tx -> table.byId(tx, listed.id()).filter(View::isBehind).ifPresent(view -> views.resend(tx, view)),
                    () -> {});
        }
        boolean more = page.size() == PAGE;
        cursor = more ? page.get(PAGE - 1).id() : "";
        loop.after(more ? BETWEEN_PAGES : BETWEEN_ROUNDS, this::run);
    }
}
