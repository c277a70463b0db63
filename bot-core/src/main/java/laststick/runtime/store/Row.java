package laststick.runtime.store;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One row of a result, read by column name. Times are stored as epoch milliseconds, and flags as 0 or 1. */
public final class Row {
    private interface Cells {
        @Nullable
        String text(String column) throws SQLException;

        long number(String column) throws SQLException;
    }

    private record Current(ResultSet results, Map<String, Integer> columns) implements Cells {
        @Override
        public @Nullable String text(String column) throws SQLException {
            return results.getString(indexOf(column));
        }

        @Override
        public long number(String column) throws SQLException {
            return results.getLong(indexOf(column));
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

    private record Texts(Map<String, @Nullable String> byColumn) implements Cells {
        @Override
        public @Nullable String text(String column) throws SQLException {
            String name = column.toLowerCase(Locale.ROOT);
            if (!byColumn.containsKey(name)) {
                throw new SQLException("the result has no column " + column);
            }
            return byColumn.get(name);
        }

        @Override
        public long number(String column) throws SQLException {
            String text = text(column);
            try {
                return text == null ? 0 : new BigDecimal(text).longValue();
            } catch (NumberFormatException e) {
                throw new SQLException("the column " + column + " holds no number");
            }
        }
    }

    private final Cells cells;

    private Row(Cells cells) {
        this.cells = cells;
    }

    /** @param columns where this statement's columns have been found so far. SQLite's driver would search anew for each result. */
    static Row currentOf(ResultSet results, Map<String, Integer> columns) {
        return new Row(new Current(results, columns));
    }

    static Row of(Map<String, @Nullable String> byColumn) {
        return new Row(new Texts(byColumn));
    }

    public String text(String column) {
        return requireNonNull(textOrNull(column), column);
    }

    public @Nullable String textOrNull(String column) {
        try {
            return cells.text(column);
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    /** Zero if the column is null. */
    public long number(String column) {
        try {
            return cells.number(column);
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
}
