package laststick.match;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** The next thing that happens to a match if nobody acts. It follows from the match, so a late timer can do no harm. */
public record Deadline(Kind kind, Instant at) {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration IDLE_LIMIT = Duration.ofDays(1);

    /** What is due. */
    public enum Kind {
        FUSE,
        REMINDER,
        EXPIRY,
        /** A duel's rows are dealt, or its first move is made. */
        RACE
    }

    public static Optional<Deadline> of(Match match) {
        if (match.isOver()) {
            return Optional.empty();
        }
        Turn turn = match.turn();
        Deadline first =
                new Deadline(Kind.EXPIRY, limitOf(match).orElse(match.activeAt().plus(IDLE_LIMIT)));
        if (match.has(Term.CHASED) && match.toAct().isPresent() && !turn.reminded()) {
            first = first.orSooner(Kind.REMINDER, turn.since().plus(PATIENCE));
        }
        first = first.orSooner(Kind.RACE, Races.dueAt(match).orElse(Instant.MAX));
        return Optional.of(turn.fuseUntil() == null ? first : first.orSooner(Kind.FUSE, turn.fuseUntil()));
    }

    /** When the terms make whoever is awaited forfeit. */
    public static Optional<Instant> limitOf(Match match) {
        Terms terms = match.setup().terms();
        Duration limit = match.phase() instanceof Phase.Gathering ? terms.readyLimit() : terms.turnLimit();
        return Optional.ofNullable(limit).map(match.turn().since()::plus);
    }

    private Deadline orSooner(Kind otherKind, Instant otherAt) {
        return otherAt.isBefore(at) ? new Deadline(otherKind, otherAt) : this;
    }
}
