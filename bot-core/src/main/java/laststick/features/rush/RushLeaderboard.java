package laststick.features.rush;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import laststick.features.players.TopPage;
import laststick.features.settings.RuleWords;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** The rush's page of {@code /top}: the members' best scores. Of equal ones the earlier comes first. */
final class RushLeaderboard {
    private RushLeaderboard() {}

    /** Copies a person's best score to each group that they have played in. */
    static void copy(Tx tx, PersonId person) {
        tx.write("""
                UPDATE members SET rush_best = best, rush_at = set_at FROM rush_bests
                WHERE members.platform = ? AND members.person = ? AND rush_best <> best
                    AND rush_bests.platform = members.platform AND rush_bests.person = members.person
                """, person.platform(), person.id());
    }

    static Later<Optional<String>> placeOf(Tx tx, String group, PersonId id) {
        String ahead = " FROM members WHERE group_id = ? AND departed = 0 AND rush_best > 0 AND rush_best >= ?"
                + " AND (rush_best > ? OR (rush_at, person) < (?, ?)) ORDER BY rush_best DESC, rush_at, person";
        return tx.askFirst(
                        "SELECT rush_best, rush_at FROM members"
                                + " WHERE platform = ? AND person = ? AND group_id = ? AND rush_best > 0",
                        row -> Map.entry(row.integer("rush_best"), row.number("rush_at")),
                        id.platform(),
                        id.id(),
                        group)
                .map(found -> found.map(own ->
                        TopPage.count(tx, 1, ahead, group, own.getKey(), own.getKey(), own.getValue(), id.id())));
    }

    static Text page(Tx tx, String group, Words words) {
        List<Text> lines = new ArrayList<>();
        tx.list("""
                        SELECT name, rush_best AS best FROM members WHERE group_id = ? AND departed = 0 AND rush_best > 0
                        ORDER BY rush_best DESC, rush_at, person LIMIT ?
                        """, row -> Map.entry(new Span.Name(row.text("name")), row.integer("best")), group, TopPage.SHOWN)
                .forEach(best -> lines.add(Text.of(TopPage.rank(lines.size() + 1) + " ")
                        .then(Text.of(best.getKey()))
                        .then(RuleWords.DOT)
                        .then(words.text("rush.solved", best.getValue()))));
        return Text.paragraphs(words.text("rush.title"), Text.lines(lines), words.text("rush.top"));
    }
}
