package laststick.features.access;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.runtime.store.Later;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;

/** Looks up whom an owner may mean. */
final class Players {
    /** How far back the lists look, in rows. */
    static final int LATEST = 50;

    private Players() {}

    /** With the username that challenges may name them by, if a group knows it. */
    static Optional<Person> find(Tx tx, PersonId id) {
        String theirs = " WHERE platform = ? AND person = ?";
        Later<Optional<String>> username = tx.askFirst(
                "SELECT username FROM members" + theirs + " AND username <> ''",
                row -> row.text("username"),
                id.platform(),
                id.id());
        return tx.first("SELECT name FROM people" + theirs, row -> row.text("name"), id.platform(), id.id())
                .map(name -> new Person(id, name, username.get().orElse(null), null));
    }

    /** Those who have lately begun a game in a group, and then those who have finished a match anywhere. */
    static List<Person> latest(Tx tx) {
        Later<List<Person>> inGroups = tx.ask(
                "SELECT platform, person, name FROM members WHERE played_at > 0 ORDER BY played_at DESC LIMIT ?",
                Players::read,
                LATEST);
        List<Person> anywhere = tx.list("""
                SELECT platform, person, name FROM seats WHERE person IS NOT NULL AND match_id IN
                    (SELECT id FROM matches WHERE ended_at > 0 ORDER BY ended_at DESC LIMIT ?)
                """, Players::read, LATEST);
        Map<PersonId, Person> once = new LinkedHashMap<>();
        Stream.concat(inGroups.get().stream(), anywhere.stream().sorted(Comparator.comparing(Person::name)))
                .filter(person -> person.id().hasChat())
                .forEach(person -> once.putIfAbsent(person.id(), person));
        return List.copyOf(once.values());
    }

    private static Person read(Row row) {
        return new Person(new PersonId(row.text("platform"), row.text("person")), row.text("name"), null, null);
    }
}
