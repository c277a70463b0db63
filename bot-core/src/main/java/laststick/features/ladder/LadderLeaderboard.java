package laststick.features.ladder;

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

/** The ladder's page of {@code /top}: the members' stars. Of equal numbers the one reached earlier comes first. */
final class LadderLeaderboard {
    private LadderLeaderboard() {}

    /** Copies a person's stars to each group that they have played in. */
    static void copy(Tx tx, PersonId person) {
        String theirs = " FROM rungs WHERE rungs.platform = members.platform AND rungs.person = members.person)";
        tx.write(
                "UPDATE members SET stars = (SELECT sum(rungs.stars)" + theirs + ", stars_at = (SELECT max(raised_at)"
                        + theirs + " WHERE platform = ? AND person = ? AND stars < (SELECT sum(rungs.stars)" + theirs,
                person.platform(),
                person.id());
    }

    static Later<Optional<String>> placeOf(Tx tx, String group, PersonId id) {
        String ahead = " FROM members WHERE group_id = ? AND departed = 0 AND stars > 0 AND stars >= ?"
                + " AND (stars > ? OR (stars_at, person) < (?, ?)) ORDER BY stars DESC, stars_at, person";
        return tx.askFirst(
                        "SELECT stars, stars_at FROM members"
                                + " WHERE platform = ? AND person = ? AND group_id = ? AND stars > 0",
                        row -> Map.entry(row.integer("stars"), row.number("stars_at")),
                        id.platform(),
                        id.id(),
                        group)
                .map(found -> found.map(own ->
                        TopPage.count(tx, 1, ahead, group, own.getKey(), own.getKey(), own.getValue(), id.id())));
    }

    static Text page(Tx tx, String group, Words words) {
        List<Text> lines = new ArrayList<>();
        tx.list("""
                        SELECT name, stars FROM members WHERE group_id = ? AND departed = 0 AND stars > 0
                        ORDER BY stars DESC, stars_at, person LIMIT ?
                        """, row -> Map.entry(new Span.Name(row.text("name")), row.integer("stars")), group, TopPage.SHOWN)
                .forEach(member -> lines.add(Text.of(TopPage.rank(lines.size() + 1) + " ")
                        .then(Text.of(member.getKey()))
                        .then(RuleWords.DOT)
                        .then(words.text("top.ladder.stars", member.getValue()))));
        return Text.paragraphs(words.text("ladder.title"), Text.lines(lines), words.text("top.ladder"));
    }
}
