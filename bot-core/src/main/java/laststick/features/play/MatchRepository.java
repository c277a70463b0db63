package laststick.features.play;

import com.github.benmanes.caffeine.cache.Cache;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.MatchFormat;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.match.Setup;
import laststick.rules.options.PartialOptions;
import laststick.runtime.store.IdBatch;
import laststick.runtime.store.Query;
import laststick.runtime.store.ReadAhead;
import laststick.runtime.store.Row;
import laststick.runtime.store.Store;
import laststick.runtime.store.Tx;

/** Holds the SQL for matches, with those in use in a cache. Eviction or a restart loses nothing. */
final class MatchRepository {

    private static final String WITH_SEATS = """
            SELECT matches.*,
                red.player AS red_player, red.platform AS red_platform, red.person AS red_person, red.name AS red_name,
                blue.player AS blue_player, blue.platform AS blue_platform, blue.person AS blue_person, blue.name AS blue_name
            FROM matches
            LEFT JOIN seats red ON red.match_id = id AND red.seat = 'red'
            LEFT JOIN seats blue ON blue.match_id = id AND blue.seat = 'blue'
            WHERE id = ?
            """;
    private static final Query<String> LIVE_OF = new Query<>(
            "SELECT DISTINCT match_id AS id FROM seats WHERE platform = ? AND person = ? AND live = 1",
            row -> row.text("id"));
    private static final Query<String> LIVE_IN = new Query<>("""
            SELECT id FROM matches WHERE group_id = ? AND ended_at IS NULL
            UNION ALL SELECT match_id AS id FROM match_groups WHERE group_id = ?
            """, row -> row.text("id"));

    private static final int CACHED = 20_000;

    private static final String HUMAN = "human";
    private static final String BOT = "bot";
    private static final String FORGOTTEN = "forgotten";

    private record Stored(Match match, long version) {}

    private final Cache<String, Stored> cache;
    private final AtomicLong live = new AtomicLong();

    MatchRepository(Store store) {
        cache = store.cache(CACHED);
    }

    /** Has the match in the cache, and hands it on if there is one. */
    void readAhead(ReadAhead ahead, String id, Consumer<Match> then) {
        Stored cached = cache.getIfPresent(id);
        if (cached != null) {
            then.accept(cached.match());
        } else {
            ahead.list(
                    WITH_SEATS,
                    MatchRepository::read,
                    rows -> rows.forEach(found -> then.accept(keep(found).match())),
                    id);
        }
    }

    void expectLiveOf(ReadAhead ahead, PersonId person) {
        ahead.expect(LIVE_OF, person.platform(), person.id());
    }

    void expectLiveIn(ReadAhead ahead, String group) {
        ahead.expect(LIVE_IN, group, group);
    }

    Optional<Match> find(Tx tx, String id) {
        return stored(tx, id).map(Stored::match);
    }

    /** Those that exist, in the order given. */
    List<Match> all(Tx tx, List<String> ids) {
        Map<String, Match> found = new HashMap<>();
        tx.readTogether(ahead -> ids.forEach(id -> readAhead(ahead, id, match -> found.put(id, match))));
        return ids.stream().filter(found::containsKey).map(found::get).toList();
    }

    List<Match> liveOf(Tx tx, PersonId person) {
        return newestFirst(tx, tx.list(LIVE_OF, person.platform(), person.id()));
    }

    List<Match> liveIn(Tx tx, String group) {
        return newestFirst(tx, tx.list(LIVE_IN, group, group));
    }

    List<Match> finishedOf(Tx tx, PersonId person, int most) {
        String sql = """
                SELECT id FROM matches WHERE ended_at IS NOT NULL AND terms NOT LIKE ?
                    AND id IN (SELECT match_id FROM seats WHERE platform = ? AND person = ?)
                ORDER BY ended_at DESC, id LIMIT ?
                """;
        return all(tx, ids(tx, sql, "%" + MatchFlag.PRACTICE.code() + "%", person.platform(), person.id(), most));
    }

    List<String> liveWithCardIn(Tx tx, Place chat) {
        String sql = """
                SELECT subject AS id FROM views WHERE platform = ? AND chat = ?
                    AND (SELECT 1 FROM matches WHERE matches.id = subject AND ended_at IS NULL) = 1
                """;
        return ids(tx, sql, chat.platform(), chat.chat());
    }

    int countLiveIn(Tx tx, String group) {
        return tx.list(LIVE_IN, group, group).size();
    }

    boolean isIn(Tx tx, Match match, String group) {
        return tx.list(LIVE_IN, group, group).contains(match.id());
    }

    /** Puts a match on the list of a group besides its own. A visit is a card that was brought there after it opened. */
    void addGroup(Tx tx, String id, String group, boolean visit) {
        tx.changed(group);
        tx.write(
                "INSERT INTO match_groups (match_id, group_id, visit) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                id,
                group,
                visit);
    }

    boolean isVisiting(Tx tx, String id, String group) {
        return tx.count("SELECT visit AS n FROM match_groups WHERE match_id = ? AND group_id = ?", id, group) == 1;
    }

    void deleteVisits(Tx tx, String id) {
        tx.update("DELETE FROM match_groups WHERE match_id = ? AND visit = 1", id);
    }

    List<String> withLitFuse(Tx tx) {
        return ids(tx, "SELECT id FROM matches WHERE fuse_until IS NOT NULL");
    }

    /** The live matches whose cards may show a limit for Ready or a turn. */
    List<String> withLimits(Tx tx) {
        return ids(tx, "SELECT id FROM matches WHERE ended_at IS NULL AND terms LIKE '%ready=%'");
    }

    List<Match> racing(Tx tx) {
        return newestFirst(
                tx, ids(tx, "SELECT id FROM matches WHERE ended_at IS NULL AND state LIKE '%phase=racing%'"));
    }

    List<String> endedBefore(Tx tx, Instant time, int most) {
        return ids(tx, "SELECT id FROM matches WHERE ended_at IS NOT NULL AND ended_at < ? LIMIT ?", time, most);
    }

    Optional<String> followerOf(Tx tx, String id) {
        return ids(tx, "SELECT followed_by AS id FROM matches WHERE id = ? AND followed_by IS NOT NULL", id).stream()
                .findFirst();
    }

    /** The earlier matches of a series point to the latest too, so that finding it takes one step. */
    void follow(Tx tx, String id, String next) {
        tx.write("UPDATE matches SET followed_by = ? WHERE id = ? OR followed_by = ?", next, id, id);
    }

    void insert(Tx tx, Match match) {
        Setup setup = match.setup();
        tx.write(
                """
                INSERT INTO matches (id, format, version, options, terms, origin, group_id, state)
                VALUES (?, ?, 0, ?, ?, ?, ?, ?)
                """,
                match.id(),
                MatchFormat.NUMBER,
                setup.options().choices().toString(),
                MatchFormat.write(setup.terms()),
                setup.origin(),
                setup.group(),
                MatchFormat.write(match));
        for (Seat seat : Seat.values()) {
            Player.Human human = setup.human(seat).orElse(null);
            tx.write(
                    "INSERT INTO seats (match_id, seat, player, platform, person, name, live) VALUES (?, ?, ?, ?, ?, ?, 1)",
                    match.id(),
                    seat.code(),
                    human == null ? BOT : HUMAN,
                    human == null ? null : human.id().platform(),
                    human == null ? null : human.id().id(),
                    human == null ? null : human.name());
            setup.human(seat).ifPresent(seated -> tx.changed(seated.id().id()));
        }
        Optional.ofNullable(setup.group()).ifPresent(tx::changed);
        cache.put(match.id(), new Stored(match, 0));
        tx.afterCommit(live::incrementAndGet);
    }

    void update(Tx tx, Match match) {
        Stored before = stored(tx, match.id()).orElseThrow();
        // If someone else has changed it, the rollback empties the cache, so the next press starts from what is stored.
        tx.writeOne(
                "UPDATE matches SET state = ?, fuse_until = ?, version = version + 1 WHERE id = ? AND version = ?",
                MatchFormat.write(match),
                match.turn().fuseUntil(),
                match.id(),
                before.version());
        if (match.isOver() && !before.match().isOver()) {
            tx.write("UPDATE matches SET ended_at = ? WHERE id = ?", tx.now(), match.id());
            tx.write("UPDATE seats SET live = 0 WHERE match_id = ?", match.id());
            tx.write("DELETE FROM match_groups WHERE match_id = ?", match.id());
            tx.changed(match.id());
            tx.afterCommit(live::decrementAndGet);
        }
        keep(new Stored(match, before.version() + 1));
    }

    private Stored keep(Stored stored) {
        cache.put(stored.match().id(), stored);
        return stored;
    }

    /** For a start-up. If that had to be tried again, presses have got in first and filled the cache. */
    void putOutFusesAndCount(Tx tx) {
        tx.update("UPDATE matches SET fuse_until = NULL, version = version + 1 WHERE fuse_until IS NOT NULL");
        cache.invalidateAll();
        int count = tx.count("SELECT count(*) AS n FROM matches WHERE ended_at IS NULL");
        tx.afterCommit(() -> live.set(count));
    }

    /** Leaves the person's seats to nobody, so that their rivals keep their matches. */
    void forget(Tx tx, PersonId person) {
        String theirs = " WHERE platform = ? AND person = ?";
        List<String> played = ids(tx, "SELECT match_id AS id FROM seats" + theirs, person.platform(), person.id());
        cache.invalidateAll(played);
        String sql = "UPDATE seats SET player = ?, platform = NULL, person = NULL, name = NULL" + theirs;
        tx.update(sql, FORGOTTEN, person.platform(), person.id());
    }

    void delete(Tx tx, List<String> ids) {
        IdBatch.write(tx, "DELETE FROM seats WHERE match_id" + IdBatch.IN, ids);
        IdBatch.write(tx, "DELETE FROM matches WHERE id" + IdBatch.IN, ids);
        cache.invalidateAll(ids);
    }

    PlayModule.Figures figures() {
        return new PlayModule.Figures(
                live.get(), cache.stats().hitCount(), cache.stats().missCount());
    }

    private Optional<Stored> stored(Tx tx, String id) {
        return Optional.ofNullable(cache.getIfPresent(id))
                .or(() -> tx.first(WITH_SEATS, MatchRepository::read, id).map(this::keep));
    }

    private List<Match> newestFirst(Tx tx, List<String> ids) {
        return all(tx, ids).stream()
                .sorted(Comparator.comparing(Match::activeAt).reversed().thenComparing(Match::id))
                .toList();
    }

    private static List<String> ids(Tx tx, String sql, Object... values) {
        return tx.list(sql, row -> row.text("id"), values);
    }

    private static Stored read(Row row) {
        if (row.integer("format") != MatchFormat.NUMBER) {
            throw new IllegalStateException("Match " + row.text("id") + " is stored in an unknown format");
        }
        Setup setup = new Setup(
                row.text("id"),
                PartialOptions.stored(row.text("options")).resolve(),
                MatchFormat.readTerms(row.text("terms")),
                PerSeat.from(seat -> player(row, seat.code())),
                row.textOrNull("group_id"),
                row.text("origin"));
        Instant fuseUntil = row.number("fuse_until") == 0 ? null : row.instant("fuse_until");
        return new Stored(MatchFormat.read(setup, row.text("state"), fuseUntil), row.number("version"));
    }

    private static Player player(Row row, String seat) {
        return switch (row.text(seat + "_player")) {
            case BOT -> Player.Other.BOT;
            case FORGOTTEN -> Player.Other.FORGOTTEN;
            default ->
                new Player.Human(
                        new PersonId(row.text(seat + "_platform"), row.text(seat + "_person")),
                        row.text(seat + "_name"));
        };
    }
}
