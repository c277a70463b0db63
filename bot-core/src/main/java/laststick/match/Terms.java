package laststick.match;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The conditions of a match, beside its rules.
 *
 * @param readyLimit how long the players have to press Ready before they forfeit
 * @param turnLimit how long a turn or a choice may take before its player forfeits
 */
public record Terms(
        Set<Term> granted,
        @Nullable Duration readyLimit,
        @Nullable Duration turnLimit) {
    public Terms {
        granted = Set.copyOf(granted);
    }

    public static Terms of(Term... granted) {
        return new Terms(Set.of(granted), null, null);
    }

    boolean has(Term term) {
        return granted.contains(term);
    }

    public Terms with(Term term, boolean on) {
        Set<Term> changed = new HashSet<>(granted);
        changed.remove(term);
        if (on) {
            changed.add(term);
        }
        return new Terms(changed, readyLimit, turnLimit);
    }

    public Terms limitedTo(Duration ready, Duration turn) {
        return new Terms(granted, ready, turn);
    }
}
