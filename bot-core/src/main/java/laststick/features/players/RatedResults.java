package laststick.features.players;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import laststick.platform.PersonId;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;

/** The stored rated results of the past year: who took how many points from whom, in which season, and when. */
public record RatedResults(Pseudonyms pseudonyms) {
    /** For so long a bar undoes a win, and a result knows a forgotten player by a digest. */
    public static final Duration RECENT = Duration.ofDays(30);

    /** No platform's id begins with it. */
    public static final String DIGEST_MARK = "#";

    private static final Duration KEPT_FOR = Duration.ofDays(365);
    private static final String WON = "(SELECT coalesce(sum(points), 0) FROM rated_results WHERE group_id = "
            + Seasons.CURRENT + " AND winner IN (?, ?) AND loser IN (?, ?) AND undone_by IS NULL)";

    static long monthOf(Tx tx) {
        LocalDate today = LocalDate.ofEpochDay(tx.today());
        return today.getYear() * 12L + today.getMonthValue() - 1;
    }

    /** @param counted whether the match is also in its players' records */
    static void add(Tx tx, String group, String match, PersonId winner, PersonId loser, int points, boolean counted) {
        tx.write(
                "INSERT INTO rated_results"
                        + " (match_id, group_id, platform, winner, loser, points, rated_at, rated_month, counted)"
                        + " VALUES (?, " + Seasons.CURRENT + ", ?, ?, ?, ?, ?, ?, ?)",
                match,
                group,
                group,
                winner.platform(),
                winner.id(),
                loser.id(),
                points,
                tx.now(),
                monthOf(tx),
                counted);
    }

    /** What one has taken from the other, less what they have lost to them, also before a recent {@code /forget} by either. */
    Later<Integer> pointsTaken(Tx tx, String group, PersonId by, PersonId from) {
        String one = DIGEST_MARK + pseudonyms.digestIfKeyed(tx, group, by).orElse("");
        String other = DIGEST_MARK + pseudonyms.digestIfKeyed(tx, group, from).orElse("");
        Object[] values = {group, group, by.id(), one, from.id(), other, group, group, from.id(), other, by.id(), one};
        return tx.askCount("SELECT " + WON + " - " + WON + " AS n", values);
    }

    /** Takes the id out of a batch of the person's results up to a time, and tells whether there may be more. */
    boolean forget(Tx tx, PersonId id, Instant until) {
        boolean moreWins = forget(tx, "winner", id, until);
        return forget(tx, "loser", id, until) || moreWins;
    }

    /** A digest differs from group to group, so it takes a statement for each. */
    private boolean forget(Tx tx, String side, PersonId id, Instant until) {
        String theirs = " FROM rated_results WHERE platform = ? AND " + side + " = ? AND rated_at <= ?";
        String latest = " ORDER BY rated_at DESC LIMIT ?";
        List<String> seasons = tx.list(
                "SELECT group_id" + theirs + latest,
                row -> row.text("group_id"),
                id.platform(),
                id.id(),
                until,
                BatchedWork.ROWS);
        String sql = "UPDATE rated_results SET " + side + " = CASE WHEN rated_at > ? THEN ? END, digested = 1"
                + " WHERE match_id IN (SELECT match_id" + theirs + " AND group_id = ?" + latest + ")";
        Map<String, Long> counts = seasons.stream().collect(groupingBy(season -> season, TreeMap::new, counting()));
        counts.forEach((season, count) -> tx.write(
                sql,
                tx.now().minus(RECENT),
                DIGEST_MARK + pseudonyms.digest(tx, Seasons.groupOf(season), id),
                id.platform(),
                id.id(),
                until,
                season,
                count));
        return seasons.size() == BatchedWork.ROWS;
    }

    /** Undone results stay, since lifting their bar puts them back in the players' records. */
    static boolean sweep(Tx tx, String season) {
        return delete(tx, "group_id = ? AND undone_by IS NULL ORDER BY winner, loser", season);
    }

    static boolean purge(Tx tx) {
        int cleared = tx.update("""
                UPDATE rated_results SET digested = 0,
                    winner = CASE WHEN winner NOT LIKE '#%' THEN winner END,
                    loser = CASE WHEN loser NOT LIKE '#%' THEN loser END
                WHERE match_id IN (SELECT match_id FROM rated_results WHERE digested = 1 AND rated_at <= ? ORDER BY rated_at LIMIT ?)
                """, tx.now().minus(RECENT), BatchedWork.ROWS);
        Instant old = tx.now().minus(KEPT_FOR);
        // An undone result waits for as long as its bar can be lifted.
        return cleared == BatchedWork.ROWS
                || delete(tx, "undone_by IS NULL AND rated_at < ? ORDER BY rated_at", old)
                || delete(tx, "undone_by IS NOT NULL AND rated_at < ? ORDER BY rated_at", old.minus(RECENT));
    }

    private static boolean delete(Tx tx, String which, Object value) {
        return BatchedWork.delete(tx, "rated_results", "match_id", which, value);
    }
}
