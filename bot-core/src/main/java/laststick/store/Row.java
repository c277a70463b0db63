package laststick.store;

import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One row of a result, read by column name. Times are stored as epoch milliseconds, and flags as 0 or 1. */
public final class Row {
    private final ResultSet results;
    private final Map<String, Integer> columns;

    /** @param columns where this statement's columns have been found so far. SQLite's driver would search anew for each result. */
    Row(ResultSet results, Map<String, Integer> columns) {
        this.results = results;
        this.columns = columns;
    }

    public String text(String column) {
        return requireNonNull(textOrNull(column), column);
    }

    public @Nullable String textOrNull(String column) {
        try {
            return results.getString(indexOf(column));
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    /** Zero if the column is null. */
    public long number(String column) {
        try {
            return results.getLong(indexOf(column));
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    public int integer(String column) {
        return Math.toIntExact(number(column));
    }

    public boolean flag(String column) {
        return number(column) != 0;
    }

    public Instant instant(String column) {
        return Instant.ofEpochMilli(number(column));
    }

    private int indexOf(String column) throws SQLException {
        Integer index = columns.get(column);
        if (index == null) {
            index = results.findColumn(column);
            columns.put(column, index);
        }
        return index;
    }
}
