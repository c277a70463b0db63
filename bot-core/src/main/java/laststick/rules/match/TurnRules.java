package laststick.rules.match;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import laststick.rules.nim.Level;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Solver;
import org.jspecify.annotations.Nullable;

/** The steps that move play on, as they happen at one moment. */
public record TurnRules(Instant now, RandomGenerator random) {

    /** A press of a move's button. With two taps it lifts, unless those very sticks are lifted already. */
    public MoveResult pick(Match match, Seat seat, Move move) {
        if (match.liftsFirst()
                && move instanceof Move.Take take
                && !take.equals(match.turn().lift())) {
            return lift(match, seat, take);
        }
        return move(match, seat, move);
    }

    /** Lifts these sticks in place of any others, or for null none. */
    public MoveResult lift(Match match, Seat seat, Move.@Nullable Take take) {
        Supplier<MoveResult> lifted = () -> match.with(match.turn().withLift(take));
        return take == null ? onTurn(match, seat, lifted) : legally(match, seat, take, lifted);
    }

    public MoveResult move(Match match, Seat seat, Move move) {
        if (match.phase() instanceof Phase.Racing race) {
            return new RaceRules(now, random).enter(match, race, seat, move);
        }
        return legally(match, seat, move, () -> play(match, move, false).touched(now));
    }

    public MoveResult takeLifted(Match match, Seat seat) {
        Move.Take lift = match.turn().lift();
        return onTurn(match, seat, () -> lift == null ? IllegalMove.NOTHING_LIFTED : move(match, seat, lift));
    }

    public MoveResult putBack(Match match, Seat seat) {
        return onTurn(
                match,
                seat,
                () -> match.turn().lift() == null
                        ? IllegalMove.NOTHING_LIFTED
                        : match.with(match.turn().withLift(null)));
    }

    public MoveResult choose(Match match, Seat seat, Seat starter) {
        if (!(match.phase() instanceof Phase.Choosing choosing)) {
            return match.isOver() ? IllegalMove.OVER : IllegalMove.OLD_CARD;
        }
        return choosing.chooser() == seat
                ? open(match, choosing, starter, false).touched(now)
                : IllegalMove.NOT_YOUR_TURN;
    }

    public MoveResult ready(Match match, Seat seat) {
        if (!(match.phase() instanceof Phase.Gathering)) {
            return match.isOver() ? IllegalMove.OVER : IllegalMove.OLD_CARD;
        }
        if (match.hasAgreed(seat)) {
            return IllegalMove.ALREADY_AGREED;
        }
        Match agreed = match.with(seat, side -> side.agreed(now)).touched(now);
        Phase next = match.options().duel() ? new Phase.Preparing(ShownTimes.NONE) : new Phase.Playing();
        return match.hasAgreed(seat.rival()) ? agreed.stepTo(next, match.boards(), now) : agreed;
    }

    /** Takes back the seat's last turn and the reply to it. */
    public MoveResult undo(Match match, Seat seat) {
        return onTurn(match, seat, () -> {
            if (!match.canUndo(seat)) {
                return match.has(MatchFlag.UNDO) ? IllegalMove.NOTHING_TO_UNDO : IllegalMove.NOT_OFFERED;
            }
            Board earlier = match.board().upTo(match.board().moves().size() - 2);
            return match.stepTo(match.phase(), withLatest(match, earlier), now)
                    .with(seat, side -> side.afterMove(false).afterHelp())
                    .touched(now);
        });
    }

    /** Notes this turn's hint: the one given in this position before, or else the best move. Its cost is not the match's business. */
    public MoveResult hint(Match match, Seat seat) {
        return onTurn(match, seat, () -> {
            if (!match.has(MatchFlag.HINTS)) {
                return IllegalMove.NOT_OFFERED;
            }
            Position position = match.board().position();
            Move best = match.sides()
                    .of(seat)
                    .hintFor(position)
                    .orElseGet(() -> Solver.bestMove(position, match.rules(), random));
            // In a lost position a hint is no help, so it does not cost the bonus either.
            boolean helps = Solver.moverWins(position, match.rules());
            return match.with(match.turn().withHint(best))
                    .with(seat, side -> helps ? side.afterHint(new Hint(position, best)) : side)
                    .touched(now);
        });
    }

    /** The bot's move or choice, in a match where it is to act. */
    public Match botActs(Match match) {
        Level level = match.options().level();
        if (match.phase() instanceof Phase.Choosing choosing) {
            boolean starts = level.wantsToStart(choosing.opening(), match.rules(), random);
            return open(
                    match,
                    choosing,
                    starts ? choosing.chooser() : choosing.chooser().rival(),
                    false);
        }
        return play(match, level.move(match.board().position(), match.rules(), random), false);
    }

    /** Acts on behalf of a player whose fuse has burnt out. */
    public Match burnOut(Match match) {
        if (match.phase() instanceof Phase.Choosing choosing) {
            return open(match, choosing, choosing.chooser(), true);
        }
        return play(
                match,
                requireNonNullElse(match.turn().lift(), match.board().position().oneFromLongest()),
                true);
    }

    private static MoveResult onTurn(Match match, Seat seat, Supplier<MoveResult> action) {
        if (!match.isPlaying()) {
            return match.isOver() ? IllegalMove.OVER : IllegalMove.OLD_CARD;
        }
        return match.board().toMove() == seat ? action.get() : IllegalMove.NOT_YOUR_TURN;
    }

    private static MoveResult legally(Match match, Seat seat, Move move, Supplier<MoveResult> action) {
        return onTurn(match, seat, () -> {
            if (match.board().position().allows(move, match.rules())) {
                return action.get();
            }
            return move instanceof Move.Take ? IllegalMove.NO_SUCH_TAKE : IllegalMove.NO_TOKEN;
        });
    }

    private Match play(Match match, Move move, boolean byFuse) {
        Board board = match.board().then(new Board.Played(move, byFuse));
        Match moved = match.with(match.board().toMove(), side -> side.afterMove(byFuse));
        List<Board> boards = withLatest(match, board);
        Optional<Seat> winner = board.winner(match.rules());
        if (winner.isEmpty()) {
            return moved.stepTo(match.phase(), boards, now);
        }
        if (match.score(winner.get()) + 1 > match.options().boards() / 2) {
            return EndingRules.over(moved, boards, new Phase.Over(winner.get(), Ending.PLAYED), now);
        }
        Phase next = match.options().duel()
                ? new Phase.Preparing(ShownTimes.NONE)
                : new Phase.Choosing(winner.get().rival(), match.options().deal(random));
        return moved.stepTo(next, boards, now);
    }

    private Match open(Match match, Phase.Choosing choosing, Seat starter, boolean byFuse) {
        List<Board> boards = new ArrayList<>(match.boards());
        boards.add(Board.fresh(choosing.opening(), starter));
        return match.with(choosing.chooser(), side -> side.afterMove(byFuse)).stepTo(new Phase.Playing(), boards, now);
    }

    private static List<Board> withLatest(Match match, Board board) {
        List<Board> boards = new ArrayList<>(match.boards());
        boards.set(boards.size() - 1, board);
        return boards;
    }
}
