package laststick.features.party;

import java.util.List;
import java.util.Optional;
import laststick.features.players.Seasons;
import laststick.features.players.TopPage;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** The parties' page of {@code /top}: who has won most in this group since its last reset. Equal wins share a place. */
final class PartyLeaderboard {
    private static final String IN_SEASON = " AND party_season = " + Seasons.CURRENT;
    private static final String WINNERS = " FROM members WHERE departed = 0 AND party_wins > 0" + IN_SEASON;
    private static final String BEST_FIRST = " ORDER BY party_wins DESC, person";
    private static final String ONE = " WHERE platform = ? AND person = ? AND group_id = ?";

    private record Winner(String name, int wins) {}

    private PartyLeaderboard() {}

    /** A chat that is no group has no members, so nothing is counted there. */
    static void won(Tx tx, String chat, PersonId winner) {
        String sql = "UPDATE members SET party_wins = 1 + CASE WHEN party_season = " + Seasons.CURRENT
                + " THEN party_wins ELSE 0 END, party_season = " + Seasons.CURRENT + ONE;
        tx.write(sql, chat, chat, chat, chat, winner.platform(), winner.id(), chat);
    }

    static Text page(Tx tx, String group, Words words) {
        List<Winner> best = tx.list(
                "SELECT name, party_wins" + WINNERS + BEST_FIRST + " LIMIT ?",
                row -> new Winner(row.text("name"), row.integer("party_wins")),
                group,
                group,
                TopPage.SHOWN);
        Text lines = TopPage.lines(
                best,
                Winner::wins,
                (rank, winner) -> words.text("party.top.line", rank, new Span.Name(winner.name), winner.wins));
        return Text.paragraphs(words.text("party.top.title"), lines.isEmpty() ? words.text("party.top.empty") : lines);
    }

    static Later<Optional<String>> placeOf(Tx tx, String group, PersonId id) {
        return tx.askFirst(
                        "SELECT party_wins FROM members" + ONE + IN_SEASON,
                        row -> row.integer("party_wins"),
                        id.platform(),
                        id.id(),
                        group,
                        group,
                        group)
                .map(found -> found.filter(wins -> wins > 0)
                        .map(wins -> TopPage.count(
                                tx, 1, WINNERS + " AND party_wins > ?" + BEST_FIRST, group, group, wins)));
    }
}
