package laststick.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicLong;
import org.sqlite.SQLiteConfig;

/** SQLite with no file. */
final class MemoryDatabase implements Database {
    private static final AtomicLong made = new AtomicLong();

    // The leading slash lets connections share the data, which goes when the last of them does.
    private final String url = "jdbc:sqlite:file:/last-stick-" + made.incrementAndGet() + "?vfs=memdb";
    private final Connection keeper;
    private volatile boolean closed;

    MemoryDatabase() {
        try {
            keeper = connect();
            // It starts empty and is never upgraded, so it needs no history and is spared Flyway's start-up.
            try (Statement statement = keeper.createStatement()) {
                for (Migration migration : Migration.ALL) {
                    statement.executeUpdate(migration.sql());
                }
            }
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    @Override
    public Connection connect() throws SQLException {
        if (closed) {
            throw new SQLException("the database is closed");
        }
        SQLiteConfig config = new SQLiteConfig();
        config.setGetGeneratedKeys(false);
        return config.createConnection(url);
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
        closed = true;
        Session.closeQuietly(keeper);
    }
}
