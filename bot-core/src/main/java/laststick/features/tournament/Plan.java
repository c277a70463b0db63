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
 * @param schedule null if it waits for Start
 */
record Plan(String title, boolean duel, @Nullable Schedule schedule) {
    /** The built-in defaults, whatever the group or the operator has set. */
    ResolvedOptions rules() {
        return (duel ? PartialOptions.stored("duel=on") : PartialOptions.NONE).resolve();
    }

    boolean isWeekly() {
        return schedule != null && schedule.weekly();
    }

    Plan on(Schedule other) {
        return new Plan(title, duel, other);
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
