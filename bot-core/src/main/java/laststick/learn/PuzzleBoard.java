package laststick.learn;

import java.util.ArrayList;
import java.util.List;
import laststick.chat.PersonId;
import laststick.chat.Span;
import laststick.chat.Text;
import laststick.players.TopPage;
import laststick.store.Tx;
import laststick.text.Words;

/** The puzzle's page of {@code /top}: which members have solved today's, and for how many days in a row someone has. */
final class PuzzleBoard {
    private static final String SOLVERS =
            " FROM members JOIN puzzles USING (platform, person) WHERE group_id = ? AND departed = 0 AND solved_on = ?";

    private record Solved(String name, int tries, int seconds) {}

    private PuzzleBoard() {}

    static Text page(Tx tx, String group, Words words) {
        long today = tx.today();
        List<Solved> best = tx.list(
                "SELECT name, tries, seconds" + SOLVERS + " ORDER BY tries, seconds = 0, seconds, person LIMIT ?",
                row -> new Solved(row.text("name"), row.integer("tries"), row.integer("seconds")),
                group,
                today,
                TopPage.SHOWN);
        List<Text> lines = new ArrayList<>();
        for (Solved solved : best) {
            Text line = words.text(
                    "top.puzzle.line", TopPage.rank(lines.size() + 1), new Span.Name(solved.name()), solved.tries());
            lines.add(solved.seconds() == 0 ? line : words.text("top.puzzle.timed", line, solved.seconds()));
        }
        int others = tx.count("SELECT count(*) AS n" + SOLVERS, group, today) - best.size();
        lines.add(others > 0 ? words.text("top.puzzle.more", others) : Text.EMPTY);
        if (!best.isEmpty()) {
            // They may have solved it before they first played here.
            extendStreak(tx, group, today);
        }
        int streak = tx.count(
                "SELECT streak AS n FROM group_puzzles WHERE group_id = ? AND solved_on >= ?", group, today - 1);
        return Text.paragraphs(
                words.text("puzzle.title", Puzzle.date(today)),
                best.isEmpty() ? words.text("top.puzzle.empty") : Text.lines(lines),
                Text.lines(
                        streak > 0 ? words.text("top.puzzle.streak", streak) : Text.EMPTY,
                        words.text("top.puzzle.how")));
    }

    /** Counts a person's solution towards the streak of each group that they have played in. */
    static void solved(Tx tx, PersonId person, long day) {
        groupsOf(tx, person).forEach(group -> extendStreak(tx, group, day));
    }

    static List<String> groupsOf(Tx tx, PersonId person) {
        String sql = "SELECT group_id FROM members WHERE platform = ? AND person = ? AND departed = 0";
        return tx.list(sql, row -> row.text("group_id"), person.platform(), person.id());
    }

    /** A day is spared, since a try counts for the day on which it began. */
    static boolean purge(Tx tx) {
        tx.update("DELETE FROM group_puzzles WHERE solved_on < ?", tx.today() - 2);
        return false;
    }

    private static void extendStreak(Tx tx, String group, long day) {
        tx.update("""
                INSERT INTO group_puzzles (group_id, solved_on, streak) VALUES (?, ?, 1)
                ON CONFLICT (group_id) DO UPDATE SET solved_on = excluded.solved_on,
                    streak = CASE WHEN group_puzzles.solved_on = excluded.solved_on - 1 THEN group_puzzles.streak + 1 ELSE 1 END
                WHERE group_puzzles.solved_on < excluded.solved_on
                """, group, day);
    }
}
