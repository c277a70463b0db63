package laststick.features.coaching;

import laststick.platform.Text;
import laststick.rules.match.Analysis;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import laststick.runtime.text.Words;

/**
 * Explains positions under one set of rules, in one language.
 *
 * @param spellsOut whether takes are named in words, for a reader who has no buttons such as {@code B2}
 */
public record Explanations(Rules rules, Words words, boolean spellsOut) {
    public Explanations(Rules rules, Words words) {
        this(rules, words, false);
    }

    /** The rows as a table of 4s, 2s and 1s, if those decide, and what follows for the player to move. */
    public Text inFull(Position position, Text mover) {
        boolean counted = Reason.of(position, rules).restsOnParts();
        return Text.lines(
                counted ? new BinaryRows(position.rows(), rules).table() : Text.EMPTY, conclusion(position, mover));
    }

    /** The same without a table, for the position that a slip has left. */
    public Text inBrief(Position position, Text mover) {
        boolean counted = Reason.of(position, rules).restsOnParts();
        return Text.lines(
                counted ? words.text("why.leaves", new BinaryRows(position.rows(), rules).line()) : Text.EMPTY,
                conclusion(position, mover));
    }

    /** Who made the move, and what it did. */
    public Text verdict(Analysis.Judged judged, Text mover) {
        String kind = judged.byFuse() ? "review.fuse." : "review.";
        return words.text(kind + judged.verdict().code(), mover, label(judged.move()));
    }

    /** A move as its button is labelled. */
    public String label(Move move) {
        if (move instanceof Move.Take take) {
            return spellsOut ? words.plain("table.learn.take", take.count(), Rows.letter(take.row())) : take.code();
        }
        return words.plain("button.pass");
    }

    /** The first of the best moves, so that a page reads the same each time it is drawn. */
    public Move best(Position position) {
        return Solver.bestMoves(position, rules).get(0);
    }

    /** What follows for the player to move. */
    public Text conclusion(Position position, Text mover) {
        return words.text(
                Reason.of(position, rules).key(),
                mover,
                position.isOver() ? "" : label(best(position)),
                BinaryRows.join(", ", new BinaryRows(position.rows(), rules).unpaired()));
    }
}
