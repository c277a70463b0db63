package laststick.features.rush;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import laststick.platform.PersonId;
import laststick.runtime.store.IdBatch;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;

/** The stored {@link Dare}s and their takers' runs. */
final class DareRepository {
    private static final String THEIRS = " WHERE platform = ? AND person = ?";

    private DareRepository() {}

    static Optional<Dare> find(Tx tx, String id) {
        return tx.first("SELECT * FROM dares WHERE id = ?", DareRepository::read, id);
    }

    static Optional<Dare> withCode(Tx tx, String code) {
        return tx.first("SELECT * FROM dares WHERE code = ?", DareRepository::read, code);
    }

    static List<Dare> madeBy(Tx tx, PersonId host) {
        return tx.list("SELECT * FROM dares" + THEIRS, DareRepository::read, host.platform(), host.id());
    }

    static void insert(Tx tx, Dare dare) {
        tx.write(
                "INSERT INTO dares (id, code, platform, person, language, seed, score, made_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                dare.id(),
                dare.code(),
                dare.host().platform(),
                dare.host().id(),
                dare.language(),
                dare.seed(),
                dare.score(),
                dare.madeAt());
    }

    static void begin(Tx tx, Dare.Run run) {
        tx.write("UPDATE dares SET taken = taken + 1 WHERE id = ?", run.dare());
        tx.write(
                "INSERT INTO dared_runs (id, dare_id, platform, person, begun_at) VALUES (?, ?, ?, ?, ?)",
                run.id(),
                run.dare(),
                run.taker().platform(),
                run.taker().id(),
                tx.now());
    }

    static void finish(Tx tx, String run, int score) {
        tx.write("UPDATE dared_runs SET score = ? WHERE id = ?", score, run);
    }

    static Optional<Dare.Run> findRun(Tx tx, String id) {
        return tx.first("SELECT * FROM dared_runs WHERE id = ?", DareRepository::readRun, id);
    }

    static List<Dare.Run> runsOf(Tx tx, String dare) {
        return tx.list("SELECT * FROM dared_runs WHERE dare_id = ? ORDER BY begun_at", DareRepository::readRun, dare);
    }

    static Optional<Dare.Run> runOf(Tx tx, String dare, PersonId taker) {
        return runsOf(tx, dare).stream()
                .filter(run -> run.taker().equals(taker))
                .findFirst();
    }

    static List<String> runsBy(Tx tx, PersonId taker) {
        return tx.list("SELECT id FROM dared_runs" + THEIRS, row -> row.text("id"), taker.platform(), taker.id());
    }

    static List<String> madeBefore(Tx tx, Instant time, int most) {
        return tx.list("SELECT id FROM dares WHERE made_at < ? LIMIT ?", row -> row.text("id"), time, most);
    }

    static List<String> runsBefore(Tx tx, Instant time, int most) {
        return tx.list("SELECT id FROM dared_runs WHERE begun_at < ? LIMIT ?", row -> row.text("id"), time, most);
    }

    static void delete(Tx tx, List<String> ids) {
        IdBatch.write(tx, "DELETE FROM dares WHERE id" + IdBatch.IN, ids);
    }

    static void deleteRuns(Tx tx, List<String> ids) {
        IdBatch.write(tx, "DELETE FROM dared_runs WHERE id" + IdBatch.IN, ids);
    }

    private static Dare read(Row row) {
        return new Dare(
                row.text("id"),
                row.text("code"),
                personIn(row),
                row.text("language"),
                row.number("seed"),
                row.integer("score"),
                row.integer("taken"),
                row.instant("made_at"));
    }

    private static Dare.Run readRun(Row row) {
        int score = row.integer("score");
        return new Dare.Run(row.text("id"), row.text("dare_id"), personIn(row), score < 0 ? null : score);
    }

    private static PersonId personIn(Row row) {
        return new PersonId(row.text("platform"), row.text("person"));
    }
}
