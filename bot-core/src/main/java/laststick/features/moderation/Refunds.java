package laststick.features.moderation;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import laststick.features.players.BatchedWork;
import laststick.features.players.RatedResults;
import laststick.features.players.Records;
import laststick.features.players.Results;
import laststick.features.players.Seasons;
import laststick.rules.match.MatchFormat;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Player;
import laststick.rules.match.Setup;
import laststick.rules.options.PartialOptions;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.Timers;
import org.jspecify.annotations.Nullable;

/**
 * Undoes a barred member's recent rated wins, and puts them back when the bar is lifted.
 *
 * <p>Each result says whether it is undone, and the totals change only together with that. So it counts once or not at all,
 * however bars alternate or overlap. A forgotten player's side matches no total, and nor does an earlier season's rating.
 */
record Refunds(Sanctions sanctions, Timers timers) {
    static final String TIMER = "refund";

    /** A quarter of the usual, since each result changes seven rows of totals. */
    private static final int BATCH = BatchedWork.ROWS / 4;

    private static final String WINS =
            " FROM rated_results WHERE platform = ? AND winner = ? AND rated_at >= ? AND undone_by IS NULL AND group_id = "
                    + Seasons.CURRENT;
    private static final String SIDES = """
            (SELECT group_id, platform, winner AS person, rated_month, counted, points, 1 AS won FROM rated_results WHERE moving = 1
            UNION ALL SELECT group_id, platform, loser, rated_month, counted, -points, 0 FROM rated_results WHERE moving = 1) AS sides
            """;
    private static final String SUMS =
            "sum(points) * ? AS points, sum(won) * ? AS won, sum(1 - won) * ? AS lost FROM " + SIDES;
    private static final String RATINGS = """
            UPDATE ratings SET rating = rating + sums.points, won = ratings.won + sums.won, lost = ratings.lost + sums.lost
            FROM (SELECT group_id, platform, person, %s GROUP BY group_id, platform, person) AS sums
            WHERE ratings.group_id = sums.group_id AND ratings.platform = sums.platform AND ratings.person = sums.person
            """.formatted(SUMS);
    private static final String RECORDS = """
            UPDATE records SET won = records.won + sums.won, lost = records.lost + sums.lost
            FROM (SELECT platform, person, %s WHERE counted = 1 GROUP BY platform, person) AS sums
            WHERE records.platform = sums.platform AND records.person = sums.person AND rival = ?
            """.formatted(SUMS);
    private static final String MONTH = """
            UPDATE members SET gain = gain + sums.points, gain_won = gain_won + sums.won, gain_lost = gain_lost + sums.lost
            FROM (SELECT group_id, rated_month, platform, person, %s GROUP BY group_id, rated_month, platform, person) AS sums
            WHERE members.platform = sums.platform AND members.person = sums.person
                AND gain_season = sums.group_id AND gain_month = sums.rated_month
            """.formatted(SUMS);
    private static final String RIVALRIES = """
            UPDATE rivalries SET wins = wins + sums.n
            FROM (SELECT group_id, winner, loser, count(*) * ? AS n FROM rated_results WHERE moving = 1
                GROUP BY group_id, winner, loser) AS sums
            WHERE rivalries.group_id = sums.group_id AND rivalries.winner = sums.winner AND rivalries.loser = sums.loser
            """;

    /** Begins to undo the wins, and returns the points that go back. A rival who has been forgotten gets none. */
    int barred(Tx tx, String group, Sanction bar) {
        int points = 0;
        for (String winner : namesOf(bar)) {
            points += tx.count(
                    "SELECT coalesce(sum(points), 0) AS n" + WINS + " AND loser NOT LIKE '#%'",
                    bar.platform(),
                    winner,
                    firstUndone(bar),
                    group,
                    group);
        }
        proceed(tx, group + " " + bar.digest());
        return points;
    }

    void lifted(Tx tx, String group, Sanction bar) {
        proceed(tx, group + " " + bar.digest());
    }

    /** Brings a batch of a member's results into line with whether they are barred now. */
    void proceed(Tx tx, String subject) {
        String group = subject.substring(0, subject.indexOf(' '));
        String digest = subject.substring(group.length() + 1);
        int moved = sanctions
                .withDigest(tx, group, Sanction.Kind.BAR, digest)
                .map(bar -> undo(tx, group, bar))
                .orElseGet(() -> redo(tx, digest));
        if (moved == BATCH) {
            BatchedWork.goOn(timers, tx, TIMER, subject);
        }
    }

    private static int undo(Tx tx, String group, Sanction bar) {
        String sql = "UPDATE rated_results SET moving = 1 WHERE match_id IN (SELECT match_id" + WINS
                + " ORDER BY rated_at LIMIT ?)";
        int marked = 0;
        for (String winner : namesOf(bar)) {
            marked += tx.update(sql, bar.platform(), winner, firstUndone(bar), group, group, BATCH - marked);
        }
        if (marked > 0) {
            learnWhichCounted(tx);
            move(tx, -1, bar.digest());
        }
        return marked;
    }

    private static int redo(Tx tx, String digest) {
        String batch = "SELECT match_id FROM rated_results WHERE undone_by = ? LIMIT ?";
        int marked = tx.update("UPDATE rated_results SET moving = 1 WHERE match_id IN (" + batch + ")", digest, BATCH);
        if (marked > 0) {
            move(tx, 1, null);
        }
        return marked;
    }

    private static void move(Tx tx, int sign, @Nullable String undoneBy) {
        tx.update(RATINGS, sign, sign, sign);
        tx.write(RECORDS, sign, sign, sign, Records.FRIEND);
        tx.write(MONTH, sign, sign, sign);
        tx.write(RIVALRIES, sign);
        tx.update("UPDATE rated_results SET moving = 0, undone_by = ? WHERE moving = 1", undoneBy);
    }

    /** An earlier version did not note it, but a match is kept for as long as a bar can undo it. */
    private static void learnWhichCounted(Tx tx) {
        String sql = "SELECT id, options, terms, state FROM matches"
                + " WHERE id IN (SELECT match_id FROM rated_results WHERE moving = 1 AND counted IS NULL)";
        tx.list(sql, row -> Map.entry(row.text("id"), counted(row)))
                .forEach(match -> tx.write(
                        "UPDATE rated_results SET counted = ? WHERE match_id = ?", match.getValue(), match.getKey()));
    }

    private static boolean counted(Row match) {
        Setup setup = new Setup(
                match.text("id"),
                PartialOptions.stored(match.text("options")).resolve(),
                MatchFormat.readTerms(match.text("terms")),
                PerSeat.from(seat -> Player.Other.FORGOTTEN),
                null,
                "");
        return Results.counts(MatchFormat.read(setup, match.text("state"), null));
    }

    /** What their results call them: since their last {@code /forget}, and before it. */
    private static List<String> namesOf(Sanction bar) {
        String forgotten = RatedResults.DIGEST_MARK + bar.digest();
        return bar.person() == null ? List.of(forgotten) : List.of(bar.person().id(), forgotten);
    }

    private static Instant firstUndone(Sanction bar) {
        return bar.since().minus(RatedResults.RECENT);
    }
}
