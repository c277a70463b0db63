package laststick.features.tournament;

import com.github.benmanes.caffeine.cache.Cache;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import laststick.runtime.store.Store;
import laststick.runtime.store.Tx;

/** The page that someone is reading on a shared bracket. Losing one only turns that page back early, so none is stored. */
final class TurnedPages {
    private static final Duration READ_FOR = Duration.ofSeconds(30);
    private static final int CACHED = 1_000;

    private record Turned(BracketPage page, Instant at) {}

    private final Cache<String, Turned> byView;

    TurnedPages(Store store) {
        byView = store.cache(CACHED);
    }

    void note(Tx tx, String view, BracketPage page) {
        byView.put(view, new Turned(page, tx.now()));
    }

    Optional<BracketPage> beingRead(Tx tx, String view) {
        return Optional.ofNullable(byView.getIfPresent(view))
                .filter(turned -> tx.now().isBefore(turned.at.plus(READ_FOR)))
                .map(Turned::page);
    }
}
