package laststick.features.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import laststick.features.players.BatchedWork;
import laststick.features.players.TopPage;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** The puzzle's page of {@code /top}: which members have solved today's, and for how many days in a row someone has. */
final class PuzzleLeaderboard {
    private static final int UNTIMED = Integer.MAX_VALUE;
    private static final String OF_THE_DAY = " FROM members WHERE group_id = ? AND puzzle_on = ? AND departed = 0";
    private static final String BEST_FIRST = " ORDER BY puzzle_tries, puzzle_seconds, person";
    private static final String SOLVERS = OF_THE_DAY + BEST_FIRST;

    private record Solved(String name, int tries, int seconds) {}

    private PuzzleLeaderboard() {}

    static Text page(Tx tx, String group, Words words) {
        long today = tx.today();
        List<Solved> best = tx.list(
                "SELECT name, puzzle_tries AS tries, puzzle_seconds AS seconds" + SOLVERS + " LIMIT ?",
                row -> new Solved(row.text("name"), row.integer("tries"), row.integer("seconds")),
                group,
                today,
                TopPage.SHOWN);
        List<Text> lines = new ArrayList<>();
        for (Solved solved : best) {
            Text line = words.text(
                    "top.puzzle.line", TopPage.rank(lines.size() + 1), new Span.Name(solved.name()), solved.tries());
            lines.add(solved.seconds() == UNTIMED ? line : words.text("top.puzzle.timed", line, solved.seconds()));
        }
        String others = TopPage.count(tx, -best.size(), SOLVERS, group, today);
        lines.add(others.equals("0") ? Text.EMPTY : words.text("top.puzzle.more", others));
        int streak = tx.count(
                "SELECT streak AS n FROM group_puzzles WHERE group_id = ? AND solved_on >= ?", group, today - 1);
        return Text.paragraphs(
                words.text("puzzle.title", Puzzle.date(today)),
                best.isEmpty() ? words.text("top.puzzle.empty") : Text.lines(lines),
                Text.lines(
                        streak > 0 ? words.text("top.puzzle.streak", streak) : Text.EMPTY,
                        words.text("top.puzzle.how")));
    }

    static Later<Optional<String>> placeOf(Tx tx, String group, PersonId id) {
        return tx.askFirst(
                        "SELECT name, puzzle_tries, puzzle_seconds FROM members"
                                + " WHERE platform = ? AND person = ? AND group_id = ? AND puzzle_on = ?",
                        row -> new Solved(row.text("name"), row.integer("puzzle_tries"), row.integer("puzzle_seconds")),
                        id.platform(),
                        id.id(),
                        group,
                        tx.today())
                .map(found -> found.map(own -> TopPage.count(
                        tx,
                        1,
                        OF_THE_DAY + " AND (puzzle_tries, puzzle_seconds, person) < (?, ?, ?)" + BEST_FIRST,
                        group,
                        tx.today(),
                        own.tries(),
                        own.seconds(),
                        id.id())));
    }

    /** If the person has solved that day's puzzle, lists them in each group that they have played in, and adds to its streak. */
    static void solved(Tx tx, PersonId person, long day) {
        tx.write("""
                UPDATE members SET puzzle_on = solved_on, puzzle_tries = tries,
                    puzzle_seconds = CASE WHEN seconds = 0 THEN ? ELSE seconds END
                FROM puzzles WHERE members.platform = ? AND members.person = ? AND solved_on = ? AND puzzle_on < solved_on
                    AND puzzles.platform = members.platform AND puzzles.person = members.person
                """, UNTIMED, person.platform(), person.id(), day);
        tx.write("""
                INSERT INTO group_puzzles (group_id, solved_on, streak)
                SELECT group_id, puzzle_on, 1 FROM members WHERE platform = ? AND person = ? AND departed = 0 AND puzzle_on = ?
                ON CONFLICT (group_id) DO UPDATE SET solved_on = excluded.solved_on,
                    streak = CASE WHEN group_puzzles.solved_on = excluded.solved_on - 1 THEN group_puzzles.streak + 1 ELSE 1 END
                WHERE group_puzzles.solved_on < excluded.solved_on
                """, person.platform(), person.id(), day);
    }

    static List<String> groupsOf(Tx tx, PersonId person) {
        String sql = "SELECT group_id FROM members WHERE platform = ? AND person = ? AND departed = 0";
        return tx.list(sql, row -> row.text("group_id"), person.platform(), person.id());
    }

    /** A month is spared, since the days of an outage are excused only when it has ended. */
    static boolean purge(Tx tx) {
        return BatchedWork.delete(tx, "group_puzzles", "group_id", "solved_on < ? ORDER BY solved_on", tx.today() - 32);
    }
}
