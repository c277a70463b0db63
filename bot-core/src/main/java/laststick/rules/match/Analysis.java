package laststick.rules.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import laststick.base.Coded;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;

/** A finished board, with the exact verdict on each of its moves. */
public record Analysis(Board board, List<Judged> moves) {
    /** What a move did to its player's chances against best play. */
    public enum Verdict implements Coded {
        KEPT("kept"),
        THREW("threw"),
        ALREADY_LOST("lost");

        private final String code;

        Verdict(String code) {
            this.code = code;
        }

        @Override
        public String code() {
            return code;
        }
    }

    public record Judged(Seat mover, Position before, Move move, boolean byFuse, Verdict verdict) {
        public Position after() {
            return before.after(move);
        }

        public boolean lostTheWin() {
            return verdict == Verdict.THREW;
        }

        /** What the fuse took is no mistake of the player's, even if they had lifted it: they had not decided yet. */
        public boolean isSlip() {
            return lostTheWin() && !byFuse;
        }
    }

    /** Only a match's last board can be unfinished, so these keep their numbers. */
    public static List<Analysis> of(Match match) {
        return match.boards().stream()
                .filter(Board::isOver)
                .map(board -> of(board, match.rules()))
                .toList();
    }

    /**
     * Whether the coin that chose the first starter chose the winner too: the loser won a board, and gave nothing away. A win
     * that the fuse threw counts against them here, or letting it burn would be a way out of a loss.
     */
    public static boolean coinDecided(Match match) {
        boolean flipped = match.options().coinFlip()
                && !match.options().duel()
                && match.setup().earlier().equals(Series.NONE);
        if (!flipped || !match.endedBy(Ending.PLAYED)) {
            return false;
        }
        Seat loser = match.winner().orElseThrow().rival();
        return match.score(loser) > 0
                && !choseToLose(match, loser)
                && of(match).stream()
                        .flatMap(board -> board.moves.stream())
                        .noneMatch(move -> move.mover == loser && move.lostTheWin());
    }

    /** Whether the seat, choosing who starts after a lost board, ever took the side that loses to best play. */
    private static boolean choseToLose(Match match, Seat seat) {
        List<Board> boards = match.boards();
        return IntStream.range(1, boards.size())
                .filter(next -> boards.get(next - 1).winner(match.rules()).equals(Optional.of(seat.rival())))
                .mapToObj(boards::get)
                .anyMatch(board -> Solver.moverWins(board.opening(), match.rules()) != (board.starter() == seat));
    }

    private static Analysis of(Board board, Rules rules) {
        List<Judged> moves = new ArrayList<>();
        Position position = board.opening();
        for (Board.Played played : board.moves()) {
            Position after = position.after(played.move());
            Verdict verdict = !Solver.moverWins(position, rules)
                    ? Verdict.ALREADY_LOST
                    : Solver.moverWins(after, rules) ? Verdict.THREW : Verdict.KEPT;
            moves.add(new Judged(board.moverOf(moves.size()), position, played.move(), played.byFuse(), verdict));
            position = after;
        }
        return new Analysis(board, moves);
    }

    /** The last move that lost the win, which is on the loser's turn: after it the win never changed hands. */
    public Optional<Integer> turningPoint() {
        return IntStream.range(0, moves.size())
                .filter(index -> moves.get(index).lostTheWin())
                .boxed()
                .reduce((earlier, later) -> later);
    }
}
