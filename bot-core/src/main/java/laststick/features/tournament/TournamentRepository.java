package laststick.features.tournament;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.base.Coded;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.match.Player;
import laststick.runtime.store.Cached;
import laststick.runtime.store.IdBatch;
import laststick.runtime.store.Later;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** The stored tournaments, with their entrants and pairs. */
final class TournamentRepository {
    private static final String ITS = " WHERE tournament_id = ?";
    private static final String THEIRS = " WHERE platform = ? AND person = ?";

    // The card of each of a round's matches asks these.
    private static final Cached<String, Optional<Tournament>> BY_ID = new Cached<>(
            1_000, (tx, id) -> tx.askFirst("SELECT * FROM tournaments WHERE id = ?", TournamentRepository::read, id));
    private static final Cached<String, Map<Integer, PairResult>> DECIDED = new Cached<>(
            1_000,
            (tx, id) -> tx.ask(
                            "SELECT * FROM pairs" + ITS + " AND winner IS NOT NULL",
                            row -> Map.entry(row.integer("pair"), result(row)),
                            id)
                    .map(TournamentRepository::byPair));

    // Each result asks these, and would otherwise read a row for every player.
    private static final Cached<String, Map<Integer, String>> PLAYING = new Cached<>(
            1_000,
            (tx, id) -> tx.ask(
                            "SELECT * FROM pairs" + ITS + " AND winner IS NULL",
                            row -> Map.entry(row.integer("pair"), row.text("match_id")),
                            id)
                    .map(TournamentRepository::byPair));
    private static final Cached<String, List<Optional<Entrant>>> ENTRANTS = new Cached<>(
            100,
            (tx, id) -> tx.ask("SELECT * FROM entrants" + ITS + " ORDER BY place", TournamentRepository::entrant, id));

    private TournamentRepository() {}

    static Optional<Tournament> find(Tx tx, String id) {
        return BY_ID.get(tx, id);
    }

    static Agenda agenda(Tx tx, String group) {
        return new Agenda(tx.list(
                "SELECT * FROM tournaments WHERE group_id = ? AND ended_at IS NULL",
                TournamentRepository::read,
                group));
    }

    static List<String> liveWithCardIn(Tx tx, Place chat) {
        String sql = """
                SELECT subject FROM views WHERE platform = ? AND chat = ? AND finished = 0
                    AND (SELECT 1 FROM tournaments WHERE tournaments.id = subject AND ended_at IS NULL) = 1
                """;
        return tx.list(sql, row -> row.text("subject"), chat.platform(), chat.chat());
    }

    static List<String> endedBefore(Tx tx, Instant time, int most) {
        String sql = "SELECT id FROM tournaments WHERE ended_at IS NOT NULL AND ended_at < ? LIMIT ?";
        return tx.list(sql, row -> row.text("id"), time, most);
    }

    static void insert(Tx tx, Tournament tournament) {
        Player.Human opener = tournament.opener();
        Plan plan = tournament.plan();
        Schedule schedule = plan.schedule();
        BY_ID.drop(tx, tournament.id());
        tx.write(
                """
                INSERT INTO tournaments (id, group_id, room, direct, state, opener_platform, opener, opener_name, opened_at,
                    title, duel, boards, starts_at, starts_local, zone, weekly, unplayed)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                """,
                tournament.id(),
                tournament.group(),
                tournament.room(),
                tournament.direct(),
                tournament.state().code(),
                opener == null ? null : opener.id().platform(),
                opener == null ? null : opener.id().id(),
                opener == null ? null : opener.name(),
                tournament.openedAt(),
                plan.title(),
                plan.duel(),
                plan.boards(),
                schedule == null ? null : schedule.at(),
                schedule == null ? null : schedule.local().toString(),
                schedule == null ? null : schedule.zone().getId(),
                plan.isWeekly(),
                schedule == null ? 0 : schedule.unplayed());
    }

    /** Makes it the last of its series, and returns it as it then is. */
    static Tournament stopRepeating(Tx tx, String id) {
        tx.write("UPDATE tournaments SET weekly = 0 WHERE id = ?", id);
        BY_ID.drop(tx, id);
        return find(tx, id).orElseThrow();
    }

    /** Puts it in line, and returns it as it then is. */
    static Tournament putInLine(Tx tx, String id, Instant dueAt) {
        tx.write("UPDATE tournaments SET due_at = ? WHERE id = ?", dueAt, id);
        BY_ID.drop(tx, id);
        return find(tx, id).orElseThrow();
    }

    /** Saves a change of state, and returns the tournament as it then is. */
    static Tournament move(Tx tx, Tournament tournament, Tournament.State state) {
        Tournament moved = tournament.in(state);
        BY_ID.drop(tx, moved.id());
        tx.write(
                "UPDATE tournaments SET state = ?, ended_at = ? WHERE id = ?",
                state.code(),
                moved.isOver() ? tx.now() : null,
                moved.id());
        return moved;
    }

    static void delete(Tx tx, List<String> ids) {
        IdBatch.write(tx, "DELETE FROM pairs WHERE tournament_id" + IdBatch.IN, ids);
        IdBatch.write(tx, "DELETE FROM entrants WHERE tournament_id" + IdBatch.IN, ids);
        IdBatch.write(tx, "DELETE FROM tournaments WHERE id" + IdBatch.IN, ids);
        BY_ID.dropAll(tx, ids);
        DECIDED.dropAll(tx, ids);
        PLAYING.dropAll(tx, ids);
        ENTRANTS.dropAll(tx, ids);
    }

    /** In the order of their places. Someone who was forgotten after the draw is empty. */
    static List<Optional<Entrant>> entrants(Tx tx, String id) {
        return ENTRANTS.get(tx, id);
    }

    private static Optional<Entrant> entrant(Row row) {
        return Optional.ofNullable(row.textOrNull("person"))
                .map(person -> new Entrant(
                        new Player.Human(new PersonId(row.text("platform"), person), row.text("name")),
                        row.text("language")));
    }

    static List<Tournament> runningWith(Tx tx, PersonId person) {
        String sql = "SELECT * FROM tournaments WHERE state = ? AND id IN (SELECT tournament_id FROM entrants" + THEIRS
                + ") ORDER BY id LIMIT 3";
        return tx.list(
                sql, TournamentRepository::read, Tournament.State.RUNNING.code(), person.platform(), person.id());
    }

    static int countEntrants(Tx tx, String id) {
        return entrants(tx, id).size();
    }

    static boolean hasJoined(Tx tx, String id, PersonId person) {
        String sql = "SELECT count(*) AS n FROM entrants" + THEIRS + " AND tournament_id = ?";
        return tx.count(sql, person.platform(), person.id(), id) > 0;
    }

    static void join(Tx tx, String id, Entrant entrant) {
        addEntrant(tx, id, tx.count("SELECT coalesce(max(place) + 1, 0) AS n FROM entrants" + ITS, id), entrant);
    }

    private static void addEntrant(Tx tx, String id, int place, Entrant entrant) {
        ENTRANTS.change(
                tx,
                id,
                all -> Stream.concat(all.stream(), Stream.of(Optional.of(entrant)))
                        .toList());
        tx.write(
                "INSERT INTO entrants (tournament_id, place, platform, person, name, language) VALUES (?, ?, ?, ?, ?, ?)",
                id,
                place,
                entrant.id().platform(),
                entrant.id().id(),
                entrant.player().name(),
                entrant.language());
    }

    /** Gives the person their present name in the group's live tournaments. */
    static void rename(Tx tx, String group, Person person) {
        ENTRANTS.clear(tx);
        String liveIn =
                "(SELECT CASE WHEN ended_at IS NULL THEN group_id END FROM tournaments WHERE id = tournament_id)";
        tx.write(
                "UPDATE entrants SET name = ?" + THEIRS + " AND name <> ? AND ? = " + liveIn,
                person.name(),
                person.id().platform(),
                person.id().id(),
                person.name(),
                group);
    }

    /** Also renames them as an opener, and in finished brackets, whose pages can still be turned. */
    static void renameEverywhere(Tx tx, String group, Player.Human player) {
        ENTRANTS.clear(tx);
        BY_ID.clear(tx);
        PersonId id = player.id();
        tx.write(
                "UPDATE entrants SET name = ?" + THEIRS
                        + " AND ? = (SELECT group_id FROM tournaments WHERE id = tournament_id)",
                player.name(),
                id.platform(),
                id.id(),
                group);
        tx.write(
                "UPDATE tournaments SET opener_name = ? WHERE opener_platform = ? AND opener = ? AND group_id = ?",
                player.name(),
                id.platform(),
                id.id(),
                group);
    }

    /** Tells whether they had joined. */
    static boolean leave(Tx tx, String id, PersonId person) {
        ENTRANTS.drop(tx, id);
        return tx.update("DELETE FROM entrants" + THEIRS + " AND tournament_id = ?", person.platform(), person.id(), id)
                > 0;
    }

    /** Leaves the person's place in the draw to nobody, and tells whether they had one. */
    static boolean vacate(Tx tx, String id, PersonId person) {
        ENTRANTS.drop(tx, id);
        String sql = "UPDATE entrants SET platform = NULL, person = NULL, name = NULL, language = NULL" + THEIRS
                + " AND tournament_id = ?";
        return tx.update(sql, person.platform(), person.id(), id) > 0;
    }

    static void replaceEntrants(Tx tx, String id, List<Entrant> entrants) {
        tx.write("DELETE FROM entrants" + ITS, id);
        ENTRANTS.put(tx, id, List.of());
        for (int place = 0; place < entrants.size(); place++) {
            addEntrant(tx, id, place, entrants.get(place));
        }
    }

    /** Those that the person has entered, and that are not over. */
    static List<Tournament> liveOf(Tx tx, PersonId person) {
        String sql = "SELECT tournament_id AS id FROM entrants" + THEIRS
                + " AND (SELECT 1 FROM tournaments WHERE id = tournament_id AND ended_at IS NULL) = 1 ORDER BY tournament_id";
        return tx.list(sql, row -> row.text("id"), person.platform(), person.id()).stream()
                .flatMap(id -> find(tx, id).stream())
                .toList();
    }

    /** Takes the person out of every tournament, and returns those that knew them. */
    static List<Tournament> forget(Tx tx, PersonId person) {
        String platform = person.platform();
        List<String> ids = tx.list(
                "SELECT tournament_id AS id FROM entrants" + THEIRS
                        + " UNION SELECT id FROM tournaments WHERE opener_platform = ? AND opener = ? ORDER BY id",
                row -> row.text("id"),
                platform,
                person.id(),
                platform,
                person.id());
        tx.write(
                "UPDATE tournaments SET opener_platform = NULL, opener = NULL, opener_name = NULL"
                        + " WHERE opener_platform = ? AND opener = ?",
                platform,
                person.id());
        tx.write(
                "DELETE FROM entrants" + THEIRS + " AND (SELECT state FROM tournaments WHERE id = tournament_id) = ?",
                platform,
                person.id(),
                Tournament.State.SIGNUP.code());
        tx.write(
                "UPDATE entrants SET platform = NULL, person = NULL, name = NULL, language = NULL" + THEIRS,
                platform,
                person.id());
        BY_ID.dropAll(tx, ids);
        ENTRANTS.dropAll(tx, ids);
        ids.forEach(id -> BY_ID.load(tx, id));
        return ids.stream().flatMap(id -> find(tx, id).stream()).toList();
    }

    /** For a tournament that has had its draw. */
    static Bracket bracket(Tx tx, String id) {
        Later<Map<Integer, PairResult>> results = DECIDED.load(tx, id);
        Later<Map<Integer, String>> playing = PLAYING.load(tx, id);
        return new Bracket(countEntrants(tx, id), playing.get(), results.get());
    }

    private static <T> Map<Integer, T> byPair(List<Map.Entry<Integer, T>> rows) {
        return rows.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** A copy in which the pair has this value, or none. */
    private static <T> Map<Integer, T> with(Map<Integer, T> pairs, int pair, @Nullable T value) {
        Map<Integer, T> changed = new HashMap<>(pairs);
        changed.compute(pair, (unused, before) -> value);
        return changed;
    }

    static boolean isDecided(Tx tx, MatchOrigin origin) {
        return DECIDED.get(tx, origin.tournament()).containsKey(origin.pair());
    }

    static void begin(Tx tx, MatchOrigin origin, String matchId) {
        PLAYING.change(tx, origin.tournament(), pairs -> with(pairs, origin.pair(), matchId));
        tx.write(
                "INSERT INTO pairs (tournament_id, pair, match_id) VALUES (?, ?, ?)",
                origin.tournament(),
                origin.pair(),
                matchId);
    }

    static void decide(Tx tx, MatchOrigin origin, PairResult result) {
        DECIDED.change(tx, origin.tournament(), pairs -> with(pairs, origin.pair(), result));
        PLAYING.change(tx, origin.tournament(), pairs -> with(pairs, origin.pair(), null));
        tx.write(
                """
                INSERT INTO pairs (tournament_id, pair, winner, way, boards_won, boards_lost) VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (tournament_id, pair) DO UPDATE SET winner = excluded.winner, way = excluded.way,
                    boards_won = excluded.boards_won, boards_lost = excluded.boards_lost
                """,
                origin.tournament(),
                origin.pair(),
                result.winner(),
                result.way().code(),
                result.boardsWon(),
                result.boardsLost());
    }

    private static PairResult result(Row row) {
        return new PairResult(
                row.integer("winner"),
                Coded.stored(PairResult.Way.values(), row.text("way")),
                row.integer("boards_won"),
                row.integer("boards_lost"));
    }

    private static Tournament read(Row row) {
        String opener = row.textOrNull("opener");
        return new Tournament(
                row.text("id"),
                row.text("group_id"),
                row.text("room"),
                row.flag("direct"),
                Coded.stored(Tournament.State.values(), row.text("state")),
                opener == null
                        ? null
                        : new Player.Human(new PersonId(row.text("opener_platform"), opener), row.text("opener_name")),
                row.instant("opened_at"),
                new Plan(row.text("title"), row.flag("duel"), row.integer("boards"), schedule(row)),
                row.textOrNull("due_at") == null ? null : row.instant("due_at"));
    }

    private static @Nullable Schedule schedule(Row row) {
        String local = row.textOrNull("starts_local");
        return local == null
                ? null
                : new Schedule(
                        row.instant("starts_at"),
                        LocalDateTime.parse(local),
                        ZoneId.of(row.text("zone")),
                        row.flag("weekly"),
                        row.integer("unplayed"));
    }
}
