package laststick.features.rush;

import java.util.Optional;
import laststick.features.players.PersonalBests;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** The rush's page of {@code /top}: the members' best scores. */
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
        return PersonalBests.placeOf(tx, "rush_best", "rush_at", group, id);
    }

    static Text page(Tx tx, String group, Words words) {
        Text lines = PersonalBests.lines(tx, "rush_best", "rush_at", group, score -> words.text("rush.solved", score));
        return Text.paragraphs(words.text("rush.title"), lines, words.text("rush.top"));
    }
}
