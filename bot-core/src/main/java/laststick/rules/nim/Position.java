package laststick.rules.nim;

import java.util.ArrayList;
import java.util.List;

/** All that decides a board, seen from the player who is to move. */
public record Position(Rows rows, boolean moverHasToken, boolean rivalHasToken) {

    public static Position opening(Rows rows, boolean tokens) {
        return new Position(rows, tokens, tokens);
    }

    public boolean isOver() {
        return rows.isEmpty();
    }

    public boolean allows(Move move, Rules rules) {
        if (move instanceof Move.Take take) {
            return take.count() >= 1 && take.count() <= rules.mostFrom(rows.at(take.row()));
        }
        return moverHasToken && !isOver();
    }

    /** Every legal take, row by row. */
    public List<Move.Take> takes(Rules rules) {
        List<Move.Take> takes = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int count = 1; count <= rules.mostFrom(rows.at(row)); count++) {
                takes.add(new Move.Take(row, count));
            }
        }
        return takes;
    }

    /** Every legal move: the takes, then the pass. */
    public List<Move> moves(Rules rules) {
        List<Move> moves = new ArrayList<>(takes(rules));
        if (allows(Move.PASS, rules)) {
            moves.add(Move.PASS);
        }
        return moves;
    }

    /** The position that a legal move leaves to the rival. */
    public Position after(Move move) {
        if (move instanceof Move.Take take) {
            return new Position(
                    rows.with(take.row(), rows.at(take.row()) - take.count()), rivalHasToken, moverHasToken);
        }
        return new Position(rows, rivalHasToken, false);
    }

    /** The take that changes the board least. */
    public Move.Take oneFromLongest() {
        return new Move.Take(rows.longest(), 1);
    }

    /** Whether the only take loses, and a pass could put that off. */
    public boolean cornered(Rules rules) {
        return !rules.lastWins() && moverHasToken && rows.total() == 1;
    }

    /** Whether the only take loses and a pass wins, as the rival cannot pass back. */
    public boolean passSaves(Rules rules) {
        return cornered(rules) && !rivalHasToken;
    }
}
