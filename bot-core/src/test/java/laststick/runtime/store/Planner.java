package laststick.runtime.store;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Asks a database how it would run a statement, and tells which of the steps take longer as the bot grows. */
abstract class Planner {
    /** A column whose value picks out one person's, match's or chat's rows. Any other, such as the platform, narrows nothing. */
    static final Pattern NARROW = Pattern.compile(
            "id|\\w+_id|subject|chat|person|opener|friend|winner|loser|username|code|secret|digest|pair|link|due"
                    + "|followed_by|undone_by|gain_season|party_season");

    /** Going through a chat's rows is bearable once in a statement, but not once for each of many rows. */
    private static final Set<String> WHOLE_CHAT = Set.of("group_id", "chat", "gain_season", "party_season");

    /**
     * One table's part in a plan.
     *
     * @param index empty if it uses none that is stored
     * @param equal the index's columns that are compared for equality
     * @param ranged those that have a bound
     * @param repeated whether it runs for each row of the steps before it
     * @param limited whether a {@code LIMIT} stops it early
     */
    record Step(String table, String index, Set<String> equal, Set<String> ranged, boolean repeated, boolean limited) {}

    private record Index(String table, boolean unique, List<String> columns) {}

    final Connection connection;
    private final Map<String, Index> indexes = new HashMap<>();

    Planner(Connection connection) throws SQLException {
        this.connection = connection;
        for (String table : Schema.tables(connection)) {
            try (ResultSet column =
                    connection.getMetaData().getIndexInfo(null, connection.getSchema(), table, false, true)) {
                while (column.next()) {
                    Index first = new Index(table, !column.getBoolean("NON_UNIQUE"), new ArrayList<>());
                    indexes.computeIfAbsent(column.getString("INDEX_NAME"), name -> first)
                            .columns
                            .add(column.getString("COLUMN_NAME"));
                }
            }
        }
    }

    /** Outer loops come first. */
    abstract List<Step> plan(String sql) throws SQLException;

    List<Step> scans(String sql) throws SQLException {
        List<Step> scans = new ArrayList<>();
        boolean manyRows = false;
        for (Step step : plan(sql)) {
            Index index = indexes.getOrDefault(step.index, new Index(step.table, false, List.of()));
            // An index helps only as far as its leading columns are given.
            List<String> given =
                    index.columns.stream().takeWhile(step.equal::contains).toList();
            List<String> rest = index.columns.subList(given.size(), index.columns.size());
            if (index.unique && rest.isEmpty()) {
                continue;
            }
            boolean inALoop = step.repeated && manyRows;
            boolean narrow = given.stream()
                    .anyMatch(column -> NARROW.matcher(column).matches() && !(inALoop && WHOLE_CHAT.contains(column)));
            boolean page = step.limited && !inALoop && !rest.isEmpty() && step.ranged.contains(rest.get(0));
            if (!narrow && !page) {
                scans.add(step);
            }
            manyRows = true;
        }
        return scans;
    }

    /** Deleting a row scans each table that refers to it by such a column, and no plan shows that. */
    List<String> unindexedForeignKeys() throws SQLException {
        List<String> unindexed = new ArrayList<>();
        DatabaseMetaData schema = connection.getMetaData();
        for (String table : Schema.tables(connection)) {
            List<List<String>> keys = new ArrayList<>();
            try (ResultSet column = schema.getImportedKeys(null, connection.getSchema(), table)) {
                while (column.next()) {
                    if (column.getInt("KEY_SEQ") == 1) {
                        keys.add(new ArrayList<>());
                    }
                    keys.get(keys.size() - 1).add(column.getString("FKCOLUMN_NAME"));
                }
            }
            keys.stream()
                    .filter(key -> indexes.values().stream()
                            .noneMatch(index -> index.table.equals(table)
                                    && index.columns.stream()
                                                    .takeWhile(key::contains)
                                                    .count()
                                            == key.size()))
                    .forEach(key -> unindexed.add(table + key));
        }
        return unindexed;
    }

    boolean isKey(String table, String column) {
        return indexes.containsValue(new Index(table, true, List.of(column)));
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
