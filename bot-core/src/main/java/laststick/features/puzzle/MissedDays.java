package laststick.features.puzzle;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import laststick.runtime.store.Tx;

/** Carries the puzzle's streaks over the days on which nobody could play it. */
final class MissedDays {
    private MissedDays() {}

    /** A clock that ran ahead by mistake looked like an outage, and would leave the puzzle solved for days to come. */
    static void takeBackFutureDays(Tx tx) {
        if (tx.calendar().isBefore(tx.now())) {
            String back = " SET solved_on = ? WHERE solved_on > ?";
            tx.write("UPDATE puzzles" + back, tx.today() - 1, tx.today());
            tx.write("UPDATE group_puzzles" + back, tx.today() - 1, tx.today());
        }
    }

    /** A streak that was alive when the outage began now reaches to the last whole day within it. */
    static void excuse(Tx tx, String platform, Instant from, Instant until) {
        long before = LocalDate.ofInstant(from, ZoneOffset.UTC).toEpochDay();
        long lastMissed = LocalDate.ofInstant(until, ZoneOffset.UTC).toEpochDay() - 1;
        if (lastMissed > before) {
            String carried = " SET solved_on = ? WHERE solved_on BETWEEN ? AND ? AND streak > 0 AND ";
            tx.write("UPDATE puzzles" + carried + "platform = ?", lastMissed, before - 1, before, platform);
            tx.write(
                    "UPDATE group_puzzles" + carried
                            + "EXISTS (SELECT 1 FROM chats WHERE id = group_id AND platform = ?)",
                    lastMissed,
                    before - 1,
                    before,
                    platform);
        }
    }
}
