package laststick.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Copies the rows of every table between two databases of the same version, in one transaction. */
record TableCopier(Connection from, Connection to) {
    private static final int ROWS_IN_A_BATCH = 1_000;

    long copyAll(String targetLocation) throws SQLException {
        to.setAutoCommit(false);
        long rows = 0;
        for (String table : Schema.tables(from)) {
            if (table.equals(Schema.HISTORY)) {
                continue;
            }
            if (hasRows(table)) {
                throw new StoreException(
                        "The database " + targetLocation + " already holds data, so copy into an empty one.");
            }
            rows += copy(table);
        }
        to.commit();
        return rows;
    }

    private boolean hasRows(String table) throws SQLException {
        try (Statement statement = to.createStatement();
                ResultSet first = statement.executeQuery("SELECT 1 FROM " + quoted(table) + " LIMIT 1")) {
            return first.next();
        }
    }

    private long copy(String table) throws SQLException {
        try (Statement select = from.createStatement();
                ResultSet source = select.executeQuery("SELECT * FROM " + quoted(table))) {
            List<String> columns = new ArrayList<>();
            for (int i = 1; i <= source.getMetaData().getColumnCount(); i++) {
                columns.add(quoted(source.getMetaData().getColumnName(i)));
            }
            String sql = "INSERT INTO %s (%s) VALUES (%s)"
                    .formatted(
                            quoted(table),
                            String.join(", ", columns),
                            String.join(", ", Collections.nCopies(columns.size(), "?")));
            try (PreparedStatement insert = to.prepareStatement(sql)) {
                long rows = 0;
                while (source.next()) {
                    for (int i = 1; i <= columns.size(); i++) {
                        insert.setObject(i, source.getObject(i));
                    }
                    insert.addBatch();
                    if (++rows % ROWS_IN_A_BATCH == 0) {
                        insert.executeBatch();
                    }
                }
                insert.executeBatch();
                return rows;
            }
        }
    }

    private static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
