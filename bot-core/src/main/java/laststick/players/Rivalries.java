package laststick.players;

import java.time.Duration;
import laststick.chat.PersonId;
import laststick.store.Tx;

/** How often each member has beaten each other one in a group. A count is dropped a year after it last rose. */
final class Rivalries {
    private static final Duration KEPT_FOR = Duration.ofDays(365);
    private static final int PURGED_AT_ONCE = 500;

    private Rivalries() {}

    static void add(Tx tx, String group, PersonId winner, PersonId loser) {
        tx.write("""
                INSERT INTO rivalries (group_id, platform, winner, loser, wins, won_at) VALUES (?, ?, ?, ?, 1, ?)
                ON CONFLICT (group_id, winner, loser) DO UPDATE SET wins = rivalries.wins + 1, won_at = excluded.won_at
                """, group, winner.platform(), winner.id(), loser.id(), tx.now());
    }

    static int wins(Tx tx, String group, PersonId winner, PersonId loser) {
        String sql = "SELECT wins AS n FROM rivalries WHERE group_id = ? AND winner = ? AND loser = ?";
        return tx.count(sql, group, winner.id(), loser.id());
    }

    static void reset(Tx tx, String group) {
        tx.update("DELETE FROM rivalries WHERE group_id = ?", group);
    }

    static void forget(Tx tx, PersonId id) {
        tx.update("DELETE FROM rivalries WHERE platform = ? AND winner = ?", id.platform(), id.id());
        tx.update("DELETE FROM rivalries WHERE platform = ? AND loser = ?", id.platform(), id.id());
    }

    static boolean purge(Tx tx) {
        String sql = """
                DELETE FROM rivalries WHERE (group_id, winner, loser) IN
                    (SELECT group_id, winner, loser FROM rivalries WHERE won_at < ? LIMIT ?)
                """;
        return tx.update(sql, tx.now().minus(KEPT_FOR), PURGED_AT_ONCE) == PURGED_AT_ONCE;
    }
}
