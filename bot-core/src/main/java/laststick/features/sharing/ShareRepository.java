package laststick.features.sharing;

import java.time.Duration;
import laststick.platform.PersonId;
import laststick.runtime.store.Tx;

/** Which feats have been posted for a group to see. */
final class ShareRepository {
    /** As long as a match is kept. */
    private static final Duration KEPT_FOR = Duration.ofDays(30);

    private static final int BATCH = 500;

    private ShareRepository() {}

    /** Notes that the feat is being posted, unless it has been. */
    static boolean claim(Tx tx, PersonId person, Feat feat) {
        String sql =
                "INSERT INTO shares (platform, person, feat, shared_at) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING";
        return tx.update(sql, person.platform(), person.id(), feat.key(), tx.now()) > 0;
    }

    static boolean purge(Tx tx) {
        String sql = """
                DELETE FROM shares WHERE (platform, person, feat) IN (
                    SELECT platform, person, feat FROM shares WHERE shared_at < ? ORDER BY shared_at LIMIT ?)
                """;
        return tx.update(sql, tx.now().minus(KEPT_FOR), BATCH) == BATCH;
    }

    static void forget(Tx tx, PersonId person) {
        tx.write("DELETE FROM shares WHERE platform = ? AND person = ?", person.platform(), person.id());
    }
}
