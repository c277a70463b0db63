package laststick.features.players;

import java.time.Duration;
import java.time.Instant;
import laststick.platform.PersonId;
import laststick.runtime.store.Tx;

/** How often each member has beaten each other one in a season. A count is dropped a year after it last rose. */
final class Rivalries {
    private static final Duration KEPT_FOR = Duration.ofDays(365);

    private Rivalries() {}

    static void add(Tx tx, String group, PersonId winner, PersonId loser) {
        tx.write(
                "INSERT INTO rivalries (group_id, platform, winner, loser, wins, won_at) VALUES (" + Seasons.CURRENT
                        + ", ?, ?, ?, 1, ?) ON CONFLICT (group_id, winner, loser)"
                        + " DO UPDATE SET wins = rivalries.wins + 1, won_at = excluded.won_at",
                group,
                group,
                winner.platform(),
                winner.id(),
                loser.id(),
                tx.now());
    }

    static int wins(Tx tx, String group, PersonId winner, PersonId loser) {
        String sql = "SELECT wins AS n FROM rivalries WHERE winner = ? AND loser = ? AND group_id = " + Seasons.CURRENT;
        return tx.count(sql, winner.id(), loser.id(), group, group);
    }

    static boolean sweep(Tx tx, String season) {
        return delete(tx, "group_id = ? ORDER BY winner, loser", season);
    }

    static boolean forget(Tx tx, PersonId id, Instant until) {
        boolean moreWins = delete(tx, "platform = ? AND winner = ? AND won_at <= ?", id.platform(), id.id(), until);
        return delete(tx, "platform = ? AND loser = ? AND won_at <= ?", id.platform(), id.id(), until) || moreWins;
    }

    static boolean purge(Tx tx) {
        return delete(tx, "won_at < ? ORDER BY won_at", tx.now().minus(KEPT_FOR));
    }

    private static boolean delete(Tx tx, String which, Object... values) {
        return BatchedWork.delete(tx, "rivalries", "group_id, winner, loser", which, values);
    }
}
