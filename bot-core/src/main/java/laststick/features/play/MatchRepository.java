package laststick.features.play;

import com.github.benmanes.caffeine.cache.stats.CacheStats;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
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
import laststick.runtime.store.Cached;
import laststick.runtime.store.IdBatch;
import laststick.runtime.store.Later;
import laststick.runtime.store.Row;
import laststick.runtime.store.Store;
import laststick.runtime.store.Tx;

/** Holds the SQL for matches, with those in use in a cache. Eviction or a restart loses nothing. */
final class MatchRepository {

    private static final String WITH_SEATS = """
            SELECT matches.*, (SELECT count(*) FROM match_groups WHERE match_groups.match_id = id) AS other_groups,
                red.player AS red_player, red.platform AS red_platform, red.person AS red_person, red.name AS red_name,
                blue.player AS blue_player, blue.platform AS blue_platform, blue.person AS blue_person, blue.name AS blue_name
            FROM matches
            LEFT JOIN seats red ON red.match_id = id AND red.seat = 'red'
            LEFT JOIN seats blue ON blue.match_id = id AND blue.seat = 'blue'
            WHERE id = ?
            """;
    private static final String IN_GROUP = """
            SELECT id FROM matches WHERE group_id = ? AND ended_at IS NULL
            UNION ALL SELECT match_id AS id FROM match_groups WHERE group_id = ?
            """;
    private static final String OF_PERSON =
            "SELECT DISTINCT match_id AS id FROM seats WHERE platform = ? AND person = ? AND live = 1";

    private static final Cached<String, Optional<Stored>> BY_ID =
            new Cached<>(5_000, (tx, id) -> tx.askFirst(WITH_SEATS, MatchRepository::read, id));
    private static final Cached<PersonId, List<String>> LIVE_OF =
            new Cached<>(5_000, (tx, person) -> askIds(tx, OF_PERSON, person.platform(), person.id()));
    private static final Cached<String, List<String>> LIVE_IN =
            new Cached<>(5_000, (tx, group) -> askIds(tx, IN_GROUP, group, group));

    private static final String HUMAN = "human";
    private static final String BOT = "bot";
    private static final String FORGOTTEN = "forgotten";

    /** @param inOtherGroups whether it may be on the list of a group besides its own */
    private record Stored(Match match, long version, boolean inOtherGroups) {}

    private final Store store;
    private final AtomicLong live = new AtomicLong();

    MatchRepository(Store store) {
        this.store = store;
    }

    void load(Tx tx, String id) {
        BY_ID.load(tx, id);
    }

    void loadLiveOf(Tx tx, PersonId person) {
        LIVE_OF.load(tx, person);
    }

    void loadLiveIn(Tx tx, String group) {
        LIVE_IN.load(tx, group);
    }

    Optional<Match> find(Tx tx, String id) {
        return BY_ID.get(tx, id).map(Stored::match);
    }

    /** Those that exist, in the order given. */
    List<Match> all(Tx tx, List<String> ids) {
        List<Later<Optional<Stored>>> asked =
                ids.stream().map(id -> BY_ID.load(tx, id)).toList();
        return asked.stream()
                .flatMap(found -> found.get().stream())
                .map(Stored::match)
                .toList();
    }

    List<Match> liveOf(Tx tx, PersonId person) {
        return newestFirst(tx, LIVE_OF.get(tx, person));
    }

    List<Match> liveIn(Tx tx, String group) {
        return newestFirst(tx, LIVE_IN.get(tx, group));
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
                SELECT subject AS id FROM views WHERE platform = ? AND chat = ? AND finished = 0
                    AND (SELECT 1 FROM matches WHERE matches.id = subject AND ended_at IS NULL) = 1
                """;
        return ids(tx, sql, chat.platform(), chat.chat());
    }

    int countLiveIn(Tx tx, String group) {
        return LIVE_IN.get(tx, group).size();
    }

    boolean isIn(Tx tx, Match match, String group) {
        return LIVE_IN.get(tx, group).contains(match.id());
    }

    /** Puts a match on the list of a group besides its own. A visit is a card that was brought there after it opened. */
    void addGroup(Tx tx, String id, String group, boolean visit) {
        LIVE_IN.drop(tx, group);
        BY_ID.change(tx, id, found -> found.map(stored -> new Stored(stored.match(), stored.version(), true)));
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
        String sql = "DELETE FROM match_groups WHERE match_id = ? AND visit = 1 RETURNING group_id AS id";
        LIVE_IN.dropAll(tx, ids(tx, sql, id));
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
        }
        BY_ID.put(tx, match.id(), Optional.of(new Stored(match, 0, false)));
        listAsLive(tx, setup, true);
        tx.afterCommit(live::incrementAndGet);
    }

    void update(Tx tx, Match match) {
        Stored before = BY_ID.get(tx, match.id()).orElseThrow();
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
            listAsLive(tx, before.match().setup(), false);
            if (before.inOtherGroups()) {
                tx.write("DELETE FROM match_groups WHERE match_id = ?", match.id());
                LIVE_IN.clear(tx);
            }
            tx.afterCommit(live::decrementAndGet);
        }
        BY_ID.put(tx, match.id(), Optional.of(new Stored(match, before.version() + 1, before.inOtherGroups())));
    }

    /** Adds the match to the cached lists of its players and its own group, or takes it off them. */
    private static void listAsLive(Tx tx, Setup setup, boolean isLive) {
        UnaryOperator<List<String>> change = ids -> Stream.concat(
                        ids.stream().filter(id -> !id.equals(setup.id())),
                        isLive ? Stream.of(setup.id()) : Stream.empty())
                .toList();
        for (Seat seat : Seat.values()) {
            setup.human(seat).ifPresent(human -> LIVE_OF.change(tx, human.id(), change));
        }
        Optional.ofNullable(setup.group()).ifPresent(group -> LIVE_IN.change(tx, group, change));
    }

    /** For a start-up. If that had to be tried again, presses have got in first and filled the cache. */
    void putOutFusesAndCount(Tx tx) {
        tx.write("UPDATE matches SET fuse_until = NULL, version = version + 1 WHERE fuse_until IS NOT NULL");
        BY_ID.clear(tx);
        int count = tx.count("SELECT count(*) AS n FROM matches WHERE ended_at IS NULL");
        tx.afterCommit(() -> live.set(count));
    }

    /** Some of the person's matches that had ended by a time, in no order. */
    List<String> endedOf(Tx tx, PersonId person, Instant until, int most) {
        String sql = """
                SELECT match_id AS id FROM seats WHERE platform = ? AND person = ?
                    AND (SELECT ended_at FROM matches WHERE matches.id = match_id) <= ? LIMIT ?
                """;
        return ids(tx, sql, person.platform(), person.id(), until, most);
    }

    /** Leaves the person's seats in these matches to nobody, so that their rivals keep the matches. */
    void forget(Tx tx, PersonId person, List<String> ids) {
        // Joined, so that no database takes the index of all the person's seats for each match.
        String sql = "UPDATE seats SET player = ?, platform = NULL, person = NULL, name = NULL"
                + " WHERE match_id = ? AND platform || ':' || person = ?";
        ids.forEach(id -> tx.write(sql, FORGOTTEN, id, person.platform() + ":" + person.id()));
        BY_ID.dropAll(tx, ids);
        LIVE_OF.drop(tx, person);
    }

    void delete(Tx tx, List<String> ids) {
        IdBatch.write(tx, "DELETE FROM seats WHERE match_id" + IdBatch.IN, ids);
        IdBatch.write(tx, "DELETE FROM matches WHERE id" + IdBatch.IN, ids);
        BY_ID.dropAll(tx, ids);
    }

    PlayModule.Figures figures() {
        CacheStats stats = BY_ID.stats(store);
        return new PlayModule.Figures(live.get(), stats.hitCount(), stats.missCount());
    }

    private List<Match> newestFirst(Tx tx, List<String> ids) {
        return all(tx, ids).stream()
                .sorted(Comparator.comparing(Match::activeAt).reversed().thenComparing(Match::id))
                .toList();
    }

    private static List<String> ids(Tx tx, String sql, Object... values) {
        return askIds(tx, sql, values).get();
    }

    private static Later<List<String>> askIds(Tx tx, String sql, Object... values) {
        return tx.ask(sql, row -> row.text("id"), values);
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
        return new Stored(
                MatchFormat.read(setup, row.text("state"), fuseUntil), row.number("version"), row.flag("other_groups"));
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
