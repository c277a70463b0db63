package laststick.features.tournament;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import laststick.features.players.BatchedWork;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.rules.match.Player;
import laststick.runtime.store.Tx;

/** Stores who has asked to be told of a group's next tournament. */
final class Askers {
    static final Duration KEPT_FOR = Duration.ofDays(90);

    private static final String THEIRS = " FROM tournament_askers WHERE platform = ? AND person = ?";

    private Askers() {}

    static void add(Tx tx, String id, String group, Entrant asker) {
        tx.write(
                "INSERT INTO tournament_askers (id, group_id, platform, person, name, language, asked_at) VALUES (?, ?, ?, ?, ?, ?, ?)",
                id,
                group,
                asker.id().platform(),
                asker.id().id(),
                asker.player().name(),
                asker.language(),
                tx.now());
    }

    /** Tells whether they had asked. */
    static boolean remove(Tx tx, String group, PersonId person) {
        return tx.update("DELETE" + THEIRS + " AND group_id = ?", person.platform(), person.id(), group) > 0;
    }

    static int count(Tx tx, String group) {
        return tx.count("SELECT count(*) AS n FROM tournament_askers WHERE group_id = ?", group);
    }

    /** Returns them all, and keeps none. */
    static List<Entrant> take(Tx tx, String group) {
        List<Entrant> askers = tx.list(
                "SELECT * FROM tournament_askers WHERE group_id = ? ORDER BY asked_at, person",
                row -> new Entrant(
                        new Player.Human(new PersonId(row.text("platform"), row.text("person")), row.text("name")),
                        row.text("language")),
                group);
        tx.write("DELETE FROM tournament_askers WHERE group_id = ?", group);
        return askers;
    }

    /** Anyone can make up a link or a button, but only someone on a group's platform can be in it. */
    static boolean isGroupOn(Tx tx, String group, String platform) {
        return tx.first("SELECT platform FROM chats WHERE id = ? AND direct = 0", row -> row.text("platform"), group)
                .equals(Optional.of(platform));
    }

    static void forget(Tx tx, Person person) {
        tx.write("DELETE" + THEIRS, person.id().platform(), person.id().id());
    }

    static boolean purge(Tx tx) {
        return BatchedWork.delete(
                tx,
                "tournament_askers",
                "id",
                "asked_at < ? ORDER BY asked_at",
                tx.now().minus(KEPT_FOR));
    }
}
