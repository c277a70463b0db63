package laststick.runtime.store;

import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One row of a result, read by column name. Times are stored as epoch milliseconds, and flags as 0 or 1. */
public final class Row {
    // A copy, since an answer may be read long after its result set has closed.
    private final Map<String, @Nullable Object> cells = new HashMap<>();

    private Row() {}

    static List<Row> allOf(ResultSet results) throws SQLException {
        List<Row> rows = new ArrayList<>();
        while (results.next()) {
            ResultSetMetaData columns = results.getMetaData();
            Row row = new Row();
            for (int i = 1; i <= columns.getColumnCount(); i++) {
                row.cells.put(columns.getColumnLabel(i), results.getObject(i));
            }
            rows.add(row);
        }
        return rows;
    }

    public String text(String column) {
        return requireNonNull(textOrNull(column), column);
    }

    public @Nullable String textOrNull(String column) {
        Object cell = cell(column);
        return cell == null ? null : cell.toString();
    }

    /** Zero if the column is null. */
    public long number(String column) {
        Object cell = cell(column);
        return cell == null ? 0 : ((Number) cell).longValue();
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

    private @Nullable Object cell(String column) {
        if (!cells.containsKey(column)) {
            throw new IllegalArgumentException("The result has no column " + column);
        }
        return cells.get(column);
    }
}
