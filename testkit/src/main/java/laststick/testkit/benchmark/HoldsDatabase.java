package laststick.testkit.benchmark;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The database of the bot in {@link Holds}, which is filled and looked at behind the bot's back. */
final class HoldsDatabase implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    /** The running bot must get its turn at SQLite in between. */
    private static final int ROWS_AT_ONCE = 20_000;

    /** Several full batches of each clean-up. */
    private static final int OLD_ROWS = 500;

    private static final int OLD_EVENTS = 10_000;
    private static final List<String> CLEANED_UP = List.of("""
            champions counted_players dared_runs dares entrants events group_days group_puzzles matches members offers pairs \
            parties party_members rated_pairs rated_results rivalries rushes sanctions seats shares sightings sign_ins \
            tournament_askers tournaments traces views""".split(" ", -1));

    interface Condition {
        boolean holds() throws SQLException;
    }

    /** As the bot is told it. */
    final String address;

    private final @Nullable URI server;
    /** The file, or the database on the server. */
    private final String name;

    private @Nullable Connection connection;

    private HoldsDatabase(String address, @Nullable URI server, String name) {
        this.address = address;
        this.server = server;
        this.name = name;
    }

    static HoldsDatabase sqlite(Path file) {
        return new HoldsDatabase(file.toString(), null, file.toString());
    }

    /** A new one on that server, which lasts until it is closed. */
    static HoldsDatabase postgres(String url) throws SQLException {
        URI server = URI.create(url);
        String name = "holds_" + System.currentTimeMillis();
        administer(server, "CREATE DATABASE " + name);
        return new HoldsDatabase(server.resolve("/" + name + "?sslmode=disable").toString(), server, name);
    }

    private static void administer(URI server, String sql) throws SQLException {
        try (Connection admin = connect(server, server.getRawPath());
                Statement statement = admin.createStatement()) {
            statement.execute(sql);
        }
    }

    private static Connection connect(URI server, String path) throws SQLException {
        String[] user = requireNonNullElse(server.getUserInfo(), "").split(":", 2);
        String url = "jdbc:postgresql://" + server.getHost() + ":" + (server.getPort() < 0 ? 5432 : server.getPort());
        return DriverManager.getConnection(url + path, user[0], user.length > 1 ? user[1] : "");
    }

    /** Not before it is needed, since the bot makes SQLite's file. */
    private Connection connection() throws SQLException {
        if (connection == null) {
            connection = server == null
                    ? DriverManager.getConnection("jdbc:sqlite:" + name + "?cache_size=-200000&busy_timeout=30000")
                    : connect(server, "/" + name);
        }
        return connection;
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = connection().createStatement()) {
            statement.execute(sql);
        }
    }

    /** The first value that a query finds, or an empty text. */
    String text(String query) throws SQLException {
        try (Statement statement = connection().createStatement();
                ResultSet row = statement.executeQuery(query)) {
            return row.next() ? row.getString(1) : "";
        }
    }

    /** The statement selects from {@code n}, whose column {@code i} counts from 1. */
    void insert(int rows, String sql) throws SQLException {
        for (int done = 0; done < rows; done += ROWS_AT_ONCE) {
            execute("WITH RECURSIVE n (i) AS (SELECT CAST(%d AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < %d) %s"
                    .formatted(done + 1, Math.min(rows, done + ROWS_AT_ONCE), sql));
        }
    }

    /** A clean-up reads only ids and dates. Here the ids match from table to table, and a small number is a date long ago. */
    void addOldRows() throws SQLException {
        for (String table : CLEANED_UP) {
            StringJoiner columns = new StringJoiner(", ");
            StringJoiner values = new StringJoiner(", ");
            try (ResultSet column = connection().getMetaData().getColumns(null, null, table, "%")) {
                while (column.next()) {
                    String columnName = column.getString("COLUMN_NAME");
                    boolean needed =
                            column.getString("IS_NULLABLE").equals("NO") && column.getString("COLUMN_DEF") == null;
                    if (needed || columnName.equals("ended_at")) {
                        columns.add(columnName);
                        values.add(column.getString("TYPE_NAME").equalsIgnoreCase("text") ? "'old' || i" : "i");
                    }
                }
            }
            insert(
                    table.equals("events") ? OLD_EVENTS : OLD_ROWS,
                    "INSERT INTO %s (%s) SELECT %s FROM n".formatted(table, columns, values));
        }
    }

    /** Leaves it as it would be if the rows had come over a year. */
    void settle() throws SQLException {
        execute(server == null ? "PRAGMA wal_checkpoint(TRUNCATE)" : "VACUUM ANALYZE");
    }

    /** Each question is one step into an index, so that asking costs the bot next to nothing. */
    void awaitNoOldRows() throws InterruptedException, SQLException {
        awaitRows(false, "events WHERE received_at <= " + OLD_EVENTS);
        awaitRows(false, "matches WHERE ended_at <= " + OLD_ROWS);
        awaitRows(false, "rated_results WHERE undone_by IS NULL AND rated_at <= " + OLD_ROWS);
        awaitRows(false, "sign_ins WHERE expires_at <= " + OLD_ROWS);
    }

    /** Waits until there are such rows, or until there are none. */
    void awaitRows(boolean any, String rows) throws InterruptedException, SQLException {
        await(rows, () -> text("SELECT 1 FROM " + rows + " LIMIT 1").isEmpty() != any);
    }

    static void await(String what, Condition condition) throws InterruptedException, SQLException {
        Instant until = Instant.now().plus(PATIENCE);
        while (!condition.holds()) {
            if (Instant.now().isAfter(until)) {
                throw new IllegalStateException("Waited in vain for " + what);
            }
            Thread.sleep(50);
        }
    }

    @Override
    public void close() throws SQLException {
        if (connection != null) {
            connection.close();
        }
        if (server != null) {
            administer(server, "DROP DATABASE " + name + " WITH (FORCE)");
        }
    }

    @Override
    public String toString() {
        return server == null ? "SQLite" : "PostgreSQL";
    }
}
