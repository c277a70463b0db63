package laststick.features.puzzle;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import laststick.platform.PersonId;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;

/** Who has asked to be reminded of the puzzle, one row a person. */
final class ReminderRepository {
    private static final String THEIRS = " WHERE platform = ? AND person = ?";

    /**
     * One person's wish.
     *
     * @param minute of the day, in UTC
     * @param ignored how many have been sent since their last try
     */
    record Reminder(String id, PersonId person, String language, int minute, int ignored) {
        Instant on(long day) {
            return Instant.EPOCH.plus(Duration.ofDays(day).plusMinutes(minute));
        }
    }

    private ReminderRepository() {}

    static Optional<Reminder> find(Tx tx, String id) {
        return tx.first("SELECT * FROM puzzle_reminders WHERE id = ?", ReminderRepository::read, id);
    }

    static Optional<Reminder> of(Tx tx, PersonId person) {
        return tx.first(
                "SELECT * FROM puzzle_reminders" + THEIRS, ReminderRepository::read, person.platform(), person.id());
    }

    static void insert(Tx tx, Reminder reminder) {
        tx.write(
                "INSERT INTO puzzle_reminders (id, platform, person, language, minute) VALUES (?, ?, ?, ?, ?)",
                reminder.id(),
                reminder.person().platform(),
                reminder.person().id(),
                reminder.language(),
                reminder.minute());
    }

    static void countSent(Tx tx, String id) {
        tx.write("UPDATE puzzle_reminders SET ignored = ignored + 1 WHERE id = ?", id);
    }

    static void heeded(Tx tx, PersonId person) {
        tx.write("UPDATE puzzle_reminders SET ignored = 0" + THEIRS, person.platform(), person.id());
    }

    static void delete(Tx tx, String id) {
        tx.write("DELETE FROM puzzle_reminders WHERE id = ?", id);
    }

    private static Reminder read(Row row) {
        return new Reminder(
                row.text("id"),
                new PersonId(row.text("platform"), row.text("person")),
                row.text("language"),
                row.integer("minute"),
                row.integer("ignored"));
    }
}
