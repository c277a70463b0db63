package laststick.rules.match;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rules;
import laststick.rules.options.ResolvedOptions;

/**
 * A match at one moment.
 *
 * @param step rises with every move, Undo and change of phase, and with nothing else. Buttons carry it, which makes a
 *     double tap or an old card harmless.
 * @param boards those finished and the current one; none yet while the loser of an earlier match chooses who starts, or before a
 *     duel's first move
 * @param activeAt when a person last acted. A lift is not enough, or one a day would keep a lost match open for ever.
 */
public record Match(
        Setup setup, int step, Phase phase, List<Board> boards, Turn turn, PerSeat<SeatState> sides, Instant activeAt)
        implements MoveResult {
    private static final int BURNOUTS_UNTIL_OUT = 2;

    public Match {
        boards = List.copyOf(boards);
    }

    /** A match that begins with this board. */
    public static Match on(Setup setup, Board first, Instant now) {
        return opened(setup, new Phase.Playing(), List.of(first), now);
    }

    /** A match whose first board opens once both seats are ready. Some may be so already. */
    public static Match gathering(Setup setup, Board first, Set<Seat> ready, Instant now) {
        Match match = opened(setup, new Phase.Gathering(), List.of(first), now);
        for (Seat seat : ready) {
            match = match.with(seat, side -> side.agreed(now));
        }
        return match;
    }

    /** A match that begins with a choice of who starts. */
    public static Match choosing(Setup setup, Seat chooser, Position opening, Instant now) {
        return opened(setup, new Phase.Choosing(chooser, opening), List.of(), now);
    }

    /** A duel has no use for a board that was dealt beforehand, nor for a choice of who starts. */
    private static Match opened(Setup setup, Phase phase, List<Board> boards, Instant now) {
        boolean duel = setup.options().duel();
        Phase first = duel && !(phase instanceof Phase.Gathering) ? new Phase.Preparing(ShownTimes.NONE) : phase;
        return new Match(
                setup,
                0,
                first,
                duel ? List.of() : boards,
                Turn.starting(now),
                new PerSeat<>(SeatState.FRESH, SeatState.FRESH),
                now);
    }

    public String id() {
        return setup.id();
    }

    public ResolvedOptions options() {
        return setup.options();
    }

    public Rules rules() {
        return options().rules();
    }

    /** A duel gives no help, whatever way it was opened. */
    public boolean has(MatchFlag term) {
        return setup.terms().has(term)
                && !((term == MatchFlag.HINTS || term == MatchFlag.UNDO)
                        && options().duel());
    }

    /** The latest board. */
    public Board board() {
        return boards.get(boards.size() - 1);
    }

    public boolean isPlaying() {
        return phase instanceof Phase.Playing;
    }

    public boolean isPreparing() {
        return phase instanceof Phase.Preparing;
    }

    public boolean isRacing() {
        return phase instanceof Phase.Racing;
    }

    /** The position on which a take can be made now. */
    public Optional<Position> openPosition() {
        if (phase instanceof Phase.Racing race) {
            return Optional.of(race.opening());
        }
        return isPlaying() ? Optional.of(board().position()) : Optional.empty();
    }

    /** Whether a take's button lifts before it takes. In a race the first press counts. */
    public boolean liftsFirst() {
        return options().twoTaps() && !isRacing();
    }

    /** Whether the rival won the race that was on at this step. */
    public boolean wasBeaten(Seat seat, int atStep) {
        return isPlaying()
                && options().duel()
                && board().starter() != seat
                && atStep == step - board().moves().size();
    }

    public boolean isOver() {
        return phase instanceof Phase.Over;
    }

    public Optional<Seat> winner() {
        return phase instanceof Phase.Over over ? Optional.ofNullable(over.winner()) : Optional.empty();
    }

    public boolean endedBy(Ending ending) {
        return phase instanceof Phase.Over over && over.ending() == ending;
    }

    /** How many boards the seat has won. */
    public int score(Seat seat) {
        Rules rules = rules();
        int won = 0;
        for (Board board : boards) {
            won += board.winner(rules).orElse(null) == seat ? 1 : 0;
        }
        return won;
    }

    public boolean movedBy(Seat seat) {
        return boards.stream().anyMatch(board -> board.movedBy(seat));
    }

    /** The one seat that must move or choose now. */
    public Optional<Seat> toAct() {
        if (phase instanceof Phase.Choosing choosing) {
            return Optional.of(choosing.chooser());
        }
        return isPlaying() ? Optional.of(board().toMove()) : Optional.empty();
    }

    public boolean botToAct() {
        return toAct().filter(setup::isBot).isPresent();
    }

    public boolean hasAgreed(Seat seat) {
        return sides.of(seat).agreedAt() != null;
    }

    /** Whether both have asked for the same match to follow this one. */
    public boolean bothWantMore() {
        return hasAgreed(Seat.RED)
                && hasAgreed(Seat.BLUE)
                && sides.red().wantsDuel() == sides.blue().wantsDuel();
    }

    /** Why the result moved the ratings less than might be expected. */
    public RatingNote ratingNote() {
        return winner().map(seat -> sides.of(seat).prize().note()).orElse(RatingNote.NONE);
    }

    /** Whether the seat's fuse stays out until they move, so that an abandoned match does not play itself. */
    public boolean isAway(Seat seat) {
        return sides.of(seat).burnouts() >= BURNOUTS_UNTIL_OUT;
    }

    /** The fuse of the current step, if it has one. */
    public Optional<Duration> fuse() {
        return options()
                .fuse()
                .filter(unused -> toAct().filter(seat -> !setup.isBot(seat) && !isAway(seat))
                        .isPresent());
    }

    /** Whether the seat has a turn on this board to take back. */
    public boolean canUndo(Seat seat) {
        return has(MatchFlag.UNDO)
                && isPlaying()
                && board().toMove() == seat
                && board().moves().size() >= 2;
    }

    public boolean canClaim(Seat seat) {
        return !isOver() && !setup.againstBot() && isAway(seat.rival());
    }

    public Match with(Turn changed) {
        return new Match(setup, step, phase, boards, changed, sides, activeAt);
    }

    public Match with(Seat seat, UnaryOperator<SeatState> change) {
        return new Match(setup, step, phase, boards, turn, sides.with(seat, change.apply(sides.of(seat))), activeAt);
    }

    /** The same step, with more known about it. */
    Match in(Phase changed) {
        return new Match(setup, step, changed, boards, turn, sides, activeAt);
    }

    Match touched(Instant now) {
        return new Match(setup, step, phase, boards, turn, sides, now);
    }

    Match stepTo(Phase next, List<Board> nextBoards, Instant now) {
        return new Match(setup, step + 1, next, nextBoards, Turn.starting(now), sides, activeAt);
    }
}
