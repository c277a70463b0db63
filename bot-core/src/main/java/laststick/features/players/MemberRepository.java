package laststick.features.players;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.rules.match.Player;
import laststick.runtime.store.Later;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** The stored members: those who have played in a group within a year, one row each. */
public final class MemberRepository {
    private static final String ONE = PersonRepository.ONE + " AND group_id = ?";
    private static final Duration KEPT_FOR = Duration.ofDays(365);
    private static final String GAINED = """
            INSERT INTO members
                (group_id, platform, person, name, departed, played_at, gain_season, gain_month, gain, gain_won, gain_lost)
            VALUES (?, ?, ?, ?, 0, ?, %1$s, ?, ?, ?, ?)
            ON CONFLICT (group_id, platform, person) DO UPDATE
            SET gain_season = excluded.gain_season, gain_month = excluded.gain_month,
                gain = excluded.gain + CASE WHEN %2$s THEN members.gain ELSE 0 END,
                gain_won = excluded.gain_won + CASE WHEN %2$s THEN members.gain_won ELSE 0 END,
                gain_lost = excluded.gain_lost + CASE WHEN %2$s THEN members.gain_lost ELSE 0 END
            """.formatted(
            Seasons.CURRENT, "members.gain_season = excluded.gain_season AND members.gain_month = excluded.gain_month");

    public record Member(Person person, boolean departed) {}

    private MemberRepository() {}

    static void played(Tx tx, String group, Player.Human player, @Nullable String username) {
        tx.write("""
                INSERT INTO members (group_id, platform, person, name, username, departed, played_at)
                VALUES (?, ?, ?, ?, ?, 0, ?)
                ON CONFLICT (group_id, platform, person) DO UPDATE SET played_at = excluded.played_at
                """, group, player.id().platform(), player.id().id(), player.name(), username, tx.now());
    }

    /** Adds a rated result to the member's month, which starts afresh in a new month or season. */
    static void gained(Tx tx, String group, Player.Human player, int points, boolean won) {
        tx.write(
                GAINED,
                group,
                player.id().platform(),
                player.id().id(),
                player.name(),
                tx.now(),
                group,
                group,
                RatedResults.monthOf(tx),
                points,
                won,
                !won);
    }

    /** Those who have gained most this month. A standing's rating is the gain. */
    static List<Ratings.Standing> bestOfMonth(Tx tx, String group) {
        return tx.list(
                "SELECT name, gain, gain_won AS won, gain_lost AS lost FROM members WHERE gain_season = "
                        + Seasons.CURRENT + " AND gain_month = ? AND departed = 0 AND gain_won + gain_lost > 0"
                        + " ORDER BY gain DESC, gain_won DESC, person LIMIT ?",
                row -> new Ratings.Standing(row.text("name"), row.integer("gain"), Records.Tally.read(row)),
                group,
                group,
                RatedResults.monthOf(tx),
                TopPage.SHOWN);
    }

    static Later<Optional<String>> placeInMonth(Tx tx, String group, PersonId id) {
        String thisMonth = "gain_season = " + Seasons.CURRENT + " AND gain_month = ? AND gain_won + gain_lost > 0";
        String ahead = " FROM members WHERE " + thisMonth + " AND departed = 0 AND gain >= ?"
                + " AND (gain > ? OR gain_won > ? OR (gain_won = ? AND person < ?))"
                + " ORDER BY gain DESC, gain_won DESC, person";
        var month = RatedResults.monthOf(tx);
        return tx.askFirst(
                        "SELECT gain, gain_won FROM members" + ONE + " AND " + thisMonth,
                        row -> Map.entry(row.integer("gain"), row.integer("gain_won")),
                        id.platform(),
                        id.id(),
                        group,
                        group,
                        group,
                        month)
                .map(found -> found.map(own -> {
                    int gain = own.getKey();
                    int won = own.getValue();
                    return TopPage.count(tx, 1, ahead, group, group, month, gain, gain, won, won, id.id());
                }));
    }

    /** The groups that list the person, each with when they last played there, the latest first. */
    static List<Map.Entry<String, Instant>> groupsOf(Tx tx, PersonId id, int most) {
        return tx.list(
                "SELECT group_id, played_at FROM members" + PersonRepository.ONE
                        + " AND departed = 0 ORDER BY played_at DESC, group_id LIMIT ?",
                row -> Map.entry(row.text("group_id"), row.instant("played_at")),
                id.platform(),
                id.id(),
                most);
    }

    /** A username is the same in every group, unlike a name. */
    static void noteUsername(Tx tx, PersonId id, String username) {
        for (String table : List.of("members", "ratings")) {
            tx.write(
                    "UPDATE " + table + " SET username = ?" + PersonRepository.ONE
                            + " AND (username IS NULL OR username <> ?)",
                    username,
                    id.platform(),
                    id.id(),
                    username);
        }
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
        tx.write("UPDATE members SET departed = 1" + ONE, id.platform(), id.id(), group);
    }

    static void restore(Tx tx, String group, PersonId id) {
        tx.write("UPDATE members SET departed = 0" + ONE, id.platform(), id.id(), group);
    }

    static void rename(Tx tx, String group, PersonId id, String name) {
        tx.write("UPDATE members SET name = ?" + ONE, name, id.platform(), id.id(), group);
    }

    /** A rating outlasts its member's row, and {@code /top} goes on listing it. */
    public static Optional<Member> withId(Tx tx, String group, PersonId id) {
        return askWithId(tx, group, id).get();
    }

    static Later<Optional<Member>> askWithId(Tx tx, String group, PersonId id) {
        return tx.askFirst("SELECT * FROM members" + ONE, MemberRepository::read, id.platform(), id.id(), group)
                .map(found -> found.or(() -> Ratings.member(tx, group, id)));
    }

    /** A username may have passed to someone else, who is then the likelier to have played lately. */
    static Optional<Member> withUsername(Tx tx, String group, String username) {
        String sql = "SELECT * FROM members WHERE group_id = ? AND username = ? ORDER BY played_at DESC LIMIT 1";
        String lower = username.toLowerCase(Locale.ROOT);
        return tx.first(sql, MemberRepository::read, group, lower).or(() -> Ratings.withUsername(tx, group, lower));
    }

    public static List<Person> latest(Tx tx, String group, long skipped, int most) {
        return askLatest(tx, group, skipped, most).get().stream()
                .map(Member::person)
                .toList();
    }

    static Later<List<Member>> askLatest(Tx tx, String group, long skipped, int most) {
        String sql = "SELECT * FROM members WHERE group_id = ? ORDER BY played_at DESC, person LIMIT ? OFFSET ?";
        return tx.ask(sql, MemberRepository::read, group, most, skipped);
    }

    static void forget(Tx tx, PersonId id) {
        tx.write("DELETE FROM members" + PersonRepository.ONE, id.platform(), id.id());
    }

    static boolean purge(Tx tx) {
        return BatchedWork.delete(
                tx,
                "members",
                "group_id, platform, person",
                "played_at < ? ORDER BY played_at",
                tx.now().minus(KEPT_FOR));
    }

    /** As it is stored: empty for none, since null says that it is not known. */
    static String username(Person person) {
        return person.username() == null ? "" : person.username().toLowerCase(Locale.ROOT);
    }

    static Member read(Row row) {
        String username = row.textOrNull("username");
        PersonId id = new PersonId(row.text("platform"), row.text("person"));
        return new Member(
                new Person(id, row.text("name"), "".equals(username) ? null : username, null), row.flag("departed"));
    }
}
