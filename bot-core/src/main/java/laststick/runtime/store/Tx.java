package laststick.runtime.store;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import laststick.base.Loop;
import org.jspecify.annotations.Nullable;

/**
 * One all-or-nothing piece of work. It may be rolled back and run again, so whatever it does outside the database and the
 * store's caches goes into {@link #afterCommit}.
 *
 * <p>Each {@link #update} and {@link #list} waits for the database. Work that runs often should {@link #write} instead, and take
 * what it reads from a cache or a {@link ReadAhead}.
 *
 * <p>Values are strings, numbers, flags, instants or null, and the SQL must suit both SQLite and PostgreSQL.
 */
public final class Tx {
    private final ReadAhead begun;
    private final PreparedConnection connection;
    private final RememberedRows remembered;
    private final Loop loop;
    private final Instant now;
    private final Duration lead;
    private final List<Runnable> effects = new ArrayList<>();
    private boolean scrubs;

    Tx(ReadAhead begun, Loop loop) {
        this.begun = begun;
        this.connection = begun.connection();
        this.remembered = begun.remembered();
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
        return dayOf(calendar());
    }

    static long dayOf(Instant time) {
        return LocalDate.ofInstant(time, ZoneOffset.UTC).toEpochDay();
    }

    /** Returns the number of rows changed. */
    public int update(String sql, @Nullable Object... values) {
        loop.checkCurrent();
        remembered.forgetTablesOf(sql);
        return connection.update(sql, values);
    }

    /** An update that nobody waits for: it goes along with the commit, or before the next statement that needs an answer. */
    public void write(String sql, @Nullable Object... values) {
        loop.checkCurrent();
        connection.queue(sql, values);
    }

    /** The same, but this work fails unless exactly one row changes. */
    public void writeOne(String sql, @Nullable Object... values) {
        loop.checkCurrent();
        connection.queueUpdateOfOne(sql, values);
    }

    /** Tells that a {@link #write} has outdated each {@link Query} that was given this id, or found it. */
    public void changed(String id) {
        remembered.forgetMentionsOf(id);
    }

    public <T> List<T> list(Query<T> query, Object... values) {
        return remembered.get(query, values).orElseGet(() -> {
            List<T> rows = list(query.sql(), query.reader(), values);
            remembered.put(query, values, rows);
            return rows;
        });
    }

    public <T> Optional<T> first(Query<T> query, Object... values) {
        return list(query, values).stream().findFirst();
    }

    public <T> List<T> list(String sql, Function<Row, T> reader, @Nullable Object... values) {
        loop.checkCurrent();
        return connection.query(sql, reader, values);
    }

    public <T> Optional<T> first(String sql, Function<Row, T> reader, @Nullable Object... values) {
        return list(sql, reader, values).stream().findFirst();
    }

    /** Reads ahead in the middle of the work, for a loop that would otherwise wait for the database at each turn. */
    public void readTogether(Consumer<ReadAhead> reads) {
        loop.checkCurrent();
        long before = begun.queries();
        reads.accept(begun);
        if (begun.queries() > before) {
            connection.flush();
        }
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
