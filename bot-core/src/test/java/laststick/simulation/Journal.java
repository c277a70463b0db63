package laststick.simulation;

import java.util.List;
import laststick.platform.PersonId;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFormat;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Player;
import laststick.rules.match.Setup;
import laststick.rules.options.PartialOptions;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;

/**
 * Every committed change to a match, a balance or a record. Triggers write it, so it shows what the database holds and not
 * what the code meant to store, and a rollback takes its lines along.
 */
final class Journal {
    /** A change to someone's coins, or to the number of matches in their record. */
    record Change(PersonId person, boolean ofCoins, int by) {}

    private static final String SEAT = """
            (SELECT player || ' ' || coalesce(platform || ' ' || person, '') FROM seats
             WHERE match_id = new.id AND seat = '%s')""";

    private static final List<String> SCHEMA = List.of(
            "CREATE TABLE saves (id, options, terms, origin, group_id, state, red, blue)",
            "CREATE TABLE changes (platform, person, of_coins, amount)",
            """
            CREATE TRIGGER saved AFTER UPDATE OF state ON matches WHEN new.state <> old.state OR old.version = 0 BEGIN
            INSERT INTO saves VALUES (new.id, new.options, new.terms, new.origin, new.group_id, new.state, %s, %s); END
            """.formatted(SEAT.formatted("red"), SEAT.formatted("blue")),
            "CREATE TABLE bars (group_id, person)",
            """
            CREATE TRIGGER barred AFTER INSERT ON sanctions WHEN new.kind = 'bar' AND new.person IS NOT NULL BEGIN
            INSERT INTO bars VALUES (new.group_id, new.person); END
            """,
            // A result that is undone or put back accounts for one match in the record of each player who is still
            // known.
            """
            CREATE TRIGGER undone AFTER UPDATE OF undone_by ON rated_results
            WHEN new.counted = 1 AND (new.undone_by IS NULL) <> (old.undone_by IS NULL) BEGIN
            INSERT INTO changes SELECT new.platform, person, 0, iif(new.undone_by IS NULL, -1, 1)
            FROM (SELECT new.winner AS person UNION ALL SELECT new.loser) WHERE person NOT LIKE '#%'; END
            """,
            // A rung's coins are due once, when it is marked as paid for.
            change("climbed", "UPDATE OF paid_by ON rungs WHEN old.paid_by IS NULL", "1, -10"),
            change("paid", "UPDATE OF coins ON people", "1, new.coins - old.coins"),
            change("first_recorded", "INSERT ON records", "0, new.won + new.lost"),
            change("recorded", "UPDATE ON records", "0, new.won + new.lost - old.won - old.lost"));

    private Journal() {}

    static int install(Tx tx) {
        return SCHEMA.stream().mapToInt(tx::update).sum();
    }

    /** The matches as they were saved, in order, after so many. */
    static List<Match> savesAfter(Tx tx, int read) {
        return tx.list("SELECT * FROM saves WHERE rowid > ? ORDER BY rowid", Journal::match, read);
    }

    static List<Change> changesAfter(Tx tx, int read) {
        return tx.list(
                "SELECT * FROM changes WHERE rowid > ?",
                row -> new Change(
                        new PersonId(row.text("platform"), row.text("person")),
                        row.flag("of_coins"),
                        row.integer("amount")),
                read);
    }

    /** Each bar since the last call, as the group's id, a space and the person's. */
    static List<String> takeBars(Tx tx) {
        List<String> bars = tx.list("SELECT * FROM bars", row -> row.text("group_id") + " " + row.text("person"));
        if (!bars.isEmpty()) {
            tx.update("DELETE FROM bars");
        }
        return bars;
    }

    private static String change(String name, String event, String values) {
        return "CREATE TRIGGER %s AFTER %s BEGIN INSERT INTO changes VALUES (new.platform, new.person, %s); END"
                .formatted(name, event, values);
    }

    private static Match match(Row row) {
        Setup setup = new Setup(
                row.text("id"),
                PartialOptions.stored(row.text("options")).resolve(),
                MatchFormat.readTerms(row.text("terms")),
                PerSeat.from(seat -> player(row.text(seat.code()))),
                row.textOrNull("group_id"),
                row.text("origin"));
        return MatchFormat.read(setup, row.text("state"), null);
    }

    private static Player player(String seat) {
        String[] words = seat.split(" ", -1);
        return switch (words[0]) {
            case "human" -> new Player.Human(new PersonId(words[1], words[2]), "");
            case "bot" -> Player.Other.BOT;
            default -> Player.Other.FORGOTTEN;
        };
    }
}
