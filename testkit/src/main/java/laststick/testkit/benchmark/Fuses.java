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

/**
 * Many fuses that are due in the same millisecond, with the bot's throttle on. A fuse has fired when
 * its move is committed: the cards then leave at the pace that Telegram allows.
 *
 * <p>A fuse is lit when its card arrives, and no platform takes 10,000 cards at once. So the deadlines are written into
 * the database of the running bot, which has been restarted since the matches were opened and has none of them cached.
 */
final class Fuses {
    private static final int MOST_MILLIS = 2000;
    /** The bot looks at its stored timers every two seconds. */
    private static final Duration NOTICE = Duration.ofSeconds(4);

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private Fuses() {}

    static void measure(Run run) throws IOException, InterruptedException, SQLException {
        Path folder = run.newFolder();
        int count = run.count(10_000);
        try (Hall hall = new Hall(Platform.TELEGRAM)) {
            try (Bot unused = Bot.lastStick(run, folder, List.of(hall))) {
                hall.seatAlone(count);
            }
            try (Bot unused = Bot.lastStickThrottled(run, folder, hall);
                    Connection database = DriverManager.getConnection("jdbc:sqlite:" + Bot.database(folder));
                    Statement sql = database.createStatement()) {
                sql.execute("CREATE TEMP TABLE chosen AS SELECT id, state FROM matches");
                // A bot with so many fuses has been busy. Each of these chats is allowed about a card a second.
                try (Hall.Rush unusedWarmUp = hall.rush(hall.seatAlone(run.count(3000)))) {
                    Thread.sleep(run.seconds(45).toMillis());
                }
                burn(run, count, sql);
            }
        }
    }

    private static void burn(Run run, int count, Statement sql) throws InterruptedException, SQLException {
        long due = System.currentTimeMillis() + NOTICE.toMillis();
        // The shortest fuse, because one that was lit before the bot started is put out instead.
        sql.executeUpdate("UPDATE matches SET options = options || ' fuse=12', fuse_until = " + due
                + " WHERE id IN (SELECT id FROM chosen)");
        sql.executeUpdate("UPDATE timers SET due = " + due + " WHERE subject IN (SELECT id FROM chosen)");

        int early = 0;
        int burning;
        long late;
        do {
            Thread.sleep(20);
            burning = count(sql, "matches WHERE fuse_until = " + due);
            late = System.currentTimeMillis() - due;
            early = late < 0 ? count - burning : early;
        } while (burning > 0 && late < PATIENCE.toMillis());
        // A fuse that is only put out stops burning too, but makes no move.
        int fired = count(sql, "matches JOIN chosen USING (id) WHERE matches.state <> chosen.state");
        run.target(
                fired == count && late <= MOST_MILLIS && early == 0,
                "%,d of %,d fired within %,d ms (%,d), %d early",
                fired,
                count,
                late,
                MOST_MILLIS,
                early);
    }

    private static int count(Statement sql, String rows) throws SQLException {
        try (ResultSet count = sql.executeQuery("SELECT count(*) FROM " + rows)) {
            return count.getInt(1);
        }
    }
}
