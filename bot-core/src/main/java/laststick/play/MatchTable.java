package laststick.play;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import java.time.Instant;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import laststick.chat.PersonId;
import laststick.match.Both;
import laststick.match.Match;
import laststick.match.MatchFormat;
import laststick.match.Player;
import laststick.match.Seat;
import laststick.match.Setup;
import laststick.options.Choices;
import laststick.store.Row;
import laststick.store.Store;
import laststick.store.Tx;

/** Holds the SQL for matches, with the live ones in a cache. Eviction or a restart loses nothing. */
final class MatchTable {

    private static final String LIVE_IN = """
            SELECT id FROM matches WHERE group_id = ? AND ended_at IS NULL
            UNION ALL SELECT match_id AS id FROM match_groups WHERE group_id = ?
            """;

    private static final int CACHED = 20_000;
    private static final String HUMAN = "human";
    private static final String BOT = "bot";
    private static final String FORGOTTEN = "forgotten";

    private record Stored(Match match, long version) {}

    private final Cache<String, Stored> cache;
    private final AtomicLong live = new AtomicLong();

    MatchTable(Store store) {
        cache = store.cache(CACHED);
    }

    Optional<Match> find(Tx tx, String id) {
        return stored(tx, id).map(Stored::match);
    }

    List<Match> liveOf(Tx tx, PersonId person) {
        String sql = "SELECT DISTINCT match_id AS id FROM seats WHERE platform = ? AND person = ? AND live = 1";
        return newestFirst(tx, ids(tx, sql, person.platform(), person.id()));
    }

    List<Match> liveIn(Tx tx, String group) {
        return newestFirst(tx, ids(tx, LIVE_IN, group, group));
    }

    int countLiveIn(Tx tx, String group) {
        return tx.count("SELECT count(*) AS n FROM (" + LIVE_IN + ") AS live", group, group);
    }

    boolean isIn(Tx tx, Match match, String group) {
        return ids(tx, LIVE_IN, group, group).contains(match.id());
    }

    /** Puts a match on the list of a group besides its own. A visit is a card that was brought there after it opened. */
    void addGroup(Tx tx, String id, String group, boolean visit) {
        tx.update(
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
        tx.update("UPDATE matches SET followed_by = ? WHERE id = ? OR followed_by = ?", next, id, id);
    }

    void insert(Tx tx, Match match) {
        Setup setup = match.setup();
        tx.update(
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
            tx.update(
                    "INSERT INTO seats (match_id, seat, player, platform, person, name, live) VALUES (?, ?, ?, ?, ?, ?, 1)",
                    match.id(),
                    seat.code(),
                    human == null ? BOT : HUMAN,
                    human == null ? null : human.id().platform(),
                    human == null ? null : human.id().id(),
                    human == null ? null : human.name());
        }
        cache.put(match.id(), new Stored(match, 0));
        tx.afterCommit(live::incrementAndGet);
    }

    void update(Tx tx, Match match) {
        Stored before = stored(tx, match.id()).orElseThrow();
        int changed = tx.update(
                "UPDATE matches SET state = ?, fuse_until = ?, version = version + 1 WHERE id = ? AND version = ?",
                MatchFormat.write(match),
                match.turn().fuseUntil(),
                match.id(),
                before.version());
        if (changed == 0) {
            // The rollback empties the cache, so the next press starts from what is stored.
            throw new IllegalStateException("Match " + match.id() + " was changed by someone else");
        }
        if (match.isOver() && !before.match().isOver()) {
            tx.update("UPDATE matches SET ended_at = ? WHERE id = ?", tx.now(), match.id());
            tx.update("UPDATE seats SET live = 0 WHERE match_id = ?", match.id());
            tx.update("DELETE FROM match_groups WHERE match_id = ?", match.id());
            tx.afterCommit(live::decrementAndGet);
        }
        keep(new Stored(match, before.version() + 1));
    }

    /** Finished matches are the largest and are seldom wanted again, so they would only crowd the cache. */
    private void keep(Stored stored) {
        if (stored.match().isOver()) {
            cache.invalidate(stored.match().id());
        } else {
            cache.put(stored.match().id(), stored);
        }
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
        cache.invalidateAll(ids(tx, "SELECT match_id AS id FROM seats" + theirs, person.platform(), person.id()));
        String sql = "UPDATE seats SET player = ?, platform = NULL, person = NULL, name = NULL" + theirs;
        tx.update(sql, FORGOTTEN, person.platform(), person.id());
    }

    void delete(Tx tx, String id) {
        tx.update("DELETE FROM seats WHERE match_id = ?", id);
        tx.update("DELETE FROM matches WHERE id = ?", id);
        cache.invalidate(id);
    }

    Play.Figures figures() {
        return new Play.Figures(
                live.get(), cache.stats().hitCount(), cache.stats().missCount());
    }

    private Optional<Stored> stored(Tx tx, String id) {
        Stored cached = cache.getIfPresent(id);
        if (cached != null) {
            return Optional.of(cached);
        }
        Map<Seat, Player> players = new EnumMap<>(Seat.class);
        tx.list("SELECT * FROM seats WHERE match_id = ?", row -> Map.entry(Seat.of(row.text("seat")), player(row)), id)
                .forEach(seat -> players.put(seat.getKey(), seat.getValue()));
        Optional<Stored> loaded = tx.first("SELECT * FROM matches WHERE id = ?", row -> read(row, players), id);
        loaded.ifPresent(this::keep);
        return loaded;
    }

    private List<Match> newestFirst(Tx tx, List<String> ids) {
        return ids.stream()
                .flatMap(id -> find(tx, id).stream())
                .sorted(Comparator.comparing(Match::activeAt).reversed().thenComparing(Match::id))
                .toList();
    }

    private static List<String> ids(Tx tx, String sql, Object... values) {
        return tx.list(sql, row -> row.text("id"), values);
    }

    private static Stored read(Row row, Map<Seat, Player> players) {
        if (row.integer("format") != MatchFormat.NUMBER) {
            throw new IllegalStateException("Match " + row.text("id") + " is stored in an unknown format");
        }
        Setup setup = new Setup(
                row.text("id"),
                Choices.stored(row.text("options")).resolve(),
                MatchFormat.readTerms(row.text("terms")),
                Both.from(seat -> requireNonNull(players.get(seat))),
                row.textOrNull("group_id"),
                row.text("origin"));
        Instant fuseUntil = row.number("fuse_until") == 0 ? null : row.instant("fuse_until");
        return new Stored(MatchFormat.read(setup, row.text("state"), fuseUntil), row.number("version"));
    }

    private static Player player(Row row) {
        return switch (row.text("player")) {
            case BOT -> Player.Other.BOT;
            case FORGOTTEN -> Player.Other.FORGOTTEN;
            default -> new Player.Human(new PersonId(row.text("platform"), row.text("person")), row.text("name"));
        };
    }
}
