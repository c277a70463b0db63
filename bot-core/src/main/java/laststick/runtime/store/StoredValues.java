package laststick.runtime.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;
import laststick.base.Digests;
import org.jspecify.annotations.Nullable;

/**
 * Gives every value the form in which both databases take it, so that no text can make a statement fail. The same text
 * always gets the same form, and so finds what was stored under it.
 */
final class StoredValues {
    /** An entry of a PostgreSQL index holds about 2,700 bytes, and ours have up to three texts that others choose. */
    private static final int LONGEST_KEY_BYTES = 800;

    private static final int CHARACTERS_KEPT = 100;
    private static final int REPLACEMENT = 0xFFFD;

    private static final String SQLITE_KEYS = "SELECT m.tbl_name || '.' || i.name"
            + " FROM sqlite_master m, pragma_index_info(m.name) i WHERE m.type = 'index'";
    private static final String POSTGRES_KEYS = "SELECT relname || '.' || attname FROM pg_index"
            + " JOIN pg_class ON pg_class.oid = indrelid AND pg_table_is_visible(indrelid)"
            + " JOIN pg_attribute ON attrelid = indrelid AND attnum = ANY (indkey)";

    private final Connection connection;
    private final boolean onPostgres;
    private @Nullable Set<String> indexed;

    StoredValues(Connection connection, boolean onPostgres) {
        this.connection = connection;
        this.onPostgres = onPostgres;
    }

    /** A statement's values, each as a string, a long or null. */
    @Nullable
    Object[] of(String sql, @Nullable Object[] values) {
        @Nullable Object[] stored = new Object[values.length];
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            if (value instanceof Instant time) {
                stored[i] = time.toEpochMilli();
            } else if (value instanceof Boolean flag) {
                stored[i] = flag ? 1L : 0L;
            } else if (value instanceof Number number) {
                stored[i] = number.longValue();
            } else if (value != null) {
                String text = wellFormed((String) value);
                stored[i] = isLong(text) && Placeholders.columnsOf(sql, i).anyMatch(indexed()::contains)
                        ? shortened(text)
                        : text;
            }
        }
        return stored;
    }

    /** PostgreSQL refuses NUL, and half a surrogate pair has no form in UTF-8. */
    private static String wellFormed(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == 0 || Character.isSurrogate(text.charAt(i))) {
                int[] points = text.codePoints()
                        .map(point ->
                                point == 0 || Character.getType(point) == Character.SURROGATE ? REPLACEMENT : point)
                        .toArray();
                return new String(points, 0, points.length);
            }
        }
        return text;
    }

    private static boolean isLong(String text) {
        return text.length() > LONGEST_KEY_BYTES / 3 && text.getBytes(UTF_8).length > LONGEST_KEY_BYTES;
    }

    /** The digest keeps apart two texts that start alike. */
    private static String shortened(String text) {
        return text.substring(0, text.offsetByCodePoints(0, CHARACTERS_KEPT)) + "…"
                + HexFormat.of().formatHex(Digests.sha256(text));
    }

    /** Each indexed column as {@code table.column}. It is read when the first long text comes. */
    private Set<String> indexed() {
        if (indexed == null) {
            Set<String> columns = new HashSet<>();
            try (Statement statement = connection.createStatement();
                    ResultSet found = statement.executeQuery(onPostgres ? POSTGRES_KEYS : SQLITE_KEYS)) {
                while (found.next()) {
                    columns.add(found.getString(1));
                }
            } catch (SQLException e) {
                throw new StoreException(e);
            }
            indexed = columns;
        }
        return indexed;
    }
}
