package laststick.testkit.benchmark;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Presses a second with PostgreSQL 5 ms away, against the same bot and server with no delay, and the round trips of a press. */
final class DistantDatabase {
    private static final String SERVER = "LAST_STICK_TEST_POSTGRES";
    private static final Duration DELAY = Duration.ofMillis(5);
    private static final double LEAST_OF_NO_DELAY = 0.6;
    private static final int MOST_ROUND_TRIPS = 3;
    private static final int LONE_PRESSES = 60;

    private final Run run;
    private final DelayingRelay relay;
    private final Bot bot;
    private final Hall hall;
    private final List<Table> tables;

    private DistantDatabase(Run run, DelayingRelay relay, Bot bot, Hall hall) {
        this.run = run;
        this.relay = relay;
        this.bot = bot;
        this.hall = hall;
        tables = hall.seatFriends(Run.GROUPS);
    }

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
                    Hall hall = new Hall(platform);
                    Bot bot = Bot.onPostgres(
                            run,
                            hall,
                            "postgresql://%s@127.0.0.1:%d/%s?sslmode=disable"
                                    .formatted(server.getRawUserInfo(), relay.port(), name))) {
                DistantDatabase measurement = new DistantDatabase(run, relay, bot, hall);
                measurement.comparePaces();
                measurement.countRoundTrips();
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

    private void comparePaces() throws InterruptedException {
        List<Pace> near = new ArrayList<>();
        List<Pace> far = new ArrayList<>();
        try (Hall.Rush unused = hall.rush(tables)) {
            Thread.sleep(run.warmUp().toMillis());
            while (far.size() < Pace.STRETCHES) {
                near.add(paceWith(Duration.ZERO));
                far.add(paceWith(DELAY));
            }
        }
        run.note("%s, no delay: %s", hall.platform, Pace.describe(near));
        run.note("%s, %d ms away: %s", hall.platform, DELAY.toMillis(), Pace.describe(far));
        double share = Pace.median(far).perSecond() / Pace.median(near).perSecond();
        run.target(
                share >= LEAST_OF_NO_DELAY,
                "%s: %.2f of the pace with no delay (at least %.1f)",
                hall.platform,
                share,
                LEAST_OF_NO_DELAY);
    }

    private Pace paceWith(Duration delay) throws InterruptedException {
        relay.delayBy(delay);
        Thread.sleep(run.seconds(1).toMillis());
        return Pace.over(run.stretch(), bot, hall);
    }

    /** The median, since a press may also have to wait for a commit of the bot's background work. */
    private void countRoundTrips() throws InterruptedException {
        // Long enough for the card to be seen before the next commit's first answer.
        relay.delayBy(DELAY.multipliedBy(4));
        List<Long> counts = new ArrayList<>();
        while (counts.size() < run.count(LONE_PRESSES)) {
            Thread.sleep(150);
            long before = relay.roundTrips();
            counts.add(hall.await(tables.get(0).press().thenApply(shown -> relay.roundTrips() - before)));
        }
        Collections.sort(counts);
        long median = counts.get(counts.size() / 2);
        run.target(
                median <= MOST_ROUND_TRIPS,
                "%s: %d round trips before a lone press's card (%d to %d; at most %d)",
                hall.platform,
                median,
                counts.get(0),
                counts.get(counts.size() - 1),
                MOST_ROUND_TRIPS);
    }
}
