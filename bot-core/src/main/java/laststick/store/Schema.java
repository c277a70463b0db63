package laststick.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/** Tells whose a database is and how old, and brings it up to date. */
final class Schema {
    /** Flyway's history. A name of our own tells our databases from those of other programs that use Flyway. */
    static final String HISTORY = "last_stick_migrations";

    private Schema() {}

    /**
     * Whether the database has every migration. This only reads.
     *
     * @throws StoreException if it is another program's, or a newer version's
     */
    static boolean isCurrent(Connection connection, String location) throws SQLException {
        List<String> tables = tables(connection);
        if (tables.isEmpty()) {
            return false;
        }
        if (!tables.contains(HISTORY)) {
            throw new StoreException("The database " + location
                    + " holds another program's tables, so give Last Stick an empty one in LAST_STICK_DATABASE.");
        }
        try (Statement statement = connection.createStatement();
                ResultSet newest = statement.executeQuery(
                        "SELECT MAX(CAST(version AS INTEGER)) FROM " + HISTORY + " WHERE success")) {
            int version = newest.next() ? newest.getInt(1) : 0;
            if (version > Migration.latestVersion()) {
                throw new StoreException("The database " + location
                        + " was written by a newer version of Last Stick, so upgrade, or restore an older backup.");
            }
            return version == Migration.latestVersion();
        }
    }

    static void migrate(DataSource source, String location) {
        try {
            Flyway.configure()
                    .dataSource(source)
                    .locations("classpath:" + Migration.FOLDER)
                    .table(HISTORY)
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            String reason =
                    String.valueOf(e.getCause() instanceof SQLException cause ? cause.getMessage() : e.getMessage());
            throw new StoreException("The database " + location + " could not be brought up to date: "
                    + reason.strip().replaceAll("\\s+", " "));
        }
    }

    static List<String> tables(Connection connection) throws SQLException {
        List<String> names = new ArrayList<>();
        try (ResultSet tables =
                connection.getMetaData().getTables(null, connection.getSchema(), "%", new String[] {"TABLE"})) {
            while (tables.next()) {
                names.add(tables.getString("TABLE_NAME"));
            }
        }
        return names;
    }
}
