package laststick.store;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import laststick.time.Loop;
import org.jspecify.annotations.Nullable;

/**
 * One all-or-nothing piece of work. It may be rolled back and run again, so whatever it does outside the database and the
 * store's caches goes into {@link #afterCommit}.
 *
 * <p>Values are strings, numbers, flags, instants or null, and the SQL must suit both SQLite and PostgreSQL.
 */
public final class Tx {
    private final PreparedConnection connection;
    private final Loop loop;
    private final Instant now;
    private final List<Runnable> effects = new ArrayList<>();
    private boolean scrubs;

    Tx(PreparedConnection connection, Loop loop) {
        this.connection = connection;
        this.loop = loop;
        this.now = loop.instant();
    }

    /** The one moment at which everything in this piece of work happens. */
    public Instant now() {
        return now;
    }

    /** The day in UTC, counted from 1970, by which daily limits and puzzles go. */
    public long today() {
        return LocalDate.ofInstant(now, ZoneOffset.UTC).toEpochDay();
    }

    /** Returns the number of rows changed. */
    public int update(String sql, @Nullable Object... values) {
        loop.checkCurrent();
        return connection.update(sql, values);
    }

    public <T> List<T> list(String sql, Function<Row, T> reader, @Nullable Object... values) {
        loop.checkCurrent();
        return connection.query(sql, reader, values);
    }

    public <T> Optional<T> first(String sql, Function<Row, T> reader, @Nullable Object... values) {
        return list(sql, reader, values).stream().findFirst();
    }

    /** Runs a query whose one column is a number called {@code n}. */
    public int count(String sql, @Nullable Object... values) {
        return first(sql, row -> row.integer("n"), values).orElse(0);
    }

    /** Runs the effect on the store's thread once the work is durable, and never otherwise. It must not block. */
    public void afterCommit(Runnable effect) {
        loop.checkCurrent();
        effects.add(effect);
    }

    /** Has what this work deletes wiped from SQLite's write-ahead log as well, straight after the commit. */
    public void scrubAfterCommit() {
        scrubs = true;
    }

    boolean scrubs() {
        return scrubs;
    }

    List<Runnable> effects() {
        return effects;
    }
}
