package laststick.features.ladder;

import java.util.Map;
import java.util.stream.Collectors;
import laststick.base.Coded;
import laststick.platform.PersonId;
import laststick.runtime.store.Cached;
import laststick.runtime.store.Later;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;

/** Each person's {@link Progress}, as a row for each rung on which they have a star. */
final class RungRepository {
    private static final String THEIRS = " WHERE platform = ? AND person = ?";

    private static final Cached<PersonId, Progress> BY_PERSON = new Cached<>(
            5_000,
            (tx, person) -> tx.ask("SELECT * FROM rungs" + THEIRS, RungRepository::read, person.platform(), person.id())
                    .map(rows -> new Progress(
                            rows.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)))));

    private RungRepository() {}

    static Progress of(Tx tx, PersonId person) {
        return ask(tx, person).get();
    }

    static Later<Progress> ask(Tx tx, PersonId person) {
        return BY_PERSON.load(tx, person);
    }

    /** Asks without waiting, so that the move which earns a star costs no more round trips than another. */
    static void load(Tx tx, PersonId person) {
        BY_PERSON.load(tx, person);
    }

    static void raise(Tx tx, PersonId person, Rung rung, int stars, String by) {
        BY_PERSON.change(tx, person, progress -> progress.raised(rung, stars, by));
        tx.write("""
                INSERT INTO rungs (platform, person, rung, stars, raised_at, raised_by) VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (platform, person, rung)
                DO UPDATE SET stars = excluded.stars, raised_at = excluded.raised_at, raised_by = excluded.raised_by
                """, person.platform(), person.id(), rung.code(), stars, tx.now(), by);
    }

    static void markPaid(Tx tx, PersonId person, String by) {
        BY_PERSON.change(tx, person, progress -> progress.paid(by));
        tx.write("UPDATE rungs SET paid_by = ?" + THEIRS + " AND paid_by IS NULL", by, person.platform(), person.id());
    }

    static void forget(Tx tx, PersonId person) {
        tx.write("DELETE FROM rungs" + THEIRS, person.platform(), person.id());
        BY_PERSON.drop(tx, person);
    }

    private static Map.Entry<Rung, Progress.Earned> read(Row row) {
        return Map.entry(
                Coded.stored(Rung.values(), row.text("rung")),
                new Progress.Earned(row.integer("stars"), row.text("raised_by"), row.textOrNull("paid_by")));
    }
}
