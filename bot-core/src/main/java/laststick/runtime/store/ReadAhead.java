package laststick.runtime.store;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The first part of a transaction, in which all the work that shares it asks for what it will need. Everything asked here
 * goes to PostgreSQL in one round trip, and is answered before any of that work runs. What an answer asks in turn shares a
 * second one. Like the work itself, this may be rolled back and run again.
 */
public final class ReadAhead {
    private final PreparedConnection connection;
    private final RememberedRows remembered = new RememberedRows();
    private final Instant now;
    private final List<Runnable> effects = new ArrayList<>();
    private long queries;

    ReadAhead(PreparedConnection connection, Instant now) {
        this.connection = connection;
        this.now = now;
    }

    /** The start of the transaction, which may be a little before its work's {@link Tx#now}. */
    public Instant now() {
        return now;
    }

    /** As {@link Tx#today}. */
    public long today() {
        return Tx.dayOf(now);
    }

    public <T> void list(String sql, Function<Row, T> reader, Consumer<List<T>> then, @Nullable Object... values) {
        queries++;
        connection.queueQuery(sql, reader, then, values);
    }

    /** Queues an update, and hands on the number of rows that it changed. */
    public void update(String sql, IntConsumer then, @Nullable Object... values) {
        connection.queueUpdate(sql, then, values);
    }

    /** Says that the work may ask this. SQLite has no round trip to save, so there nothing is read on a guess. */
    public <T> void expect(Query<T> query, Object... values) {
        if (connection.queues()) {
            list(query.sql(), query.reader(), rows -> remembered.put(query, values, rows), values);
        }
    }

    /** As {@link Tx#afterCommit}, and before the effects of any work. */
    public void afterCommit(Runnable effect) {
        effects.add(effect);
    }

    PreparedConnection connection() {
        return connection;
    }

    long queries() {
        return queries;
    }

    RememberedRows remembered() {
        return remembered;
    }

    List<Runnable> effects() {
        return effects;
    }
}
