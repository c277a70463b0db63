package laststick.features.tournament;

import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.options.PartialOptions;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * What the opener of a tournament chose.
 *
 * @param title empty if it has none
 * @param boards in each match: three, or in a tournament of duels perhaps one
 * @param schedule null if it waits for Start
 */
record Plan(
        String title, boolean duel, int boards, @Nullable Schedule schedule) {
    static final int USUAL_BOARDS = 3;

    /** The built-in defaults, whatever the group or the operator has set. */
    ResolvedOptions rules() {
        return (duel ? PartialOptions.stored("duel=on boards=" + boards) : PartialOptions.NONE).resolve();
    }

    Text rulesLine(Words words) {
        return words.text(
                !duel ? "tournament.rules" : boards == 1 ? "tournament.rules.single" : "tournament.rules.duel");
    }

    boolean isWeekly() {
        return schedule != null && schedule.weekly();
    }

    Plan on(Schedule other) {
        return new Plan(title, duel, boards, other);
    }

    /** A title is shown as a name is, so that it can be neither markup nor a ping. */
    Text name(Words words) {
        return title.isEmpty() ? words.text("tournament.untitled") : Text.of(new Span.Name(title));
    }

    /** The first line of a message that would not otherwise say which tournament it means. Empty without a title. */
    Text titleLine() {
        return title.isEmpty() ? Text.EMPTY : Text.of(new Span.Plain("🏟 "), new Span.Name(title));
    }
}
