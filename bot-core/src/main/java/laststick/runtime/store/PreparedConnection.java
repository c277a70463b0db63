package laststick.runtime.store;

import static java.util.stream.Collectors.joining;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.PGStatement;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConnection;

/**
 * A connection that runs statements in the order given, with their values bound. On SQLite each runs at once. On PostgreSQL
 * they wait until an answer is needed, and then travel together, which JDBC's own batches do only for one text and no query.
 */
final class PreparedConnection implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(PreparedConnection.class);

    /**
     * PostgreSQL's driver waits for the server after so many statements anyway. We accept one more round trip for each 255,
     * and stay below its 65,535 parameters too.
     */
    private static final int MOST_IN_A_TRIP = 255;

    /** A statement, and what it gave once it has run. */
    static final class Queued {
        private final String sql;
        private final @Nullable Object[] values;
        private List<Row> rows = List.of();
        private int changed;
        private boolean answered;

        private Queued(String sql, @Nullable Object[] values) {
            this.sql = sql;
            this.values = values;
        }

        boolean isAnswered() {
            return answered;
        }
    }

    private final Connection connection;
    private final boolean onPostgres;
    private final StoredValues stored;
    // Bounded by the number of statements in the source: no SQL is built from input.
    private final Map<String, PreparedStatement> prepared = new HashMap<>();
    private final List<Queued> queue = new ArrayList<>();
    private long writes;

    PreparedConnection(Connection connection) throws SQLException {
        this.connection = connection;
        this.onPostgres = connection.isWrapperFor(PGConnection.class);
        this.stored = new StoredValues(connection, onPostgres);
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

    Queued queue(String sql, @Nullable Object... values) {
        Queued statement = new Queued(sql, stored.of(sql, values));
        writes += sql.startsWith("SELECT") ? 0 : 1;
        queue.add(statement);
        if (!onPostgres) {
            flush();
        }
        return statement;
    }

    int update(String sql, @Nullable Object... values) {
        return answered(queue(sql, values)).changed;
    }

    /** Queues an update that fails unless it changes exactly one row. */
    void queueUpdateOfOne(String sql, @Nullable Object... values) {
        if (onPostgres) {
            // The server has to fail it, here by dividing by zero, since the commit may be on its way too.
            queue("WITH changed AS (" + sql + " RETURNING 1) SELECT 1 / (count(*) = 1)::int FROM changed", values);
        } else if (update(sql, values) != 1) {
            throw new StoreException(StoreException.Kind.BUG, StoreException.CHANGED_BY_ANOTHER);
        }
    }

    <T> Later<List<T>> ask(String sql, Function<Row, T> reader, @Nullable Object... values) {
        Queued statement = queue(sql, values);
        return new Later<>(() -> answered(statement).rows.stream().map(reader).toList());
    }

    <T> List<T> query(String sql, Function<Row, T> reader, @Nullable Object... values) {
        return ask(sql, reader, values).get();
    }

    private Queued answered(Queued statement) {
        if (!statement.answered) {
            flush();
        }
        if (!statement.answered) {
            throw new IllegalStateException("A statement's answer was wanted after its transaction had failed");
        }
        return statement;
    }

    boolean hasQueued() {
        return !queue.isEmpty();
    }

    /** Runs all that is queued, up to the first statement that fails. */
    void flush() {
        try {
            for (int from = 0; from < queue.size(); from += MOST_IN_A_TRIP) {
                send(queue.subList(from, Math.min(from + MOST_IN_A_TRIP, queue.size())));
            }
        } catch (SQLException e) {
            throw new StoreException(e);
        } finally {
            queue.clear();
        }
    }

    void rollBack() {
        queue.clear();
        update("ROLLBACK");
    }

    private void send(List<Queued> trip) throws SQLException {
        if (trip.size() == 1) {
            sendAlone(trip.get(0));
            return;
        }
        try (PreparedStatement script =
                connection.prepareStatement(trip.stream().map(each -> each.sql).collect(joining("\n;")))) {
            // Once the driver has prepared a query with text in its result, it waits for the server around it.
            script.unwrap(PGStatement.class).setPrepareThreshold(0);
            run(script, trip);
        }
    }

    /** Keeps the statement, because preparing costs more than running. */
    private void sendAlone(Queued alone) throws SQLException {
        PreparedStatement statement = prepared.get(alone.sql);
        if (statement == null) {
            statement = connection.prepareStatement(alone.sql);
            prepared.put(alone.sql, statement);
        }
        try {
            run(statement, List.of(alone));
        } catch (SQLException e) {
            // SQLite's driver finalises a statement that has failed, so it cannot be used again.
            prepared.remove(alone.sql);
            closeQuietly(statement);
            throw e;
        }
    }

    private static void run(PreparedStatement statement, List<Queued> trip) throws SQLException {
        int parameter = 0;
        for (Queued each : trip) {
            for (Object value : each.values) {
                if (value == null) {
                    statement.setNull(++parameter, Types.NULL);
                } else {
                    statement.setObject(++parameter, value);
                }
            }
        }
        for (int i = 0; i < trip.size(); i++) {
            Queued each = trip.get(i);
            if (i == 0 ? statement.execute() : statement.getMoreResults()) {
                try (ResultSet results = statement.getResultSet()) {
                    each.rows = Row.allOf(results);
                }
            } else {
                each.changed = statement.getUpdateCount();
            }
            each.answered = true;
        }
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
