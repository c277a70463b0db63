package laststick.features.players;

import laststick.runtime.store.Tx;
import laststick.runtime.timers.Timers;

/**
 * A season is the time between two resets of a group's leaderboard. Ratings, results and scores between members are stored
 * under it, so a reset of any size changes one row, and the old season is deleted in batches afterwards.
 */
public record Seasons(Timers timers) {
    static final String TIMER = "season";

    /** SQL for a group's present season. It takes the group's id twice, and so costs no round trip of its own. */
    public static final String CURRENT = "coalesce((SELECT season FROM seasons WHERE seasons.group_id = ?), ?)";

    static String groupOf(String season) {
        return season.split(" ", 2)[0];
    }

    void reset(Tx tx, String group) {
        String old = tx.first("SELECT season FROM seasons WHERE group_id = ?", row -> row.text("season"), group)
                .orElse(group);
        long number = old.equals(group) ? 1 : Long.parseLong(old.substring(group.length() + 1)) + 1;
        tx.update("""
                INSERT INTO seasons (group_id, season) VALUES (?, ?)
                ON CONFLICT (group_id) DO UPDATE SET season = excluded.season
                """, group, group + " " + number);
        sweep(tx, old);
    }

    void sweep(Tx tx, String season) {
        if (Ratings.sweep(tx, season) || Rivalries.sweep(tx, season) || RatedResults.sweep(tx, season)) {
            BatchedWork.goOn(timers, tx, TIMER, season);
        }
    }
}
