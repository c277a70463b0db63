package laststick.features.tournament;

import java.util.List;
import java.util.stream.Stream;
import laststick.base.Coded;
import laststick.rules.match.Seat;
import laststick.runtime.store.Cached;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;

/** The stored calls, cached by tournament. */
final class CallRepository {
    private static final Cached<String, List<Call>> BY_TOURNAMENT = new Cached<>(
            1_000,
            (tx, id) -> tx.ask(
                    "SELECT * FROM calls WHERE tournament_id = ? ORDER BY match_id, seat", CallRepository::read, id));

    private CallRepository() {}

    static List<Call> of(Tx tx, String tournament) {
        return BY_TOURNAMENT.get(tx, tournament);
    }

    /** It takes the place of the player's earlier call in that match. */
    static void save(Tx tx, String tournament, Call call) {
        tx.write("""
                INSERT INTO calls (tournament_id, match_id, seat, step, view_id) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (tournament_id, match_id, seat) DO UPDATE SET step = excluded.step, view_id = excluded.view_id
                """, tournament, call.match(), call.seat().code(), call.step(), call.view());
        BY_TOURNAMENT.change(
                tx,
                tournament,
                calls -> Stream.concat(without(calls, call), Stream.of(call)).toList());
    }

    static void delete(Tx tx, String tournament, Call call) {
        tx.write(
                "DELETE FROM calls WHERE tournament_id = ? AND match_id = ? AND seat = ?",
                tournament,
                call.match(),
                call.seat().code());
        BY_TOURNAMENT.change(tx, tournament, calls -> without(calls, call).toList());
    }

    static void deleteAll(Tx tx, String tournament) {
        tx.write("DELETE FROM calls WHERE tournament_id = ?", tournament);
        BY_TOURNAMENT.drop(tx, tournament);
    }

    private static Stream<Call> without(List<Call> calls, Call call) {
        return calls.stream().filter(other -> !other.isFor(call.match(), call.seat()));
    }

    private static Call read(Row row) {
        return new Call(
                row.text("match_id"),
                Coded.stored(Seat.values(), row.text("seat")),
                row.integer("step"),
                row.textOrNull("view_id"));
    }
}
