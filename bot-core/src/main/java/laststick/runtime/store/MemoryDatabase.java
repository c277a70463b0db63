package laststick.runtime.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteDataSource;

/** SQLite with no file. */
final class MemoryDatabase implements Database {
    private static final AtomicLong made = new AtomicLong();

    /** Migrated once, since a copy takes a small part of Flyway's time. */
    private static @Nullable MemoryDatabase template;

    // The leading slash lets connections share the data, which goes when the last of them does.
    private final String uri = "file:/last-stick-" + made.incrementAndGet() + "?vfs=memdb";
    private final SQLiteDataSource source = new SQLiteDataSource();
    private final Connection keeper;

    private MemoryDatabase() throws SQLException {
        source.setUrl("jdbc:sqlite:" + uri);
        source.getConfig().setGetGeneratedKeys(false);
        keeper = source.getConnection();
    }

    static synchronized MemoryDatabase create() {
        SqliteLibrary.load(Path.of(""));
        try {
            if (template == null) {
                MemoryDatabase first = new MemoryDatabase();
                new Schema(first.source, first.location()).migrate();
                template = first;
            }
            MemoryDatabase copy = new MemoryDatabase();
            try (Statement statement = template.keeper.createStatement()) {
                statement.execute("VACUUM INTO '" + copy.uri + "'");
            }
            return copy;
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    @Override
    public Connection connect() throws SQLException {
        if (keeper.isClosed()) {
            throw new SQLException("the database is closed");
        }
        return source.getConnection();
    }

    @Override
    public String beginStatement() {
        return "BEGIN IMMEDIATE";
    }

    @Override
    public String location() {
        return "memory";
    }

    @Override
    public void close() {
        PreparedConnection.closeQuietly(keeper);
    }
}
