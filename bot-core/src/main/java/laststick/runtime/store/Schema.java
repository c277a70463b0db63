package laststick.runtime.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;

/** Tells whose a database is and how old, and has Flyway bring it up to date. */
record Schema(DataSource source, String location) {
    /** Flyway's history. A name of our own tells our databases from those of other programs that use Flyway. */
    static final String HISTORY = "last_stick_migrations";

    private static final List<String> IN_EVERY_VERSION = List.of("chats", "matches", "people", "ratings", "views");

    enum State {
        EMPTY,
        OLD,
        CURRENT
    }

    /**
     * This only reads.
     *
     * @throws StoreException if the database is another program's, another version's, or has lost its tables
     */
    State inspect(Connection connection) throws SQLException {
        List<String> tables = tables(connection);
        if (tables.isEmpty()) {
            return State.EMPTY;
        } else if (!tables.contains(HISTORY)) {
            throw refusal("holds another program's tables, so give Last Stick an empty one in LAST_STICK_DATABASE.");
        }
        MigrationInfoService history = withFlyway("cannot be read", Flyway::info);
        MigrationInfo[] applied = history.applied();
        for (MigrationInfo migration : applied) {
            if (!migration.getState().isResolved()) {
                throw refusal("was written by a newer version of Last Stick, so upgrade, or restore an older backup.");
            } else if (!migration.isChecksumMatching()) {
                throw refusal(
                        "was made with a different " + migration.getScript() + ", so run the build that made it.");
            }
        }
        if (applied.length == 0 && tables.size() == 1) {
            // The first start was cut short.
            return State.EMPTY;
        } else if (applied.length == 0 || !tables.containsAll(IN_EVERY_VERSION)) {
            throw refusal("has been emptied, wholly or in part, so restore a backup.");
        }
        return applied.length == history.all().length ? State.CURRENT : State.OLD;
    }

    void migrate() {
        withFlyway("could not be brought up to date", Flyway::migrate);
    }

    private <T> T withFlyway(String trouble, Function<Flyway, T> action) {
        try {
            return action.apply(Flyway.configure()
                    .dataSource(source)
                    .locations("classpath:laststick/store/migrations")
                    .failOnMissingLocations(true)
                    .table(HISTORY)
                    .load());
        } catch (FlywayException e) {
            String reason = String.valueOf((e.getCause() instanceof SQLException cause ? cause : e).getMessage());
            StoreException refusal = refusal(trouble + ": " + reason.strip().replaceAll("\\s+", " "));
            refusal.initCause(e.getCause());
            throw refusal;
        }
    }

    private StoreException refusal(String why) {
        return new StoreException("The database " + location + " " + why);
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
