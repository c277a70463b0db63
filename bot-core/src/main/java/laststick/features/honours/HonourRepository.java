package laststick.features.honours;

import java.util.List;
import java.util.Optional;
import laststick.platform.PersonId;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** The honours that groups have named, and who wears them. */
final class HonourRepository {
    private static final String ONE = " WHERE group_id = ? AND person = ? AND honour = ?";
    private static final String THEIRS = " WHERE platform = ? AND person = ?";

    private HonourRepository() {}

    /** The one in force. */
    static Optional<Honour> confirmed(Tx tx, String group) {
        return find(tx, group, true);
    }

    /** The one that the platform has yet to check. */
    static Optional<Honour> asked(Tx tx, String group) {
        return find(tx, group, false);
    }

    private static Optional<Honour> find(Tx tx, String group, boolean confirmed) {
        return tx.first(
                "SELECT * FROM honours WHERE group_id = ? AND confirmed = ?",
                row -> {
                    String admin = row.textOrNull("person");
                    return honour(row, admin == null ? null : new PersonId(row.text("platform"), admin));
                },
                group,
                confirmed);
    }

    static void save(Tx tx, Honour honour, boolean confirmed) {
        Home home = honour.home();
        PersonId admin = honour.admin();
        delete(tx, home.group(), confirmed);
        tx.write(
                "INSERT INTO honours (group_id, confirmed, honour, name, platform, person, room, language) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                home.group(),
                confirmed,
                honour.id(),
                honour.name(),
                admin == null ? "" : admin.platform(),
                admin == null ? null : admin.id(),
                home.room(),
                home.language());
    }

    static void delete(Tx tx, String group, boolean confirmed) {
        tx.write("DELETE FROM honours WHERE group_id = ? AND confirmed = ?", group, confirmed);
    }

    /** Those who are to lose theirs come first, since a member has room for only one tag. */
    static Optional<Wearer> nextWearer(Tx tx, String group) {
        return tx.first(
                "SELECT * FROM honour_wearers WHERE group_id = ? AND (wanted = 0 OR given = 0) ORDER BY wanted, person LIMIT 1",
                row -> new Wearer(
                        new PersonId(row.text("platform"), row.text("person")),
                        honour(row, null),
                        row.flag("wanted"),
                        row.flag("ours"),
                        row.flag("given")),
                group);
    }

    /** Someone who wears it already is given it again, since it may have changed or been taken off by hand. */
    static void want(Tx tx, Honour honour, PersonId person) {
        Home home = honour.home();
        tx.write(
                """
                INSERT INTO honour_wearers (group_id, platform, person, honour, name, room, language, wanted, ours, given)
                VALUES (?, ?, ?, ?, ?, ?, ?, 1, 0, 0)
                ON CONFLICT (group_id, person, honour) DO UPDATE SET wanted = 1, given = 0
                """,
                home.group(),
                person.platform(),
                person.id(),
                honour.id(),
                honour.name(),
                home.room(),
                home.language());
    }

    static void markOurs(Tx tx, Wearer wearer) {
        tx.write(
                "UPDATE honour_wearers SET ours = 1" + ONE,
                wearer.honour().home().group(),
                wearer.person().id(),
                wearer.honour().id());
    }

    static void markGiven(Tx tx, Wearer wearer) {
        tx.write(
                "UPDATE honour_wearers SET given = 1" + ONE,
                wearer.honour().home().group(),
                wearer.person().id(),
                wearer.honour().id());
    }

    static void unwant(Tx tx, Wearer wearer) {
        tx.write(
                "UPDATE honour_wearers SET wanted = 0" + ONE,
                wearer.honour().home().group(),
                wearer.person().id(),
                wearer.honour().id());
    }

    /** Leaves someone who has won again meanwhile. */
    static void deleteUnwanted(Tx tx, Wearer wearer) {
        tx.write(
                "DELETE FROM honour_wearers" + ONE + " AND wanted = 0",
                wearer.honour().home().group(),
                wearer.person().id(),
                wearer.honour().id());
    }

    static void unwantAll(Tx tx, String group) {
        tx.write("UPDATE honour_wearers SET wanted = 0 WHERE group_id = ?", group);
    }

    /** Tells whether they had anything there. */
    static boolean unwantIn(Tx tx, String group, PersonId person) {
        return tx.update("UPDATE honour_wearers SET wanted = 0 WHERE group_id = ? AND person = ?", group, person.id())
                > 0;
    }

    /** Returns the groups in which they have something to lose. */
    static List<String> forget(Tx tx, PersonId person) {
        tx.write("UPDATE honours SET person = NULL" + THEIRS, person.platform(), person.id());
        tx.write("UPDATE honour_wearers SET wanted = 0" + THEIRS, person.platform(), person.id());
        return tx.list(
                "SELECT group_id FROM honour_wearers" + THEIRS,
                row -> row.text("group_id"),
                person.platform(),
                person.id());
    }

    private static Honour honour(Row row, @Nullable PersonId admin) {
        return new Honour(Home.read(row), row.text("honour"), row.text("name"), admin);
    }
}
