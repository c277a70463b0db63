package laststick.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A connection with its prepared statements, which are kept because preparing costs more than running. */
final class PreparedConnection implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(PreparedConnection.class);

    private final Connection connection;
    // Bounded by the number of statements in the source: no SQL is built from input.
    private final Map<String, PreparedStatement> prepared = new HashMap<>();
    private long writes;

    PreparedConnection(Connection connection) {
        this.connection = connection;
    }

    Connection jdbc() {
        return connection;
    }

    /** How many statements have run that may have changed something. */
    long writes() {
        return writes;
    }

    int update(String sql, @Nullable Object... values) {
        try {
            return bind(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    <T> List<T> query(String sql, Function<Row, T> reader, @Nullable Object... values) {
        try (ResultSet results = bind(sql, values).executeQuery()) {
            List<T> found = new ArrayList<>();
            Row row = new Row(results);
            while (results.next()) {
                found.add(reader.apply(row));
            }
            return found;
        } catch (SQLException e) {
            throw failed(sql, e);
        }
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
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            if (value == null) {
                statement.setNull(i + 1, Types.NULL);
            } else if (value instanceof Instant time) {
                statement.setLong(i + 1, time.toEpochMilli());
            } else if (value instanceof Boolean flag) {
                statement.setLong(i + 1, flag ? 1 : 0);
            } else if (value instanceof Number number) {
                statement.setLong(i + 1, number.longValue());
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
