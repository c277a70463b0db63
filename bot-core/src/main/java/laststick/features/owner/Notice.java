package laststick.features.owner;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Cached;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.Timers;

/** What an owner has to say to every player, until it is cleared or lapses. */
public final class Notice {
    /** The id of its one row, and its timer's owner and subject. */
    private static final String ID = "notice";

    private static final Cached<String, Optional<Posted>> STORED = new Cached<>(
            1,
            (tx, id) -> tx.askFirst(
                    "SELECT words, lapses_at FROM notice WHERE id = ?",
                    row -> new Posted(row.text("words"), row.instant("lapses_at")),
                    id));

    record Posted(String words, Instant lapsesAt) {}

    private final Timers timers;
    private final List<Consumer<Tx>> listeners = new ArrayList<>();

    public Notice(Services services) {
        timers = services.timers();
        timers.register(ID, (tx, subject) -> lapse(tx));
        services.hooks().onStart(tx -> STORED.load(tx, ID));
    }

    /** The listener runs in the transaction that sets, clears or outlives the notice. */
    public void onChange(Consumer<Tx> listener) {
        listeners.add(listener);
    }

    /** A person's text on one line, which must never become markup. */
    public Optional<String> words(Tx tx) {
        return posted(tx).map(Posted::words);
    }

    /** For a card. It is empty while there is no notice. */
    public Text line(Tx tx) {
        return words(tx)
                .map(words -> Text.of(new Span.Plain("📣 "), new Span.Name(words)))
                .orElse(Text.EMPTY);
    }

    Optional<Posted> posted(Tx tx) {
        return STORED.get(tx, ID).filter(posted -> posted.lapsesAt.isAfter(tx.now()));
    }

    void set(Tx tx, String words, Duration lasts) {
        Instant lapsesAt = tx.now().plus(lasts);
        tx.write("""
                INSERT INTO notice (id, words, lapses_at) VALUES (?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET words = excluded.words, lapses_at = excluded.lapses_at
                """, ID, words, lapsesAt);
        timers.wakeBy(tx, ID, ID, lapsesAt);
        changed(tx, Optional.of(new Posted(words, lapsesAt)));
    }

    void clear(Tx tx) {
        tx.write("DELETE FROM notice WHERE id = ?", ID);
        timers.cancel(tx, ID, ID);
        changed(tx, Optional.empty());
    }

    private void lapse(Tx tx) {
        posted(tx).ifPresentOrElse(prolonged -> timers.wakeBy(tx, ID, ID, prolonged.lapsesAt), () -> clear(tx));
    }

    private void changed(Tx tx, Optional<Posted> now) {
        STORED.put(tx, ID, now);
        listeners.forEach(listener -> listener.accept(tx));
    }
}
