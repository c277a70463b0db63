package laststick.testkit.benchmark;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;

/** How much of its rate at the mix the bot keeps with PostgreSQL 5 ms away, against the same server next door. */
final class DistantDatabase {
    private static final String SERVER = "LAST_STICK_TEST_POSTGRES";
    private static final Duration DELAY = Duration.ofMillis(5);
    private static final double LEAST_SHARE = 0.6;

    private DistantDatabase() {}

    static void measure(Run run) throws Exception {
        String url = System.getenv(SERVER);
        if (url == null) {
            run.note("Not measured: %s names no PostgreSQL server.", SERVER);
            return;
        }
        URI server = URI.create(url);
        int port = server.getPort() < 0 ? 5432 : server.getPort();
        for (Platform platform : run.platforms) {
            String name = "benchmark_" + System.currentTimeMillis();
            administer(server, port, "CREATE DATABASE " + name);
            try (DelayingRelay relay = new DelayingRelay(server.getHost(), port);
                    Hall hall = new Hall(platform, Throughput.GROUPS);
                    Bot bot = Bot.onPostgres(
                            run,
                            hall,
                            "postgresql://%s@127.0.0.1:%d/%s?sslmode=disable"
                                    .formatted(server.getRawUserInfo(), relay.port(), name))) {
                List<Actors> groups = hall.seatRegulars(run.count(Throughput.GROUPS));
                hall.moveAway();
                Runner.compare(
                        run,
                        new Runner("PostgreSQL 5 ms away", bot, hall, groups, () -> relay.delayBy(DELAY)),
                        new Runner("PostgreSQL next door", bot, hall, groups, () -> relay.delayBy(Duration.ZERO)),
                        LEAST_SHARE);
            } finally {
                administer(server, port, "DROP DATABASE " + name + " WITH (FORCE)");
            }
        }
    }

    private static void administer(URI server, int port, String sql) throws SQLException {
        String[] user = requireNonNullElse(server.getUserInfo(), "").split(":", 2);
        String url = "jdbc:postgresql://" + server.getHost() + ":" + port + server.getRawPath();
        try (Connection connection = DriverManager.getConnection(url, user[0], user.length > 1 ? user[1] : "");
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
