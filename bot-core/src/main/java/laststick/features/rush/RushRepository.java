package laststick.features.rush;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.platform.PersonId;
import laststick.rules.nim.Rows;
import laststick.rules.rush.Rush;
import laststick.runtime.store.Cached;
import laststick.runtime.store.IdBatch;
import laststick.runtime.store.Later;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;

/** Each person's latest {@link Rush}, and their best score. */
final class RushRepository {
    private static final String THEIRS = " WHERE platform = ? AND person = ?";

    private static final Cached<String, Optional<Rush>> BY_ID =
            new Cached<>(2_000, (tx, id) -> tx.askFirst("SELECT * FROM rushes WHERE id = ?", RushRepository::read, id));
    private static final Cached<PersonId, Optional<Rush>> BY_PERSON = new Cached<>(
            2_000,
            (tx, person) ->
                    tx.askFirst("SELECT * FROM rushes" + THEIRS, RushRepository::read, person.platform(), person.id()));

    private RushRepository() {}

    static Optional<Rush> find(Tx tx, String id) {
        return BY_ID.get(tx, id);
    }

    static Optional<Rush> of(Tx tx, PersonId person) {
        return BY_PERSON.get(tx, person);
    }

    static void save(Tx tx, Rush rush) {
        Rush.Answer last = rush.last();
        tx.write(
                """
                INSERT INTO rushes (id, platform, person, step, sticks, solved, misses, answer, left_ms, shown_at, best, active_at,
                    seed, dare_id)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET step = excluded.step, sticks = excluded.sticks, solved = excluded.solved,
                    misses = excluded.misses, answer = excluded.answer, left_ms = excluded.left_ms,
                    shown_at = excluded.shown_at, best = excluded.best, active_at = excluded.active_at, seed = excluded.seed,
                    dare_id = excluded.dare_id
                """,
                rush.id(),
                rush.person().platform(),
                rush.person().id(),
                rush.step(),
                rush.rows().toString(),
                rush.solved(),
                rush.misses().stream().map(Rush.Answer::write).collect(Collectors.joining(" ")),
                last == null ? null : last.write(),
                rush.left().toMillis(),
                rush.shownAt(),
                rush.best(),
                tx.now(),
                rush.deal().seed(),
                rush.deal().dare());
        BY_ID.put(tx, rush.id(), Optional.of(rush));
        BY_PERSON.put(tx, rush.person(), Optional.of(rush));
    }

    /** Returns the runs whose clock was running. */
    static List<String> stopClocks(Tx tx) {
        List<String> ids = tx.list("SELECT id FROM rushes WHERE shown_at IS NOT NULL", row -> row.text("id"));
        tx.write("UPDATE rushes SET shown_at = NULL WHERE shown_at IS NOT NULL");
        uncache(tx, ids);
        return ids;
    }

    /** Leaves out the runs that an outage has interrupted. */
    static List<String> idleSince(Tx tx, Instant time, int most) {
        String sql = """
                SELECT id FROM rushes WHERE active_at < ? AND shown_at IS NULL
                AND NOT EXISTS (SELECT 1 FROM views WHERE subject = rushes.id AND wanted > shown) LIMIT ?
                """;
        return tx.list(sql, row -> row.text("id"), time, most);
    }

    static void delete(Tx tx, List<String> ids) {
        IdBatch.write(tx, "DELETE FROM rushes WHERE id" + IdBatch.IN, ids);
        uncache(tx, ids);
    }

    private static void uncache(Tx tx, List<String> ids) {
        if (!ids.isEmpty()) {
            BY_ID.dropAll(tx, ids);
            BY_PERSON.clear(tx);
        }
    }

    static int best(Tx tx, PersonId person) {
        return askBest(tx, person).get();
    }

    static Later<Integer> askBest(Tx tx, PersonId person) {
        return tx.askCount("SELECT best AS n FROM rush_bests" + THEIRS, person.platform(), person.id());
    }

    static void saveBest(Tx tx, PersonId person, int best) {
        tx.write("""
                INSERT INTO rush_bests (platform, person, best, set_at) VALUES (?, ?, ?, ?)
                ON CONFLICT (platform, person) DO UPDATE SET best = excluded.best, set_at = excluded.set_at
                """, person.platform(), person.id(), best, tx.now());
    }

    static void deleteBest(Tx tx, PersonId person) {
        tx.write("DELETE FROM rush_bests" + THEIRS, person.platform(), person.id());
    }

    private static Rush read(Row row) {
        String last = row.textOrNull("answer");
        return new Rush(
                row.text("id"),
                new PersonId(row.text("platform"), row.text("person")),
                new Rush.Deal(row.number("seed"), row.textOrNull("dare_id")),
                row.integer("step"),
                Rows.parse(row.text("sticks")),
                row.integer("solved"),
                Stream.of(row.text("misses").split(" ", -1))
                        .filter(word -> !word.isEmpty())
                        .map(Rush.Answer::parse)
                        .toList(),
                last == null ? null : Rush.Answer.parse(last),
                Duration.ofMillis(row.number("left_ms")),
                row.flag("shown_at") ? row.instant("shown_at") : null,
                row.integer("best"));
    }
}
