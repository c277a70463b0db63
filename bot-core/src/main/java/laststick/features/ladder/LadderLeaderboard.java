package laststick.features.ladder;

import java.util.Optional;
import laststick.features.players.PersonalBests;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** The ladder's page of {@code /top}: the members' stars. */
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
        return PersonalBests.placeOf(tx, "stars", "stars_at", group, id);
    }

    static Text page(Tx tx, String group, Words words) {
        Text lines =
                PersonalBests.lines(tx, "stars", "stars_at", group, score -> words.text("top.ladder.stars", score));
        return Text.paragraphs(words.text("ladder.title"), lines, words.text("top.ladder"));
    }
}
