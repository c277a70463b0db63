package laststick.features.matchmaking;

import java.util.List;
import java.util.Optional;
import laststick.platform.PersonId;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;

/** The stored searches, one a person at most. */
final class TicketRepository {
    private TicketRepository() {}

    static Optional<MatchmakingTicket> find(Tx tx, String id) {
        return tx.first("SELECT * FROM searches WHERE id = ?", TicketRepository::read, id);
    }

    static Optional<MatchmakingTicket> of(Tx tx, PersonId person) {
        return tx.first(
                "SELECT * FROM searches WHERE platform = ? AND person = ?",
                TicketRepository::read,
                person.platform(),
                person.id());
    }

    /** Everyone else's, the longest wait first. */
    static List<MatchmakingTicket> besides(Tx tx, MatchmakingTicket own) {
        return tx.list("SELECT * FROM searches WHERE id <> ? ORDER BY began_at, id", TicketRepository::read, own.id());
    }

    static int count(Tx tx) {
        return tx.count("SELECT count(*) AS n FROM searches");
    }

    static void insert(Tx tx, MatchmakingTicket search) {
        tx.write(
                "INSERT INTO searches (id, platform, person, language, began_at) VALUES (?, ?, ?, ?, ?)",
                search.id(),
                search.person().platform(),
                search.person().id(),
                search.language(),
                search.beganAt());
    }

    static void delete(Tx tx, String id) {
        tx.write("DELETE FROM searches WHERE id = ?", id);
    }

    private static MatchmakingTicket read(Row row) {
        return new MatchmakingTicket(
                row.text("id"),
                new PersonId(row.text("platform"), row.text("person")),
                row.text("language"),
                row.instant("began_at"));
    }
}
