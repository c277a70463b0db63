package laststick.runtime.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import laststick.runtime.store.Pipeline.Result;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConnection;

/**
 * A connection with its prepared statements, which are kept because preparing costs more than running.
 *
 * <p>A statement can be queued instead of run. On PostgreSQL it then waits in a {@link Pipeline} until something needs an
 * answer, and on SQLite it runs at once. Either way statements run in the order given. Whatever changes rows
 * goes through the pipeline even if it is not queued, since that keeps a refused row out of the server's log.
 */
final class PreparedConnection implements AutoCloseable {
    static final String CHANGED_BY_ANOTHER = "a row was changed by someone else";

    private static final Logger log = LoggerFactory.getLogger(PreparedConnection.class);
    private static final Pattern MAY_CHANGE_ROWS = Pattern.compile("(?i)\\s*(?:INSERT|UPDATE|DELETE|WITH)\\b");

    private final Connection connection;
    // Bounded by the number of statements in the source: no SQL is built from input.
    private final Map<String, PreparedStatement> prepared = new HashMap<>();
    private final Map<String, Map<String, Integer>> columns = new HashMap<>();
    private final @Nullable Pipeline pipeline;
    private final StoredValues stored;
    private long writes;

    PreparedConnection(Connection connection) throws SQLException {
        this.connection = connection;
        this.pipeline = connection.isWrapperFor(PGConnection.class) ? new Pipeline(connection) : null;
        this.stored = new StoredValues(connection, pipeline != null);
        if (connection.isWrapperFor(SQLiteConnection.class)) {
            // We begin and commit ourselves. Otherwise the driver tries a BEGIN of its own after every write.
            connection.unwrap(SQLiteConnection.class).getConnectionConfig().setAutoCommit(false);
        }
    }

    Connection jdbc() {
        return connection;
    }

    /** How many statements have run or been queued that may have changed something. */
    long writes() {
        return writes;
    }

    int update(String sql, @Nullable Object... values) {
        if (pipeline != null && mayChangeRows(sql)) {
            int[] changed = {0};
            queueUpdate(sql, count -> changed[0] = count, values);
            flush();
            return changed[0];
        }
        flush();
        try {
            return bind(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    <T> List<T> query(String sql, Function<Row, T> reader, @Nullable Object... values) {
        if (pipeline != null && mayChangeRows(sql)) {
            List<T> found = new ArrayList<>();
            writes++;
            queueQuery(sql, reader, found::addAll, values);
            flush();
            return found;
        }
        flush();
        try (ResultSet results = bind(sql, values).executeQuery()) {
            return rows(sql, results, reader);
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    private static boolean mayChangeRows(String sql) {
        return MAY_CHANGE_ROWS.matcher(sql).lookingAt();
    }

    void queue(String sql, @Nullable Object... values) {
        if (pipeline == null) {
            update(sql, values);
        } else {
            writes++;
            Result result = mayChangeRows(sql) ? Result.NOTHING : Result.CONTROL;
            pipeline.add(sql, result, stored.of(sql, values), none -> {});
        }
    }

    void queueUpdate(String sql, IntConsumer then, @Nullable Object... values) {
        if (pipeline == null) {
            then.accept(update(sql, values));
        } else {
            writes++;
            pipeline.add(
                    sql,
                    Result.COUNT,
                    stored.of(sql, values),
                    count -> then.accept(count.get(0).integer("n")));
        }
    }

    /** Queues an update that fails unless it changes exactly one row. */
    void queueUpdateOfOne(String sql, @Nullable Object... values) {
        if (pipeline != null) {
            writes++;
            pipeline.add(sql, Result.ONE_CHANGE, stored.of(sql, values), none -> {});
        } else if (update(sql, values) != 1) {
            throw new StoreException(StoreException.Kind.BUG, CHANGED_BY_ANOTHER);
        }
    }

    <T> void queueQuery(String sql, Function<Row, T> reader, Consumer<List<T>> then, @Nullable Object... values) {
        if (pipeline == null) {
            then.accept(query(sql, reader, values));
        } else {
            pipeline.add(sql, Result.ROWS, stored.of(sql, values), rows -> {
                List<T> found = new ArrayList<>();
                rows.forEach(row -> found.add(reader.apply(row)));
                then.accept(found);
            });
        }
    }

    /** Whether what is queued really waits. */
    boolean queues() {
        return pipeline != null;
    }

    boolean hasQueued() {
        return pipeline != null && !pipeline.isEmpty();
    }

    /** Runs all that is queued, and all that its answers queue. */
    void flush() {
        try {
            while (pipeline != null && !pipeline.isEmpty()) {
                pipeline.send();
            }
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    void rollBack() {
        if (pipeline != null) {
            pipeline.clear();
        }
        update("ROLLBACK");
    }

    private <T> List<T> rows(String sql, ResultSet results, Function<Row, T> reader) throws SQLException {
        List<T> found = new ArrayList<>();
        Row row = Row.currentOf(results, columns.computeIfAbsent(sql, unused -> new HashMap<>()));
        while (results.next()) {
            found.add(reader.apply(row));
        }
        return found;
    }

    /** SQLite's driver finalises a statement that has failed, so it cannot be used again. */
    private StoreException failed(String sql, SQLException cause) {
        PreparedStatement statement = prepared.remove(sql);
        try {
            if (statement != null) {
                statement.close();
            }
        } catch (SQLException e) {
            cause.addSuppressed(e);
        }
        return new StoreException(cause);
    }

    private PreparedStatement bind(String sql, @Nullable Object[] values) throws SQLException {
        writes += sql.startsWith("SELECT") ? 0 : 1;
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        @Nullable Object[] forms = stored.of(sql, values);
        for (int i = 0; i < forms.length; i++) {
            Object value = forms[i];
            if (value == null) {
                statement.setNull(i + 1, Types.NULL);
            } else if (value instanceof Long number) {
                statement.setLong(i + 1, number);
            } else {
                statement.setString(i + 1, (String) value);
            }
        }
        return statement;
    }

    @Override
    public void close() {
        closeQuietly(connection);
    }

    /** For letting go of something that may be broken already. */
    static void closeQuietly(AutoCloseable resource) {
        try {
            resource.close();
        } catch (Exception e) {
            log.debug("A connection did not close cleanly", e);
        }
    }
}
