package laststick.players;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import laststick.chat.Friend;
import laststick.chat.Person;
import laststick.chat.PersonId;
import laststick.store.Row;
import laststick.store.Tx;
import org.jspecify.annotations.Nullable;

/** The stored members: those who have played in a group within a year, one row each. */
final class MemberTable {
    private static final String ONE = People.ONE + " AND group_id = ?";
    private static final Duration KEPT_FOR = Duration.ofDays(365);
    private static final int PURGED_AT_ONCE = 500;

    private MemberTable() {}

    static void played(Tx tx, String group, Person person) {
        tx.write("""
                INSERT INTO members (group_id, platform, person, name, username, departed, played_at)
                VALUES (?, ?, ?, ?, ?, 0, ?)
                ON CONFLICT (group_id, platform, person) DO UPDATE SET played_at = excluded.played_at
                """, group, person.id().platform(), person.id().id(), person.name(), username(person), tx.now());
    }

    static void markPresent(Tx tx, String group, Person person) {
        String sql = "UPDATE members SET name = ?, username = ?, departed = 0" + ONE;
        tx.write(
                sql,
                person.name(),
                username(person),
                person.id().platform(),
                person.id().id(),
                group);
    }

    static void markDeparted(Tx tx, String group, PersonId id) {
        tx.update("UPDATE members SET departed = 1" + ONE, id.platform(), id.id(), group);
    }

    static void restore(Tx tx, String group, PersonId id) {
        tx.update("UPDATE members SET departed = 0" + ONE, id.platform(), id.id(), group);
    }

    static void rename(Tx tx, String group, PersonId id, String name) {
        tx.update("UPDATE members SET name = ?" + ONE, name, id.platform(), id.id(), group);
    }

    static Optional<Person> withId(Tx tx, String group, String id) {
        return tx.first("SELECT * FROM members WHERE group_id = ? AND person = ?", MemberTable::read, group, id);
    }

    /** A username may have passed to someone else, who is then the likelier to have played lately. */
    static Optional<Person> withUsername(Tx tx, String group, String username) {
        String sql = "SELECT * FROM members WHERE group_id = ? AND username = ? ORDER BY played_at DESC";
        return tx.first(sql, MemberTable::read, group, username.toLowerCase(Locale.ROOT));
    }

    /** The member who is meant, unless they have departed. */
    static Optional<Person> findListed(Tx tx, String group, Friend friend) {
        Optional<Person> found = friend instanceof Friend.Known known
                ? withId(tx, group, known.person().id().id())
                : friend instanceof Friend.ByUsername named
                        ? withUsername(tx, group, named.username())
                        : Optional.empty();
        return found.filter(member -> tx.count(
                        "SELECT departed AS n FROM members" + ONE,
                        member.id().platform(),
                        member.id().id(),
                        group)
                == 0);
    }

    static List<Person> latest(Tx tx, String group, long skipped, int most) {
        String sql = "SELECT * FROM members WHERE group_id = ? ORDER BY played_at DESC, person LIMIT ? OFFSET ?";
        return tx.list(sql, MemberTable::read, group, most, skipped);
    }

    static void forget(Tx tx, PersonId id) {
        tx.update("DELETE FROM members" + People.ONE, id.platform(), id.id());
    }

    static boolean purge(Tx tx) {
        String sql = """
                DELETE FROM members WHERE (group_id, platform, person) IN
                    (SELECT group_id, platform, person FROM members WHERE played_at < ? LIMIT ?)
                """;
        return tx.update(sql, tx.now().minus(KEPT_FOR), PURGED_AT_ONCE) == PURGED_AT_ONCE;
    }

    private static @Nullable String username(Person person) {
        return person.username() == null ? null : person.username().toLowerCase(Locale.ROOT);
    }

    private static Person read(Row row) {
        return new Person(
                new PersonId(row.text("platform"), row.text("person")),
                row.text("name"),
                row.textOrNull("username"),
                null);
    }
}
