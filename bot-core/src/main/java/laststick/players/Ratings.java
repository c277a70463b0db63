package laststick.players;

import java.util.List;
import java.util.Optional;
import laststick.chat.PersonId;
import laststick.store.Tx;

/** Elo ratings, apart for each group. */
final class Ratings {
    private static final int FIRST = 1000;
    private static final int MOST_CHANGE = 32;

    /** So that a tame second account is worth little. It holds over all groups together. */
    private static final int MOST_A_PAIR_A_DAY = 5;

    record Standing(PersonId person, String name, int rating, Records.Tally tally) {}

    private Ratings() {}

    static boolean hasRoomToday(Tx tx, PersonId one, PersonId other) {
        String sql =
                "SELECT matches AS n FROM rated_pairs WHERE rated_on = ? AND platform = ? AND lesser = ? AND greater = ?";
        return tx.count(sql, pairToday(tx, one, other)) < MOST_A_PAIR_A_DAY;
    }

    /** Moves points from the loser to the winner, and returns how many. */
    static int rate(Tx tx, String group, PersonId winner, PersonId loser) {
        int lead = of(tx, group, winner).orElse(FIRST) - of(tx, group, loser).orElse(FIRST);
        int points = (int) Math.max(1, Math.round(MOST_CHANGE / (1 + Math.pow(10, lead / 400.0))));
        add(tx, group, winner, points);
        add(tx, group, loser, -points);
        tx.update("""
                INSERT INTO rated_pairs (rated_on, platform, lesser, greater, matches) VALUES (?, ?, ?, ?, 1)
                ON CONFLICT (rated_on, platform, lesser, greater) DO UPDATE SET matches = rated_pairs.matches + 1
                """, pairToday(tx, winner, loser));
        return points;
    }

    static Optional<Integer> of(Tx tx, String group, PersonId id) {
        String sql = "SELECT rating FROM ratings" + People.ONE + " AND group_id = ?";
        return tx.first(sql, row -> row.integer("rating"), id.platform(), id.id(), group);
    }

    /** Equal ratings share a rank. */
    static int rankOf(Tx tx, String group, int rating) {
        return 1 + tx.count("SELECT count(*) AS n FROM ratings WHERE group_id = ? AND rating > ?", group, rating);
    }

    static List<Standing> best(Tx tx, String group, int most) {
        return tx.list(
                """
                SELECT platform, person, name, rating, won, lost FROM ratings JOIN people USING (platform, person)
                WHERE group_id = ? ORDER BY rating DESC, won DESC, person LIMIT ?
                """,
                row -> new Standing(
                        new PersonId(row.text("platform"), row.text("person")),
                        row.text("name"),
                        row.integer("rating"),
                        Records.Tally.read(row)),
                group,
                most);
    }

    static void reset(Tx tx, String group) {
        tx.update("DELETE FROM ratings WHERE group_id = ?", group);
    }

    static void forget(Tx tx, PersonId id) {
        tx.update("DELETE FROM ratings" + People.ONE, id.platform(), id.id());
        tx.update(
                "DELETE FROM rated_pairs WHERE platform = ? AND (lesser = ? OR greater = ?)",
                id.platform(),
                id.id(),
                id.id());
    }

    static boolean purge(Tx tx) {
        tx.update("DELETE FROM rated_pairs WHERE rated_on < ?", tx.today());
        return false;
    }

    private static void add(Tx tx, String group, PersonId id, int points) {
        tx.update("""
                INSERT INTO ratings (group_id, platform, person, rating, won, lost) VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (group_id, platform, person) DO UPDATE
                SET rating = ratings.rating + ?, won = ratings.won + excluded.won, lost = ratings.lost + excluded.lost
                """, group, id.platform(), id.id(), FIRST + points, points > 0, points < 0, points);
    }

    private static Object[] pairToday(Tx tx, PersonId one, PersonId other) {
        boolean inOrder = one.id().compareTo(other.id()) < 0;
        return new Object[] {tx.today(), one.platform(), (inOrder ? one : other).id(), (inOrder ? other : one).id()};
    }
}
