package laststick.features.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Board;
import laststick.rules.nim.Move;
import laststick.rules.nim.Rows;
import org.jspecify.annotations.Nullable;

/** Draws a board's rows as lines of icons. Each starts with its letter and its count, so that nothing rests on counting pictures. */
public final class Sticks {
    private static final Span STANDING = new Span.Icon(Span.Icon.Kind.STICK, "📍");
    private static final Span LIFTED = new Span.Icon(Span.Icon.Kind.LIFTED, "⬆️");
    private static final Span JUST_TAKEN = new Span.Icon(Span.Icon.Kind.JUST_TAKEN, "✖️");
    private static final Span FLARE = new Span.Icon(Span.Icon.Kind.FLAME, "🔥");
    private static final Span GONE = new Span.Icon(Span.Icon.Kind.GONE, "▫️");

    /** A long row is easier to count, and wraps more kindly, in fives. */
    private static final int BUNDLE = 5;

    private Sticks() {}

    /** Rows that nobody has touched. */
    public static Text of(Rows rows) {
        return of(rows, rows, null);
    }

    /** What is left of the opening rows, with the last take marked. */
    public static Text of(Rows opening, Rows left, Move.@Nullable Take last) {
        return of(opening, left, last, null, false);
    }

    /** @param ablaze whether all of the last take burns, rather than only the board's last stick */
    static Text of(Board board, Move.@Nullable Take lift, boolean ablaze) {
        Move last = board.moves().isEmpty()
                ? Move.PASS
                : board.moves().get(board.moves().size() - 1).move();
        return of(board.opening().rows(), board.position().rows(), last, lift, ablaze);
    }

    private static Text of(Rows opening, Rows rows, @Nullable Move last, Move.@Nullable Take lift, boolean ablaze) {
        int digits = Integer.toString(opening.at(opening.longest())).length();
        List<Text> lines = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            int lifted = countIn(row, lift);
            int taken = countIn(row, last);
            int burning = !rows.isEmpty() ? 0 : ablaze ? taken : Math.min(1, taken);
            List<Span> cells = new ArrayList<>(Collections.nCopies(rows.at(row) - lifted, STANDING));
            cells.addAll(Collections.nCopies(lifted, LIFTED));
            cells.addAll(Collections.nCopies(burning, FLARE));
            cells.addAll(Collections.nCopies(taken - burning, JUST_TAKEN));
            // Once every row is empty, the places where sticks lay would be all there is to see.
            int width = rows.isEmpty() && !ablaze ? Math.max(1, cells.size()) : opening.at(row);
            cells.addAll(Collections.nCopies(width - cells.size(), GONE));
            // Padded to the longest row's count, so that the sticks of all rows start in one column.
            String count = Integer.toString(rows.at(row));
            lines.add(line(Rows.letter(row) + " ".repeat(1 + digits - count.length()) + count, cells));
        }
        return Text.lines(lines);
    }

    private static int countIn(int row, @Nullable Move move) {
        return move instanceof Move.Take take && take.row() == row ? take.count() : 0;
    }

    private static Text line(String label, List<Span> cells) {
        List<Span> line = new ArrayList<>(List.of(new Span.Code(label), new Span.Plain("  ")));
        for (int i = 0; i < cells.size(); i++) {
            if (i > 0 && i % BUNDLE == 0 && cells.size() > Rows.LONGEST_UNCAPPED) {
                line.add(new Span.Plain(" "));
            }
            line.add(cells.get(i));
        }
        return new Text(line);
    }
}
