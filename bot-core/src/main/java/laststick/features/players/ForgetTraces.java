package laststick.features.players;

import java.time.Duration;
import java.util.Optional;
import laststick.runtime.store.Later;
import laststick.runtime.store.Signatures;
import laststick.runtime.store.Tx;

/** Notes that outlast {@code /forget} for a short while, so that it dodges no limit. Their subject is stored as a keyed digest. */
public final class ForgetTraces {
    private static final int DIGEST = 20;

    private final Signatures signatures;

    ForgetTraces(Signatures signatures) {
        this.signatures = signatures;
    }

    /** The note must name nobody. */
    public void leave(Tx tx, String about, String note, Duration lasts) {
        tx.write(
                """
                INSERT INTO traces (digest, note, kept_until) VALUES (?, ?, ?)
                ON CONFLICT (digest) DO UPDATE SET note = excluded.note, kept_until = excluded.kept_until
                """,
                signatures.sign(tx, "trace " + about, DIGEST),
                note,
                tx.now().plus(lasts));
    }

    public Later<Optional<String>> find(Tx tx, String about) {
        String sql = "SELECT note FROM traces WHERE digest = ? AND kept_until > ?";
        return signatures
                .signIfKeyed(tx, "trace " + about, DIGEST)
                .map(digest -> tx.askFirst(sql, row -> row.text("note"), digest, tx.now()))
                .orElse(Later.of(Optional.empty()));
    }

    static boolean purge(Tx tx) {
        return BatchedWork.delete(tx, "traces", "digest", "kept_until <= ? ORDER BY kept_until", tx.now());
    }
}
