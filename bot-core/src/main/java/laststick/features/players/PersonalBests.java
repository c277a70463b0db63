package laststick.features.players;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import laststick.features.settings.RuleWords;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;

/**
 * Ranks a group by a best score that each member has set alone. Of equal scores the earlier comes first. The score and
 * its time are two columns of {@code members}, which a feature names.
 */
public final class PersonalBests {
    private static final String BEST_FIRST = " ORDER BY %1$s DESC, %2$s, person";
    private static final String SCORERS = " FROM members WHERE group_id = ? AND departed = 0 AND %1$s > 0";
    private static final String BEST = "SELECT name, %1$s AS score" + SCORERS + BEST_FIRST + " LIMIT ?";
    private static final String AHEAD =
            SCORERS + " AND %1$s >= ? AND (%1$s > ? OR (%2$s, person) < (?, ?))" + BEST_FIRST;
    private static final String OWN = "SELECT %1$s AS score, %2$s AS set_at FROM members"
            + " WHERE platform = ? AND person = ? AND group_id = ? AND %1$s > 0";

    private PersonalBests() {}

    public static Text lines(Tx tx, String score, String setAt, String group, IntFunction<Text> inWords) {
        List<Text> lines = new ArrayList<>();
        tx.list(
                        BEST.formatted(score, setAt),
                        row -> Map.entry(new Span.Name(row.text("name")), row.integer("score")),
                        group,
                        TopPage.SHOWN)
                .forEach(member -> lines.add(Text.of(TopPage.rank(lines.size() + 1) + " ")
                        .then(Text.of(member.getKey()))
                        .then(RuleWords.DOT)
                        .then(inWords.apply(member.getValue()))));
        return Text.lines(lines);
    }

    public static Later<Optional<String>> placeOf(Tx tx, String score, String setAt, String group, PersonId id) {
        String ahead = AHEAD.formatted(score, setAt);
        return tx.askFirst(
                        OWN.formatted(score, setAt),
                        row -> Map.entry(row.integer("score"), row.number("set_at")),
                        id.platform(),
                        id.id(),
                        group)
                .map(found -> found.map(own ->
                        TopPage.count(tx, 1, ahead, group, own.getKey(), own.getKey(), own.getValue(), id.id())));
    }
}
