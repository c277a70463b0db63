package laststick.testkit.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Many fuses that are due in the same millisecond.
 *
 * <p>A fuse is lit when its card arrives, and no platform takes 10,000 cards at once. So the deadlines are written into
 * the database of the running bot, which has been restarted since the matches were opened and has none of them cached.
 * This runs on Telegram only: a restart loses Discord's tokens, and without them the adapter sends 40 cards a second.
 */
final class Fuses {
    private static final int MOST_MILLIS = 2000;
    /** The bot looks at its stored timers every two seconds. */
    private static final Duration NOTICE = Duration.ofSeconds(4);

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private Fuses() {}

    static void measure(Run run) throws IOException, InterruptedException, SQLException {
        Path folder = run.newFolder();
        try (Hall hall = new Hall(Platform.TELEGRAM)) {
            List<Table> tables;
            try (Bot unused = Bot.lastStick(run, folder, List.of(hall))) {
                tables = hall.seatAlone(run.count(10_000));
            }
            try (Bot unused = Bot.lastStick(run, folder, List.of(hall));
                    Connection database = DriverManager.getConnection("jdbc:sqlite:" + Bot.database(folder));
                    Statement sql = database.createStatement()) {
                sql.execute("CREATE TEMP TABLE chosen AS SELECT id FROM matches");
                try (Hall.Rush unusedWarmUp = hall.rush(hall.seatAlone(Run.GROUPS))) {
                    Thread.sleep(run.warmUp().toMillis());
                }
                burn(run, hall, tables, sql);
            }
        }
    }

    private static void burn(Run run, Hall hall, List<Table> tables, Statement sql)
            throws InterruptedException, SQLException {
        List<CompletableFuture<Long>> cards =
                tables.stream().map(Table::nextCard).toList();
        long dueNanos = System.nanoTime() + NOTICE.toNanos();
        long due = System.currentTimeMillis() + NOTICE.toMillis();
        sql.executeUpdate("UPDATE matches SET options = options || ' fuse=60', fuse_until = " + due
                + " WHERE id IN (SELECT id FROM chosen)");
        sql.executeUpdate("UPDATE timers SET due = " + due + " WHERE subject IN (SELECT id FROM chosen)");

        int early = 0;
        int burning;
        long late;
        do {
            Thread.sleep(25);
            burning = burning(sql, due);
            late = System.currentTimeMillis() - due;
            early = late < 0 ? tables.size() - burning : early;
        } while (burning > 0 && late < PATIENCE.toMillis());
        double[] shown = cards.stream()
                .mapToDouble(card -> (hall.await(card) - dueNanos) / 1e6)
                .sorted()
                .toArray();
        // A fuse that is only put out would leave the count too.
        long fired = tables.stream()
                .filter(table -> table.text().contains("burnt out"))
                .count();
        run.target(
                fired == tables.size() && late <= MOST_MILLIS && early == 0 && shown[0] >= 0,
                "%,d of %,d fired and committed within %,d ms (%,d), %d early",
                fired,
                tables.size(),
                late,
                MOST_MILLIS,
                early);
        run.note("Their cards arrived from %,.0f to %,.0f ms after the deadline", shown[0], shown[shown.length - 1]);
    }

    private static int burning(Statement sql, long due) throws SQLException {
        try (ResultSet count = sql.executeQuery("SELECT count(*) FROM matches WHERE fuse_until = " + due)) {
            return count.getInt(1);
        }
    }
}
