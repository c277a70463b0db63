package laststick.lobby;

import java.util.List;
import java.util.Optional;
import laststick.chat.PersonId;
import laststick.store.Row;
import laststick.store.Tx;

/** The stored searches, one a person at most. */
final class SearchTable {
    private SearchTable() {}

    static Optional<Search> find(Tx tx, String id) {
        return tx.first("SELECT * FROM searches WHERE id = ?", SearchTable::read, id);
    }

    static Optional<Search> of(Tx tx, PersonId person) {
        return tx.first(
                "SELECT * FROM searches WHERE platform = ? AND person = ?",
                SearchTable::read,
                person.platform(),
                person.id());
    }

    /** Everyone else's, the longest wait first. */
    static List<Search> besides(Tx tx, Search own) {
        return tx.list("SELECT * FROM searches WHERE id <> ? ORDER BY began_at, id", SearchTable::read, own.id());
    }

    static int count(Tx tx) {
        return tx.count("SELECT count(*) AS n FROM searches");
    }

    static void insert(Tx tx, Search search) {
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

    private static Search read(Row row) {
        return new Search(
                row.text("id"),
                new PersonId(row.text("platform"), row.text("person")),
                row.text("language"),
                row.instant("began_at"));
    }
}
