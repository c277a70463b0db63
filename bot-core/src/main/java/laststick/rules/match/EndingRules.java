package laststick.rules.match;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The steps that end a match before its last stick, or follow its end, as they happen at one moment. */
public record EndingRules(Instant now) {
    private static final Duration DOUBLE_TAP = Duration.ofMillis(500);
    /** A first press that is long forgotten must not make a slip of the thumb final. */
    private static final Duration RESIGN_ASK_LASTS = Duration.ofMinutes(1);
    /** A rematch must not start, fuse and all, for someone who asked for it and left. */
    private static final Duration REMATCH_ASK_LASTS = Duration.ofMinutes(10);

    /** A press of Resign: the first only asks, and the second ends the match. */
    public MoveResult pressResign(Match match, Seat seat) {
        if (match.isOver()) {
            return IllegalMove.OVER;
        }
        Instant asked = match.sides().of(seat).resignAskedAt();
        if (asked == null || now.isAfter(asked.plus(RESIGN_ASK_LASTS))) {
            return match.with(seat, side -> side.askedToResign(now));
        }
        return now.isBefore(asked.plus(DOUBLE_TAP)) ? IllegalMove.RESIGN_TOO_SOON : resign(match, seat);
    }

    public Match resign(Match match, Seat seat) {
        return end(match, seat.rival(), Ending.RESIGNED);
    }

    public MoveResult claim(Match match, Seat seat) {
        if (match.canClaim(seat)) {
            return end(match, seat, Ending.CLAIMED);
        }
        return match.isOver() ? IllegalMove.OVER : IllegalMove.NOT_OFFERED;
    }

    /** Notes that the seat wants a rematch or a duel, and forgets a wish of the rival's that has gone stale. */
    public MoveResult askRematch(Match match, Seat seat, boolean duel) {
        if (!match.has(MatchFlag.REMATCH) || match.winner().isEmpty()) {
            return IllegalMove.NOT_OFFERED;
        }
        if (wantsRematch(match, seat) && match.sides().of(seat).wantsDuel() == duel) {
            return IllegalMove.ALREADY_AGREED;
        }
        Match asked = match.with(seat, side -> side.askedForMore(now, duel));
        return wantsRematch(match, seat.rival()) ? asked : asked.with(seat.rival(), side -> side.agreed(null));
    }

    private boolean wantsRematch(Match match, Seat seat) {
        Instant asked = match.sides().of(seat).agreedAt();
        return asked != null && now.isBefore(asked.plus(REMATCH_ASK_LASTS));
    }

    /**
     * Closes a match whose time limit has run out.
     *
     * @param couldSee whether a seat had a card or the table to play on. A mere lapse is not held against one with neither.
     */
    public Match expire(Match match, Predicate<Seat> couldSee) {
        // Of two absentees Red wins where there has to be a winner.
        boolean onlyBlueCame = came(match, Seat.BLUE) && !came(match, Seat.RED);
        Seat absent = match.toAct().orElse(onlyBlueCame ? Seat.RED : Seat.BLUE);
        boolean forfeits = match.setup().terms().turnLimit() != null
                || (match.has(MatchFlag.CHASED) && match.toAct().isPresent() && couldSee.test(absent));
        return end(match, forfeits ? absent.rival() : null, Ending.EXPIRED);
    }

    /** A race waits until both have been shown it, so whoever has not is the one who held it up. */
    private static boolean came(Match match, Seat seat) {
        if (match.phase() instanceof Phase.Preparing preparing) {
            return preparing.seen().of(seat).isPresent();
        }
        return match.phase() instanceof Phase.Racing race ? race.seen().of(seat).isPresent() : match.hasAgreed(seat);
    }

    public Match end(Match match, @Nullable Seat winner, Ending ending) {
        return over(match, match.boards(), new Phase.Over(winner, ending), now);
    }

    static Match over(Match match, List<Board> boards, Phase.Over over, Instant now) {
        return match.stepTo(over, boards, now)
                .with(Seat.RED, side -> side.agreed(null))
                .with(Seat.BLUE, side -> side.agreed(null));
    }
}
