package laststick.features.lobby;

import java.util.List;
import java.util.Optional;
import laststick.platform.PersonId;
import laststick.rules.match.Player;
import laststick.runtime.store.Cached;
import laststick.runtime.store.Later;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;

/** The stored queues for Play the winner. */
final class WinnerQueueRepository {
    private static final Cached<String, Optional<WinnerQueue>> BY_SUBJECT =
            new Cached<>(5_000, WinnerQueueRepository::ask);

    private WinnerQueueRepository() {}

    /** The queue that waits for this challenge or match. */
    static Optional<WinnerQueue> behind(Tx tx, String subject) {
        return BY_SUBJECT.get(tx, subject);
    }

    static void load(Tx tx, String subject) {
        BY_SUBJECT.load(tx, subject);
    }

    /** Caches that an offer whose id has only just been made has no queue. */
    static void opened(Tx tx, String subject) {
        BY_SUBJECT.put(tx, subject, Optional.empty());
    }

    /** The queue that began at this match, waits for it, or has last come to its winner. */
    static Optional<WinnerQueue> at(Tx tx, String match) {
        String sql = """
                SELECT subject FROM winner_queues WHERE id = ?
                UNION SELECT subject FROM winner_queues WHERE match_id = ?
                UNION SELECT subject FROM winner_queues WHERE subject = ?
                """;
        return tx.first(sql, row -> row.text("subject"), match, match, match).flatMap(subject -> behind(tx, subject));
    }

    static List<WinnerQueue> holding(Tx tx, PersonId person) {
        String sql = """
                SELECT subject FROM winner_queues
                WHERE id IN (SELECT queue_id FROM winner_queue_places WHERE platform = ? AND person = ?) ORDER BY id
                """;
        List<String> subjects = tx.list(sql, row -> row.text("subject"), person.platform(), person.id());
        subjects.forEach(subject -> load(tx, subject));
        return subjects.stream()
                .flatMap(subject -> behind(tx, subject).stream())
                .toList();
    }

    static void insert(Tx tx, WinnerQueue queue) {
        tx.write(
                "INSERT INTO winner_queues (id, match_id, subject, called) VALUES (?, ?, ?, ?)",
                queue.id(),
                queue.matchId(),
                queue.subject(),
                queue.called());
        for (WinnerQueue.Waiting each : queue.waiting()) {
            PersonId person = each.player().id();
            tx.write(
                    """
                    INSERT INTO winner_queue_places (queue_id, place, platform, person, name, language, joined_at)
                    VALUES (?, ?, ?, ?, ?, ?, ?)
                    """,
                    queue.id(),
                    queue.placeOf(person),
                    person.platform(),
                    person.id(),
                    each.player().name(),
                    each.language(),
                    each.since());
        }
        BY_SUBJECT.put(tx, queue.subject(), Optional.of(queue));
    }

    static void replace(Tx tx, WinnerQueue before, WinnerQueue after) {
        delete(tx, before);
        insert(tx, after);
    }

    static void delete(Tx tx, WinnerQueue queue) {
        tx.write("DELETE FROM winner_queue_places WHERE queue_id = ?", queue.id());
        tx.write("DELETE FROM winner_queues WHERE id = ?", queue.id());
        BY_SUBJECT.put(tx, queue.subject(), Optional.empty());
    }

    private static Later<Optional<WinnerQueue>> ask(Tx tx, String subject) {
        Later<List<WinnerQueue.Waiting>> waiting = tx.ask(
                "SELECT * FROM winner_queue_places WHERE queue_id = (SELECT id FROM winner_queues WHERE subject = ?) ORDER BY place",
                WinnerQueueRepository::readWaiting,
                subject);
        return tx.askFirst(
                        "SELECT * FROM winner_queues WHERE subject = ?",
                        row -> new WinnerQueue(
                                row.text("id"), row.text("match_id"), subject, row.flag("called"), List.of()),
                        subject)
                .map(found -> found.map(
                        empty -> new WinnerQueue(empty.id(), empty.matchId(), subject, empty.called(), waiting.get())));
    }

    private static WinnerQueue.Waiting readWaiting(Row row) {
        return new WinnerQueue.Waiting(
                new Player.Human(new PersonId(row.text("platform"), row.text("person")), row.text("name")),
                row.text("language"),
                row.instant("joined_at"));
    }
}
