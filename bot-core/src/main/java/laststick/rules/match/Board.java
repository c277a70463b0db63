package laststick.rules.match;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import org.jspecify.annotations.Nullable;

/**
 * One board: how it opened, and the moves since. Everything else about it follows from those.
 *
 * @param opening as the starter sees it
 * @param raceTime in a duel, how quickly the starter made the first move
 */
public record Board(
        Position opening,
        Seat starter,
        List<Played> moves,
        @Nullable Duration raceTime) {
    public Board {
        moves = List.copyOf(moves);
    }

    public Board(Position opening, Seat starter, List<Played> moves) {
        this(opening, starter, moves, null);
    }

    /** A move, and whether the fuse made it for the player. */
    public record Played(Move move, boolean byFuse) {}

    public static Board fresh(Position opening, Seat starter) {
        return new Board(opening, starter, List.of());
    }

    /** Who made, or is to make, the move with this index. */
    public Seat moverOf(int index) {
        return index % 2 == 0 ? starter : starter.rival();
    }

    public Seat toMove() {
        return moverOf(moves.size());
    }

    public Position position() {
        return before(moves.size());
    }

    /** The position in which the move with this index was made. A card asks often, so it builds none on the way. */
    Position before(int index) {
        Integer[] left = opening.rows().counts().toArray(Integer[]::new);
        for (int i = 0; i < index; i++) {
            if (moves.get(i).move() instanceof Move.Take take) {
                left[take.row()] -= take.count();
            }
        }
        Seat mover = moverOf(index);
        return new Position(Rows.of(left), heldToken(mover, index), heldToken(mover.rival(), index));
    }

    public boolean holdsToken(Seat seat) {
        return heldToken(seat, moves.size());
    }

    private boolean heldToken(Seat seat, int index) {
        for (int i = seat == starter ? 0 : 1; i < index; i += 2) {
            if (moves.get(i).move() instanceof Move.Pass) {
                return false;
            }
        }
        return seat == starter ? opening.moverHasToken() : opening.rivalHasToken();
    }

    /** How many sticks the seat has taken. */
    public int dish(Seat seat) {
        int sticks = 0;
        for (int i = seat == starter ? 0 : 1; i < moves.size(); i += 2) {
            sticks += moves.get(i).move() instanceof Move.Take take ? take.count() : 0;
        }
        return sticks;
    }

    public boolean isOver() {
        return dish(Seat.RED) + dish(Seat.BLUE) == opening.rows().total();
    }

    public Optional<Seat> winner(Rules rules) {
        return isOver() ? Optional.of(rules.lastWins() ? toMove().rival() : toMove()) : Optional.empty();
    }

    /** Whether the seat has made a move with its own hand. */
    boolean movedBy(Seat seat) {
        for (int i = seat == starter ? 0 : 1; i < moves.size(); i += 2) {
            if (!moves.get(i).byFuse()) {
                return true;
            }
        }
        return false;
    }

    Board then(Played played) {
        List<Played> longer = new ArrayList<>(moves);
        longer.add(played);
        return new Board(opening, starter, longer, raceTime);
    }

    Board upTo(int count) {
        return new Board(opening, starter, moves.subList(0, count), raceTime);
    }
}
