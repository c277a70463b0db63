package laststick.rules.match;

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
public record MatchPolicy(
        Set<MatchFlag> granted,
        @Nullable Duration readyLimit,
        @Nullable Duration turnLimit) {
    public MatchPolicy {
        granted = Set.copyOf(granted);
    }

    public static MatchPolicy of(MatchFlag... granted) {
        return new MatchPolicy(Set.of(granted), null, null);
    }

    boolean has(MatchFlag term) {
        return granted.contains(term);
    }

    public MatchPolicy with(MatchFlag term, boolean on) {
        Set<MatchFlag> changed = new HashSet<>(granted);
        changed.remove(term);
        if (on) {
            changed.add(term);
        }
        return new MatchPolicy(changed, readyLimit, turnLimit);
    }

    public MatchPolicy limitedTo(Duration ready, Duration turn) {
        return new MatchPolicy(granted, ready, turn);
    }
}
