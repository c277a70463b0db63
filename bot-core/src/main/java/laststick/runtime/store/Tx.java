package laststick.runtime.store;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import laststick.base.Loop;
import org.jspecify.annotations.Nullable;

/**
 * One all-or-nothing piece of work. It may be rolled back and run again, so whatever it does outside the database and the
 * store's caches goes into {@link #afterCommit}.
 *
 * <p>Each {@link #update} and {@link #list} waits for the database. Work that runs often should {@link #write} instead, and
 * read through a {@link Cached} query, or {@link #ask} for several things before it needs the first.
 *
 * <p>Values are strings, numbers, flags, instants or null, and the SQL must suit both SQLite and PostgreSQL.
 */
public final class Tx implements Queries {
    private final Store store;
    private final PreparedConnection connection;
    private final Loop loop;
    private final Instant now;
    private final Duration lead;
    private final List<Runnable> effects = new ArrayList<>();
    private boolean scrubs;

    Tx(Store store, PreparedConnection connection, Loop loop) {
        this.store = store;
        this.connection = connection;
        this.loop = loop;
        this.now = loop.instant();
        this.lead = loop.lead();
    }

    /** The one moment at which everything in this piece of work happens. It never goes back, so durations go by it. */
    public Instant now() {
        return now;
    }

    /** The same moment by the system's clock, for dates and times of day. It is earlier if that clock was set back. */
    public Instant calendar() {
        return now.minus(lead);
    }

    /** What {@link #now} will be when the {@link #calendar} shows this time. */
    public Instant whenCalendarShows(Instant time) {
        return time.plus(lead);
    }

    /** The day in UTC, counted from 1970, by which daily limits and puzzles go. */
    public long today() {
        return LocalDate.ofInstant(calendar(), ZoneOffset.UTC).toEpochDay();
    }

    /** Returns the number of rows changed. */
    public int update(String sql, @Nullable Object... values) {
        loop.checkCurrent();
        return connection.update(sql, values);
    }

    /** An update that nobody waits for: it goes along with the commit, or with the next statement that needs an answer. */
    public void write(String sql, @Nullable Object... values) {
        loop.checkCurrent();
        connection.queue(sql, values);
    }

    /** The same, but this work fails unless exactly one row changes. */
    public void writeOne(String sql, @Nullable Object... values) {
        loop.checkCurrent();
        connection.queueUpdateOfOne(sql, values);
    }

    /** A query that waits like a {@link #write}, until its answer or a later one is needed. It sees no later write. */
    @Override
    public <T> Later<List<T>> ask(String sql, Function<Row, T> reader, @Nullable Object... values) {
        loop.checkCurrent();
        return connection.ask(sql, reader, values);
    }

    public <T> Later<Optional<T>> askFirst(String sql, Function<Row, T> reader, @Nullable Object... values) {
        return ask(sql, reader, values).map(rows -> rows.stream().findFirst());
    }

    /** Asks a query whose one column is a number called {@code n}. No row counts as zero. */
    public Later<Integer> askCount(String sql, @Nullable Object... values) {
        return askFirst(sql, row -> row.integer("n"), values).map(found -> found.orElse(0));
    }

    public <T> List<T> list(String sql, Function<Row, T> reader, @Nullable Object... values) {
        return ask(sql, reader, values).get();
    }

    public <T> Optional<T> first(String sql, Function<Row, T> reader, @Nullable Object... values) {
        return askFirst(sql, reader, values).get();
    }

    public int count(String sql, @Nullable Object... values) {
        return askCount(sql, values).get();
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

    Store store() {
        return store;
    }

    boolean scrubs() {
        return scrubs;
    }

    List<Runnable> effects() {
        return effects;
    }
}
