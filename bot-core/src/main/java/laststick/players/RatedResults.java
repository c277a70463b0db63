package laststick.players;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import laststick.chat.PersonId;
import laststick.store.Query;
import laststick.store.ReadAhead;
import laststick.store.Tx;
import org.jspecify.annotations.Nullable;

/** The stored rated results of the past year: who took how many points from whom, in which group, and when. */
final class RatedResults {
    private static final Duration KEPT_FOR = Duration.ofDays(365);
    private static final Duration FORGOTTEN_COUNT_FOR = Duration.ofDays(30);
    private static final int PURGED_AT_ONCE = 500;
    private static final Query<Integer> POINTS_TAKEN = new Query<>("""
                SELECT coalesce(sum(CASE WHEN winner = ? THEN points ELSE -points END), 0) AS n
                FROM rated_results result
                WHERE platform = ? AND winner IN (?, ?) AND group_id = ? AND (loser IN (?, ?)
                    OR (loser IS NULL AND winner = ? AND rated_at > ? AND NOT EXISTS (
                        SELECT 1 FROM rated_results earlier
                        WHERE earlier.group_id = result.group_id AND earlier.rated_at < result.rated_at
                            AND ? IN (earlier.winner, earlier.loser))))
                """, row -> row.integer("n"));

    /** What someone has won from one rival, who is null if they have been forgotten. */
    record Wins(@Nullable String loser, int count, int points) {}

    private RatedResults() {}

    static void add(Tx tx, String group, String matchId, PersonId winner, PersonId loser, int points) {
        tx.write("""
                INSERT INTO rated_results (match_id, group_id, platform, winner, loser, points, rated_at)
                VALUES (?, ?, ?, ?, ?, ?, ?)
                """, matchId, group, winner.platform(), winner.id(), loser.id(), points, tx.now());
    }

    /**
     * What one has taken from the other, less what they have lost to them.
     *
     * <p>Someone who asks to be forgotten comes back as a stranger. So points that were lately taken from forgotten people
     * count as taken from anyone whose first result came afterwards.
     */
    static int pointsTaken(Tx tx, String group, PersonId by, PersonId from) {
        return tx.first(POINTS_TAKEN, pairValues(group, by, from, tx.today())).orElse(0);
    }

    static void expectPointsTaken(ReadAhead ahead, String group, PersonId by, PersonId from) {
        ahead.expect(POINTS_TAKEN, pairValues(group, by, from, ahead.today()));
    }

    private static Object[] pairValues(String group, PersonId by, PersonId from, long today) {
        Instant lately = Instant.EPOCH.plus(Duration.ofDays(today)).minus(FORGOTTEN_COUNT_FOR);
        return new Object[] {
            by.id(), by.platform(), by.id(), from.id(), group, by.id(), from.id(), by.id(), lately, from.id()
        };
    }

    /** Deletes the person's wins since a time, so that they can be taken back only once. */
    static List<Wins> removeWins(Tx tx, String group, PersonId id, Instant since) {
        String theirs = " FROM rated_results WHERE platform = ? AND winner = ? AND group_id = ? AND rated_at >= ?";
        List<Wins> wins = tx.list(
                "SELECT loser, count(*) AS n, sum(points) AS points" + theirs + " GROUP BY loser",
                row -> new Wins(row.textOrNull("loser"), row.integer("n"), row.integer("points")),
                id.platform(),
                id.id(),
                group,
                since);
        tx.update("DELETE" + theirs, id.platform(), id.id(), group, since);
        return wins;
    }

    /** The members who have gained most since a time. A standing's rating is the gain. */
    static List<Ratings.Standing> bestSince(Tx tx, String group, Instant since, int most) {
        return tx.list(
                """
                SELECT name, sum(points) AS gain, sum(won) AS won, sum(1 - won) AS lost FROM (
                    SELECT winner AS person, points, 1 AS won FROM rated_results WHERE group_id = ? AND rated_at >= ?
                    UNION ALL SELECT loser, -points, 0 FROM rated_results WHERE group_id = ? AND rated_at >= ?
                ) AS sides JOIN members USING (person)
                WHERE group_id = ? AND departed = 0
                GROUP BY person, name ORDER BY gain DESC, sum(won) DESC, person LIMIT ?
                """,
                row -> new Ratings.Standing(row.text("name"), row.integer("gain"), Records.Tally.read(row)),
                group,
                since,
                group,
                since,
                group,
                most);
    }

    static void reset(Tx tx, String group) {
        tx.update("DELETE FROM rated_results WHERE group_id = ?", group);
    }

    /** Their rivals keep their side of each result. */
    static void forget(Tx tx, PersonId id) {
        tx.update("UPDATE rated_results SET winner = NULL WHERE platform = ? AND winner = ?", id.platform(), id.id());
        tx.update("UPDATE rated_results SET loser = NULL WHERE platform = ? AND loser = ?", id.platform(), id.id());
    }

    static boolean purge(Tx tx) {
        String sql =
                "DELETE FROM rated_results WHERE match_id IN (SELECT match_id FROM rated_results WHERE rated_at < ? LIMIT ?)";
        return tx.update(sql, tx.now().minus(KEPT_FOR), PURGED_AT_ONCE) == PURGED_AT_ONCE;
    }
}
