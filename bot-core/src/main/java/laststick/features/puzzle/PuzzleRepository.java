package laststick.features.puzzle;

import java.time.temporal.ChronoUnit;
import java.util.Optional;
import laststick.platform.PersonId;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;

/** The stored {@link PuzzleProgress}, one row a person. */
final class PuzzleRepository {
    private static final String ONE = " WHERE platform = ? AND person = ?";

    private PuzzleRepository() {}

    /** Only a person's own act makes their row. So the try that {@code /forget} resigns cannot bring it back. */
    static void enrol(Tx tx, PersonId id) {
        tx.write(
                """
                INSERT INTO puzzles (platform, person, seen_at) VALUES (?, ?, ?)
                ON CONFLICT (platform, person) DO UPDATE SET seen_at = excluded.seen_at WHERE puzzles.seen_at < ?
                """,
                id.platform(),
                id.id(),
                tx.now(),
                tx.whenCalendarShows(tx.calendar().truncatedTo(ChronoUnit.DAYS)));
    }

    /** Notes the time since the person first saw the puzzle, so that a fresh try does not restart the clock. */
    static void stopClock(Tx tx, PersonId id) {
        tx.write(
                "UPDATE puzzles SET seconds = (? - seen_at) / 1000 + CASE WHEN (? - seen_at) < 1000 THEN 1 ELSE 0 END"
                        + ONE + " AND seen_at > 0",
                tx.now(),
                tx.now(),
                id.platform(),
                id.id());
    }

    static Optional<PuzzleProgress> find(Tx tx, PersonId id) {
        return ask(tx, id).get();
    }

    static Later<Optional<PuzzleProgress>> ask(Tx tx, PersonId id) {
        return tx.askFirst(
                "SELECT * FROM puzzles" + ONE,
                row -> new PuzzleProgress(
                        row.number("tried_on"),
                        row.integer("tries"),
                        row.number("solved_on"),
                        row.text("solved_in"),
                        row.integer("streak"),
                        row.integer("best_streak")),
                id.platform(),
                id.id());
    }

    static void update(Tx tx, PersonId id, PuzzleProgress progress) {
        tx.write(
                "UPDATE puzzles SET tried_on = ?, tries = ?, solved_on = ?, solved_in = ?, streak = ?, best_streak = ?"
                        + ONE,
                progress.triedOn(),
                progress.tries(),
                progress.solvedOn(),
                progress.solvedIn(),
                progress.streak(),
                progress.bestStreak(),
                id.platform(),
                id.id());
    }

    static void forget(Tx tx, PersonId id) {
        tx.write("DELETE FROM puzzles" + ONE, id.platform(), id.id());
    }
}
