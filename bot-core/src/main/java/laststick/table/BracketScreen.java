package laststick.table;

import com.github.benmanes.caffeine.cache.Cache;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import laststick.base.Loop;
import laststick.features.game.TablePresence;
import laststick.features.tournament.BracketsAtTable;
import laststick.features.tournament.Draw;
import laststick.platform.PersonId;
import laststick.runtime.routing.Hooks;
import laststick.runtime.store.Store;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * A tournament's bracket, live. However many pages show one, it is read once after a burst of changes, in a transaction of
 * its own so that no move waits, and they are all sent just the pairs that changed. It belongs to the store's thread.
 */
public final class BracketScreen {
    /** The page's {@code bracket/tree.js} explains each field of these two. */
    record Bracket(
            String place,
            String title,
            boolean over,
            List<String> rounds,
            List<@Nullable String> names,
            List<Draw.Pair> pairs,
            @Nullable Integer own)
            implements Page.Message {}

    record Pairs(List<Draw.Pair> pairs) implements Page.Message {}

    private static final Duration BETWEEN_UPDATES = Duration.ofMillis(500);
    private static final int CACHED = 200;
    private static final String PREFIX = BracketsAtTable.placeOf("");

    private final BracketsAtTable brackets;
    private final Viewers viewers;
    private final Store store;
    private final Loop loop;
    /** By tournament, until it changes. */
    private final Cache<String, Draw> current;
    /** As of the last update. No page shows an earlier one, and a pair never goes back, so the same changes suit them all. */
    private final Cache<String, Draw> sent;

    private final Set<String> stale = new LinkedHashSet<>();
    private boolean underWay;

    private BracketScreen(TableModule tables, BracketsAtTable brackets) {
        this.brackets = brackets;
        this.viewers = tables.viewers();
        this.store = tables.store();
        this.loop = tables.loop();
        this.current = store.cache(CACHED);
        this.sent = store.cache(CACHED);
    }

    public static void register(TableModule tables, BracketsAtTable brackets, TablePresence presence, Hooks hooks) {
        BracketScreen screen = new BracketScreen(tables, brackets);
        tables.routes().screen(BracketsAtTable.SCREEN, screen::draw);
        tables.routes().openToOnlookers(BracketsAtTable.SCREEN, screen::welcome);
        tables.home().listAlso(screen::entries);
        tables.viewers().refreshAlso(screen::allChanged);
        presence.onBracketChange(screen::changed);
        // A finished tournament does not say when it loses a name.
        hooks.onForget(Hooks.ForgetStep.ERASE, (tx, person) -> screen.allChanged(tx));
        hooks.onHide(screen::allChanged);
    }

    private Optional<Draw> find(Tx tx, String id) {
        return brackets.isDrawn(tx, id)
                ? Optional.of(current.get(id, unused -> brackets.read(tx, id)))
                : Optional.empty();
    }

    private Optional<Page.Message> draw(Tx tx, Viewer viewer, String id) {
        return find(tx, id).map(draw -> whole(id, draw, viewer));
    }

    private static Bracket whole(String id, Draw draw, Viewer viewer) {
        return new Bracket(
                BracketsAtTable.placeOf(id),
                draw.title(viewer.words),
                draw.isOver(),
                draw.rounds(viewer.words),
                draw.names(),
                draw.pairs(),
                draw.places().get(viewer.person()));
    }

    private Optional<PageRoutes.Welcome> welcome(Tx tx, PersonId person, String id) {
        return find(tx, id)
                .map(draw -> new PageRoutes.Welcome(
                        "entrance.bracket",
                        draw.places().containsKey(person),
                        viewer -> entry(viewer.words, id, draw.title(viewer.words))));
    }

    private List<PageMessages.Entry> entries(Tx tx, Viewer viewer) {
        return brackets.runningOf(tx, viewer.person(), viewer.words).stream()
                .map(running -> entry(viewer.words, running.id(), running.title()))
                .toList();
    }

    private static PageMessages.Entry entry(Words words, String id, String title) {
        return new PageMessages.Entry(
                BracketsAtTable.placeOf(id), 0, "🏟 " + title, "", words.plain("table.bracket.open"), "watching", null);
    }

    private void allChanged(Tx tx) {
        current.invalidateAll();
        sent.invalidateAll();
        viewers.places().stream()
                .filter(place -> place.startsWith(PREFIX))
                .forEach(place -> changed(tx, place.substring(PREFIX.length())));
    }

    private void changed(Tx tx, String id) {
        current.invalidate(id);
        if (viewers.isEmpty()) {
            sent.invalidate(id);
            return;
        }
        tx.afterCommit(() -> {
            stale.add(id);
            if (!underWay) {
                updateStale();
            }
        });
    }

    private void updateStale() {
        underWay = !stale.isEmpty();
        if (underWay) {
            // One transaction each, so that moves can pass between them.
            for (String id : List.copyOf(stale)) {
                stale.remove(id);
                store.submit(tx -> update(tx, id), () -> loop.execute(() -> retry(id)));
            }
            loop.after(BETWEEN_UPDATES, this::updateStale);
        }
    }

    private void retry(String id) {
        stale.add(id);
        if (!underWay) {
            underWay = true;
            loop.after(BETWEEN_UPDATES, this::updateStale);
        }
    }

    private void update(Tx tx, String id) {
        Draw draw = find(tx, id).orElse(null);
        if (draw == null) {
            return;
        }
        String place = BracketsAtTable.placeOf(id);
        Draw before = sent.asMap().put(id, draw);
        if (before == null || !draw.differsOnlyInPairsFrom(before)) {
            viewers.sendAt(tx, place, viewer -> whole(id, draw, viewer));
            // It may have begun or ended, and an entrant's Home lists it in between.
            draw.places().keySet().forEach(entrant -> viewers.listChanged(tx, entrant));
            return;
        }
        Pairs changed = new Pairs(draw.pairsChangedSince(before));
        if (!changed.pairs().isEmpty()) {
            viewers.sendAt(tx, place, viewer -> changed);
        }
    }
}
