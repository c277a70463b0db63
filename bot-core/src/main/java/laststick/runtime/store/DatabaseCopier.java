package laststick.runtime.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Copies the rows of every table between two databases of the same version, in one transaction. */
record DatabaseCopier(Connection from, PreparedConnection to) {
    private static final int ROWS_IN_A_BATCH = 1_000;

    long copyAll(String targetLocation) throws SQLException {
        to.update("BEGIN");
        long rows = 0;
        for (String table : Schema.tables(from)) {
            if (table.equals(Schema.HISTORY)) {
                continue;
            }
            if (!to.query("SELECT 1 FROM " + quoted(table) + " LIMIT 1", row -> true)
                    .isEmpty()) {
                throw new StoreException(
                        "The database " + targetLocation + " already holds data, so copy into an empty one.");
            }
            rows += copy(table);
        }
        to.update("COMMIT");
        return rows;
    }

    private long copy(String table) throws SQLException {
        try (Statement select = from.createStatement();
                ResultSet source = select.executeQuery("SELECT * FROM " + quoted(table))) {
            List<String> columns = new ArrayList<>();
            for (int i = 1; i <= source.getMetaData().getColumnCount(); i++) {
                columns.add(quoted(source.getMetaData().getColumnName(i)));
            }
            String insert = "INSERT INTO %s (%s) VALUES (%s)"
                    .formatted(
                            quoted(table),
                            String.join(", ", columns),
                            String.join(", ", Collections.nCopies(columns.size(), "?")));
            long rows = 0;
            while (source.next()) {
                Object[] values = new Object[columns.size()];
                for (int i = 0; i < values.length; i++) {
                    values[i] = source.getObject(i + 1);
                }
                to.queue(insert, values);
                if (++rows % ROWS_IN_A_BATCH == 0) {
                    to.flush();
                }
            }
            return rows;
        }
    }

    private static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
