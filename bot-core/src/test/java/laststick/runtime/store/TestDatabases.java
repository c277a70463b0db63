package laststick.runtime.store;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.net.URI;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;

/** Fresh PostgreSQL databases on the throw-away server that {@code LAST_STICK_TEST_POSTGRES} names. They are not dropped. */
public final class TestDatabases {
    private static final String SERVER = System.getenv().getOrDefault("LAST_STICK_TEST_POSTGRES", "");
    private static final String SKIPPED = "Skipping the PostgreSQL tests: LAST_STICK_TEST_POSTGRES names no server.";
    private static final AtomicBoolean told = new AtomicBoolean();

    static final String CUT_THE_WRITER = "SELECT pg_terminate_backend(pid, 2000) FROM pg_locks"
            + " JOIN pg_stat_activity USING (pid) WHERE locktype = 'advisory' AND datname = current_database()";

    static final Postgres.Listener DEAF = new Postgres.Listener() {
        @Override
        public void standingBy() {}

        @Override
        public void lost() {}
    };

    private TestDatabases() {}

    /** A new, migrated database. Without a server, the calling test is skipped. */
    public static Database postgres() {
        try {
            return new Postgres(postgresUrl()).awaitTurn(DEAF);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The URL of a new database with no tables. Without a server, the calling test is skipped. */
    static String postgresUrl() {
        return postgresUrl("");
    }

    static String postgresUrl(String options) {
        if (SERVER.isEmpty() && !told.getAndSet(true)) {
            System.err.println(SKIPPED);
        }
        assumeTrue(!SERVER.isEmpty(), SKIPPED);
        String name = "test_" + UUID.randomUUID().toString().replace("-", "");
        execute(SERVER, "CREATE DATABASE " + name + " " + options);
        return SERVER.replaceFirst("/[^/?]+(\\?.*)?$", "/" + name + "$1");
    }

    /** Runs a statement as an administrator would, beside the bot. */
    static void execute(String url, String sql) {
        try (Connection connection = new PostgresUrl(url).source("test", 30).getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    /** Ends every connection to the database and lets no new one in, as when its server is down. */
    static void shut(String url) {
        String name = nameIn(url);
        execute(SERVER, "ALTER DATABASE " + name + " ALLOW_CONNECTIONS false");
        execute(SERVER, "SELECT pg_terminate_backend(pid, 2000) FROM pg_stat_activity WHERE datname = '" + name + "'");
    }

    static void reopen(String url) {
        execute(SERVER, "ALTER DATABASE " + nameIn(url) + " ALLOW_CONNECTIONS true");
    }

    static String nameIn(String url) {
        return URI.create(url).getPath().substring(1);
    }

    /** The same database, reached through something that listens on this machine. */
    static String through(int port, String url) {
        return url.replaceFirst("@[^@/]+/", "@127.0.0.1:" + port + "/").replaceFirst("(\\?.*)?$", "?sslmode=disable");
    }
}
