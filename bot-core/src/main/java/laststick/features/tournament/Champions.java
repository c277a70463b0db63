package laststick.features.tournament;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import laststick.features.players.BatchedWork;
import laststick.features.players.StatsQuery;
import laststick.features.players.TopPage;
import laststick.features.settings.ChatRepository;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Keeps who has won each group's tournaments, for {@code /top} and {@code /stats}. */
record Champions(ChatRepository chats) {
    private static final Duration KEPT_FOR = Duration.ofDays(365);
    private static final int MOST_A_GROUP = 100;
    private static final int LATEST_SHOWN = 5;
    /** The subquery makes the group's few champions lead, and not its many members. */
    private static final String OF_MEMBERS = """
             FROM (SELECT person, title, players, won_at, (SELECT name FROM members m
                    WHERE m.group_id = c.group_id AND m.platform = c.platform AND m.person = c.person AND departed = 0) AS name
                FROM champions c WHERE group_id = ? ORDER BY won_at DESC LIMIT %d) AS listed
            WHERE name IS NOT NULL
            """.formatted(MOST_A_GROUP);

    private record Holder(String name, int wins) {}

    static void add(Tx tx, Tournament won, PersonId champion, int players) {
        tx.update(
                "INSERT INTO champions (tournament_id, group_id, platform, person, title, players, won_at)"
                        + " VALUES (?, ?, ?, ?, ?, ?, ?)",
                won.id(),
                won.group(),
                champion.platform(),
                champion.id(),
                won.plan().title(),
                players,
                tx.now());
        tx.update("""
                DELETE FROM champions WHERE group_id = ? AND tournament_id NOT IN
                    (SELECT tournament_id FROM champions WHERE group_id = ? ORDER BY won_at DESC LIMIT ?)
                """, won.group(), won.group(), MOST_A_GROUP);
    }

    static Optional<PersonId> latest(Tx tx, String group) {
        String sql = """
                SELECT platform, person FROM (SELECT platform, person, (SELECT departed FROM members m
                        WHERE m.group_id = c.group_id AND m.platform = c.platform AND m.person = c.person) AS departed
                    FROM champions c WHERE group_id = ? ORDER BY won_at DESC LIMIT 1) AS latest
                WHERE departed = 0
                """;
        return tx.first(sql, row -> new PersonId(row.text("platform"), row.text("person")), group);
    }

    /** Who has won most, and then the latest winners. */
    static Text page(Tx tx, String group, Words words) {
        List<Holder> holders = tx.list(
                "SELECT name, count(*) AS wins" + OF_MEMBERS
                        + "GROUP BY person, name ORDER BY wins DESC, max(won_at) DESC LIMIT ?",
                row -> new Holder(row.text("name"), row.integer("wins")),
                group,
                TopPage.SHOWN);
        Text ranks = TopPage.lines(
                holders,
                Holder::wins,
                (rank, holder) -> words.text("champions.line", rank, new Span.Name(holder.name), holder.wins));
        List<Text> latest = tx.list(
                "SELECT name, title, players" + OF_MEMBERS + "ORDER BY won_at DESC LIMIT ?",
                row -> words.text(
                        "champions.won",
                        new Span.Name(row.text("name")),
                        row.text("title").isEmpty()
                                ? words.plain("tournament.untitled")
                                : new Span.Name(row.text("title")),
                        row.integer("players")),
                group,
                LATEST_SHOWN);
        return Text.paragraphs(
                words.text("champions.title"),
                ranks.isEmpty() ? words.text("champions.none") : ranks,
                latest.isEmpty() ? Text.EMPTY : Text.lines(words.text("champions.latest"), Text.lines(latest)));
    }

    /** Equal wins share a place. */
    static Later<Optional<String>> placeOf(Tx tx, String group, PersonId id) {
        return tx.ask(
                        "SELECT person, count(*) AS wins" + OF_MEMBERS + "GROUP BY person",
                        row -> Map.entry(row.text("person"), row.integer("wins")),
                        group)
                .map(holders -> holders.stream()
                        .filter(holder -> holder.getKey().equals(id.id()))
                        .findFirst()
                        .map(own -> holders.stream()
                                .filter(other -> other.getValue() > own.getValue())
                                .count())
                        .map(ahead -> String.valueOf(ahead + 1)));
    }

    /** In a group only its own tournaments count, and elsewhere all. */
    Later<Text> statsLine(StatsQuery request) {
        PersonId person = request.personId();
        String sql = "SELECT count(*) AS n FROM champions WHERE platform = ? AND person = ?";
        Tx tx = request.tx();
        return chats.groupId(tx, request.place())
                .map(group -> tx.askCount(sql + " AND group_id = ?", person.platform(), person.id(), group))
                .orElseGet(() -> tx.askCount(sql, person.platform(), person.id()))
                .map(wins -> wins == 0 ? Text.EMPTY : request.words().text("champions.stats", wins));
    }

    static void reset(Tx tx, String group) {
        tx.update("DELETE FROM champions WHERE group_id = ?", group);
    }

    static void forget(Tx tx, Person person) {
        tx.update(
                "DELETE FROM champions WHERE platform = ? AND person = ?",
                person.id().platform(),
                person.id().id());
    }

    static boolean purge(Tx tx) {
        return BatchedWork.delete(
                tx,
                "champions",
                "tournament_id",
                "won_at < ? ORDER BY won_at",
                tx.now().minus(KEPT_FOR));
    }
}
