package laststick.runtime.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import laststick.base.Backoffs;
import laststick.base.Loop;
import laststick.runtime.store.Store;
import laststick.runtime.store.StoreException;

/**
 * Finds one platform's views that are behind and asks for their cards again, a page at a time. That is how cards recover
 * from a restart, a failed write or a full queue, with no list in memory that could grow or be lost.
 */
final class ViewSweeper {
    private static final int PAGE = 100;

    /** Drawing a card can take a few queries, and every chat waits for the commit in which that is done. */
    private static final int IN_A_COMMIT = 5;

    private static final Duration BETWEEN_ROUNDS = Duration.ofSeconds(1);
    private static final Duration BETWEEN_PAGES = Duration.ofMillis(100);

    private final Store store;
    private final Loop loop;
    private final ViewRepository stored;
    private final ViewService views;
    private final PlatformSender sender;
    private final String platform;
    /** A view that cannot be drawn costs a rollback at each try, which empties everyone's caches. */
    private final Backoffs undrawable;

    /** @param loop the delivery loop */
    ViewSweeper(
            Store store, Loop loop, ViewRepository stored, ViewService views, PlatformSender sender, String platform) {
        this.store = store;
        this.loop = loop;
        this.stored = stored;
        this.views = views;
        this.sender = sender;
        this.platform = platform;
        undrawable = new Backoffs(loop);
    }

    void start() {
        loop.execute(() -> sweepAfter(""));
    }

    private void sweepAfter(String id) {
        if (sender.isBusy()) {
            loop.after(BETWEEN_PAGES, () -> sweepAfter(id));
            return;
        }
        store.read(
                tx -> stored.behind(tx, platform, id, PAGE),
                this::offer,
                () -> loop.after(BETWEEN_ROUNDS, () -> sweepAfter(id)));
    }

    private void offer(List<View> page) {
        boolean more = page.size() == PAGE;
        Instant next = loop.instant().plus(more ? BETWEEN_PAGES : BETWEEN_ROUNDS);
        resendInTurn(
                page.stream().filter(view -> undrawable.isOver(view.id())).toList(),
                () -> loop.at(next, () -> sweepAfter(more ? page.get(PAGE - 1).id() : "")));
    }

    private void resendInTurn(List<View> waiting, Runnable then) {
        if (waiting.isEmpty()) {
            then.run();
            return;
        }
        int now = Math.min(IN_A_COMMIT, waiting.size());
        var unused = CompletableFuture.allOf(
                        waiting.stream().limit(now).map(this::resend).toArray(CompletableFuture<?>[]::new))
                .thenRun(() -> resendInTurn(waiting.subList(now, waiting.size()), then));
    }

    private CompletableFuture<Void> resend(View found) {
        return store.submitAsking(asking -> {
                    stored.dropCached(asking, found.subject());
                    views.readTogether(asking, found.owner(), List.of(found.subject()));
                    return tx ->
                            stored.current(tx, found).filter(View::isBehind).ifPresent(view -> views.resend(tx, view));
                })
                .exceptionally(failure -> {
                    if (StoreException.kindOf(failure) == StoreException.Kind.BUG) {
                        undrawable.extend(found.id());
                    }
                    return null;
                });
    }
}
