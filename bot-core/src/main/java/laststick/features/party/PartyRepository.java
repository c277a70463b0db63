package laststick.features.party;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.base.Coded;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.match.Player;
import laststick.rules.nim.Move;
import laststick.rules.nim.Rows;
import laststick.rules.party.Party;
import laststick.rules.party.PartyBoard;
import laststick.rules.party.PartyEvent;
import laststick.runtime.store.Cached;
import laststick.runtime.store.IdBatch;
import laststick.runtime.store.Later;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** The stored parties, their members, and each person's tally. */
final class PartyRepository {
    record Tally(int won, int played) {}

    private static final String THEIRS = " WHERE platform = ? AND person = ?";
    private static final String MEMBERS = "SELECT * FROM party_members WHERE party_id = ? ORDER BY seat";
    private static final String PARTY = "SELECT * FROM parties WHERE id = ?";
    private static final String OF_PERSON = "SELECT id FROM party_members JOIN parties ON id = party_id" + THEIRS
            + " AND place = 0 AND ended_at IS NULL ORDER BY id";

    private static final Cached<String, Optional<StoredParty>> BY_ID = new Cached<>(2_000, (tx, id) -> {
        Later<List<Party.Member>> members = tx.ask(MEMBERS, PartyRepository::member, id);
        return tx.askFirst(PARTY, row -> read(row, members.get()), id);
    });
    private static final Cached<PersonId, List<String>> LIVE_OF =
            new Cached<>(5_000, (tx, person) -> askIds(tx, OF_PERSON, person.platform(), person.id()));
    private static final Cached<String, List<String>> LIVE_IN = new Cached<>(
            5_000, (tx, chat) -> askIds(tx, "SELECT id FROM parties WHERE chat = ? AND ended_at IS NULL", chat));

    Optional<StoredParty> find(Tx tx, String id) {
        return BY_ID.get(tx, id);
    }

    void load(Tx tx, String id) {
        BY_ID.load(tx, id);
    }

    Optional<StoredParty> findLive(Tx tx, String id) {
        return find(tx, id).filter(stored -> !stored.party().isOver());
    }

    Optional<StoredParty> withCode(Tx tx, String code) {
        return all(tx, ids(tx, "SELECT id FROM parties WHERE code = ?", code)).stream()
                .findFirst();
    }

    /** @param before null if it is new */
    void save(Tx tx, @Nullable StoredParty before, StoredParty stored) {
        Party party = stored.party();
        Party.Round round = party.round();
        Move.Take lift = stored.lift();
        PartyInvitation invitation = stored.invitation();
        tx.write(
                """
                INSERT INTO parties (id, chat, stage, step, board, opening, sticks, mover, news, active_at, fuse_until, ended_at,
                    boards, lift, code, language, removed, next_party)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET stage = excluded.stage, step = excluded.step, board = excluded.board,
                    opening = excluded.opening, sticks = excluded.sticks, mover = excluded.mover, news = excluded.news,
                    active_at = excluded.active_at, fuse_until = excluded.fuse_until, ended_at = excluded.ended_at,
                    boards = excluded.boards, lift = excluded.lift, removed = excluded.removed, next_party = excluded.next_party
                """,
                stored.id(),
                stored.chat(),
                party.stage().code(),
                party.step(),
                round.number(),
                round.opening().toString(),
                round.rows().toString(),
                round.mover(),
                party.news().stream().map(PartyEvent::write).collect(Collectors.joining(" ")),
                stored.activeAt(),
                stored.fuseUntil(),
                party.isOver() ? stored.activeAt() : null,
                round.boards().stream().map(PartyBoard::write).collect(Collectors.joining(" ")),
                lift == null ? null : lift.code(),
                invitation == null ? null : invitation.code(),
                invitation == null ? null : invitation.language(),
                invitation == null ? null : String.join(" ", invitation.removed()),
                stored.next());
        boolean seatsChanged = before == null || !before.party().members().equals(party.members());
        if (seatsChanged) {
            saveMembers(tx, stored.id(), party.members());
        }
        if (seatsChanged || party.isOver()) {
            LIVE_IN.drop(tx, stored.chat());
            Stream.concat(Stream.ofNullable(before), Stream.of(stored))
                    .flatMap(either -> either.party().members().stream())
                    .forEach(member -> member.human().ifPresent(human -> LIVE_OF.drop(tx, human.id())));
        }
        BY_ID.put(tx, stored.id(), Optional.of(stored));
    }

    /** Oldest first. */
    List<StoredParty> liveIn(Tx tx, String chat) {
        return all(tx, LIVE_IN.get(tx, chat)).stream()
                .sorted(Comparator.comparing(StoredParty::activeAt).thenComparing(StoredParty::id))
                .toList();
    }

    /** Those that the person is not out of. */
    List<StoredParty> liveOf(Tx tx, PersonId person) {
        return all(tx, LIVE_OF.get(tx, person));
    }

    void loadLiveIn(Tx tx, String chat) {
        LIVE_IN.load(tx, chat);
    }

    void loadLiveOf(Tx tx, PersonId person) {
        LIVE_OF.load(tx, person);
    }

    /** Leaves the person's seats to nobody. Returns their parties, each with whether it is going on or has ended only now. */
    List<Map.Entry<String, Boolean>> forget(Tx tx, PersonId person) {
        String sql = "SELECT id, ended_at FROM party_members JOIN parties ON id = party_id" + THEIRS + " ORDER BY id";
        List<Map.Entry<String, Boolean>> theirs = tx.list(
                sql,
                row -> Map.entry(
                        row.text("id"),
                        !row.flag("ended_at")
                                || row.number("ended_at") == tx.now().toEpochMilli()),
                person.platform(),
                person.id());
        theirs.forEach(party -> BY_ID.drop(tx, party.getKey()));
        tx.write(
                "UPDATE party_members SET platform = NULL, person = NULL, name = NULL" + THEIRS,
                person.platform(),
                person.id());
        LIVE_OF.drop(tx, person);
        return theirs;
    }

    List<String> liveWithCardIn(Tx tx, Place chat) {
        String sql = """
                SELECT subject AS id FROM views WHERE platform = ? AND chat = ? AND finished = 0
                    AND (SELECT 1 FROM parties WHERE parties.id = subject AND ended_at IS NULL) = 1
                """;
        return ids(tx, sql, chat.platform(), chat.chat());
    }

    /** Returns the parties whose fuse was lit. */
    List<String> putOutFuses(Tx tx) {
        String lit = " WHERE ended_at IS NULL AND fuse_until IS NOT NULL";
        List<String> ids = ids(tx, "SELECT id FROM parties" + lit);
        tx.write("UPDATE parties SET fuse_until = NULL" + lit);
        BY_ID.dropAll(tx, ids);
        return ids;
    }

    List<String> endedBefore(Tx tx, Instant time, int most) {
        return ids(tx, "SELECT id FROM parties WHERE ended_at < ? LIMIT ?", time, most);
    }

    void delete(Tx tx, List<String> ids) {
        IdBatch.write(tx, "DELETE FROM party_members WHERE party_id" + IdBatch.IN, ids);
        IdBatch.write(tx, "DELETE FROM parties WHERE id" + IdBatch.IN, ids);
        BY_ID.dropAll(tx, ids);
    }

    static void addToTally(Tx tx, PersonId person, boolean won) {
        tx.write("""
                INSERT INTO party_tallies (platform, person, won, played) VALUES (?, ?, ?, 1)
                ON CONFLICT (platform, person)
                DO UPDATE SET won = party_tallies.won + excluded.won, played = party_tallies.played + 1
                """, person.platform(), person.id(), won);
    }

    static Later<Optional<Tally>> tally(Tx tx, PersonId person) {
        return tx.askFirst(
                "SELECT won, played FROM party_tallies" + THEIRS,
                row -> new Tally(row.integer("won"), row.integer("played")),
                person.platform(),
                person.id());
    }

    static void deleteTally(Tx tx, PersonId person) {
        tx.write("DELETE FROM party_tallies" + THEIRS, person.platform(), person.id());
    }

    private List<StoredParty> all(Tx tx, List<String> ids) {
        ids.forEach(id -> load(tx, id));
        return ids.stream().flatMap(id -> find(tx, id).stream()).toList();
    }

    private static List<String> ids(Tx tx, String sql, Object... values) {
        return askIds(tx, sql, values).get();
    }

    private static Later<List<String>> askIds(Tx tx, String sql, Object... values) {
        return tx.ask(sql, row -> row.text("id"), values);
    }

    private static void saveMembers(Tx tx, String id, List<Party.Member> members) {
        tx.write("DELETE FROM party_members WHERE party_id = ?", id);
        for (int seat = 0; seat < members.size(); seat++) {
            Party.Member member = members.get(seat);
            Optional<Player.Human> human = member.human();
            tx.write(
                    "INSERT INTO party_members (party_id, seat, bot, platform, person, name, place, burnt_out, wins, gone)"
                            + " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    id,
                    seat,
                    member.player() == Player.Other.BOT,
                    human.map(found -> found.id().platform()).orElse(null),
                    human.map(found -> found.id().id()).orElse(null),
                    human.map(Player.Human::name).orElse(null),
                    member.place(),
                    member.burntOut(),
                    member.wins(),
                    member.gone());
        }
    }

    private static Party.Member member(Row row) {
        Player player = row.textOrNull("person") != null
                ? new Player.Human(new PersonId(row.text("platform"), row.text("person")), row.text("name"))
                : row.flag("bot") ? Player.Other.BOT : Player.Other.FORGOTTEN;
        return new Party.Member(
                player, row.integer("place"), row.flag("burnt_out"), row.integer("wins"), row.flag("gone"));
    }

    private static StoredParty read(Row row, List<Party.Member> members) {
        Rows rows = Rows.parse(row.text("sticks"));
        String boards = row.textOrNull("boards");
        // Where no takes were kept, the board begins with the rows as they lie.
        List<PartyBoard> played = boards != null
                ? wordsOf(boards).map(PartyBoard::parse).toList()
                : row.integer("board") == 0
                        ? List.of()
                        : List.of(new PartyBoard(rows, row.integer("mover"), List.of()));
        String lift = row.textOrNull("lift");
        Party party = new Party(
                Coded.stored(Party.Stage.values(), row.text("stage")),
                members,
                new Party.Round(
                        row.integer("board"), Rows.parse(row.text("opening")), rows, row.integer("mover"), played),
                wordsOf(row.text("news")).map(PartyEvent::parse).toList(),
                row.integer("step"));
        return new StoredParty(
                row.text("id"),
                row.text("chat"),
                party,
                row.instant("active_at"),
                row.flag("fuse_until") ? row.instant("fuse_until") : null,
                lift == null ? null : (Move.Take) Move.parse(lift).orElseThrow(),
                row.textOrNull("code") == null
                        ? null
                        : new PartyInvitation(
                                row.text("code"),
                                row.text("language"),
                                wordsOf(row.text("removed")).toList()),
                row.textOrNull("next_party"));
    }

    private static Stream<String> wordsOf(String text) {
        return Stream.of(text.split(" ", -1)).filter(word -> !word.isEmpty());
    }
}
