package laststick.rules.match;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something that happens to a match if nobody acts, apart from its fuse. It follows from the match, so a late timer can do no harm.
 *
 * @param length the time that people are given, of which an outage uses none; zero for what has a fixed moment
 */
public record Deadline(Kind kind, Instant since, Duration length) {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration IDLE_LIMIT = Duration.ofDays(1);

    /** What is due. */
    public enum Kind {
        REMINDER,
        EXPIRY,
        /** A duel's rows are dealt, or its first move is made. */
        RACE
    }

    /** When it falls due if nothing fails. */
    public Instant earliest() {
        return since.plus(length);
    }

    /** There are none once the match is over. */
    public static List<Deadline> of(Match match) {
        if (match.isOver()) {
            return List.of();
        }
        Turn turn = match.turn();
        Instant shown = shownAt(match);
        // Each restart may deal a race anew, which must not keep an abandoned duel open.
        Instant idleSince = match.isRacing() || match.isPreparing()
                ? match.activeAt()
                : Collections.max(List.of(match.activeAt(), shown));
        List<Deadline> all = new ArrayList<>();
        all.add(limitOf(match).orElse(new Deadline(Kind.EXPIRY, idleSince, IDLE_LIMIT)));
        if (match.has(MatchFlag.CHASED) && match.toAct().isPresent() && !turn.reminded()) {
            all.add(new Deadline(Kind.REMINDER, shown, PATIENCE));
        }
        RaceRules.dueAt(match).ifPresent(at -> all.add(new Deadline(Kind.RACE, at, Duration.ZERO)));
        return all;
    }

    /** The limit by which the terms make whoever is awaited forfeit. */
    public static Optional<Deadline> limitOf(Match match) {
        MatchPolicy terms = match.setup().terms();
        Duration limit = match.phase() instanceof Phase.Gathering ? terms.readyLimit() : terms.turnLimit();
        return Optional.ofNullable(match.isOver() ? null : limit)
                .map(length -> new Deadline(Kind.EXPIRY, shownAt(match), length));
    }

    /** The people who must see this step before its time begins: the one who is to act, or else both. */
    public static List<Seat> audience(Match match) {
        return match.toAct()
                .map(Stream::of)
                .orElseGet(() -> Stream.of(Seat.values()))
                .filter(seat -> match.setup().human(seat).isPresent())
                .toList();
    }

    /** Those of them who are not known to have seen it. */
    public static List<Seat> yetToSee(Match match) {
        return audience(match).stream()
                .filter(seat -> match.turn().seen().of(seat).isEmpty())
                .filter(seat -> !(match.phase() instanceof Phase.Gathering && match.hasAgreed(seat)))
                .toList();
    }

    /** For someone who has no card to wait for, the time begins with the step. */
    private static Instant shownAt(Match match) {
        return audience(match).stream()
                .flatMap(seat -> match.turn().seen().of(seat).stream())
                .reduce(match.turn().since(), (one, other) -> one.isAfter(other) ? one : other);
    }
}
