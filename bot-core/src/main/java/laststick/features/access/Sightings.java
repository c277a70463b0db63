package laststick.features.access;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import laststick.features.players.BatchedWork;
import laststick.platform.PersonId;
import laststick.runtime.store.Cached;
import laststick.runtime.store.Later;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;

/** In which groups a person has been seen: by an act in an approved one, or by having played there before it was approved. */
final class Sightings {
    private static final Duration KEPT_FOR = Duration.ofDays(365);
    private static final Duration NOTED_EVERY = Duration.ofDays(1);
    private static final String THEIRS = " WHERE platform = ? AND person = ?";

    /** When they were last noted in each group, by our id for it. Having played there counts as long ago. */
    private static final Cached<PersonId, Map<String, Instant>> GROUPS = new Cached<>(10_000, Sightings::ask);

    private Sightings() {}

    static void load(Tx tx, PersonId person) {
        GROUPS.load(tx, person);
    }

    static Set<String> groupsOf(Tx tx, PersonId person) {
        return GROUPS.get(tx, person).keySet();
    }

    static void note(Tx tx, String group, PersonId person) {
        Map<String, Instant> seen = GROUPS.get(tx, person);
        if (seen.getOrDefault(group, Instant.EPOCH).plus(NOTED_EVERY).isBefore(tx.now())) {
            seen.put(group, tx.now());
            tx.write("""
                    INSERT INTO sightings (group_id, platform, person, seen_at) VALUES (?, ?, ?, ?)
                    ON CONFLICT (group_id, platform, person) DO UPDATE SET seen_at = excluded.seen_at
                    """, group, person.platform(), person.id(), tx.now());
        }
    }

    /** The ids of a group's people that follow {@code after}, in order. */
    static List<String> peopleIn(Tx tx, String group, String platform, String after, int most) {
        String next = " WHERE group_id = ? AND platform = ? AND person > ? ORDER BY person LIMIT ?";
        Function<Row, String> id = row -> row.text("person");
        return Stream.of(
                        tx.ask("SELECT person FROM sightings" + next, id, group, platform, after, most),
                        tx.ask("SELECT person FROM members" + next, id, group, platform, after, most),
                        tx.ask("SELECT person FROM ratings" + next, id, group, platform, after, most))
                .flatMap(people -> people.get().stream())
                .distinct()
                .sorted()
                .limit(most)
                .toList();
    }

    static void remove(Tx tx, String group, PersonId person) {
        tx.write("DELETE FROM sightings" + THEIRS + " AND group_id = ?", person.platform(), person.id(), group);
        GROUPS.drop(tx, person);
    }

    static void forget(Tx tx, PersonId person) {
        tx.write("DELETE FROM sightings" + THEIRS, person.platform(), person.id());
        GROUPS.put(tx, person, new HashMap<>());
    }

    static boolean purge(Tx tx) {
        GROUPS.clear(tx);
        return BatchedWork.delete(
                tx,
                "sightings",
                "group_id, platform, person",
                "seen_at < ? ORDER BY seen_at",
                tx.now().minus(KEPT_FOR));
    }

    private static Later<Map<String, Instant>> ask(Tx tx, PersonId person) {
        String sql = "SELECT group_id, seen_at FROM sightings" + THEIRS
                + " UNION ALL SELECT group_id, 0 FROM members" + THEIRS + " AND departed = 0"
                + " UNION ALL SELECT group_id, 0 FROM ratings" + THEIRS + " AND departed = 0";
        String platform = person.platform();
        String id = person.id();
        return tx.ask(
                        sql,
                        row -> Map.entry(row.text("group_id"), row.instant("seen_at")),
                        platform,
                        id,
                        platform,
                        id,
                        platform,
                        id)
                .map(rows -> {
                    Map<String, Instant> latest = new HashMap<>();
                    rows.forEach(row -> latest.merge(
                            row.getKey(), row.getValue(), BinaryOperator.maxBy(Comparator.naturalOrder())));
                    return latest;
                });
    }
}
