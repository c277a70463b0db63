package laststick.features.play;

import java.util.ArrayList;
import java.util.List;
import laststick.platform.Text;
import laststick.rules.match.Board;
import laststick.rules.match.Match;
import laststick.rules.nim.Move;
import laststick.rules.nim.Rows;
import laststick.runtime.text.Words;

/** Words the pop-up that confirms a press whose card has to wait. */
final class Toasts {
    private Toasts() {}

    /**
     * @param next the match straight after the press
     * @param after the match once the bot has replied
     */
    static Text of(Words words, Match before, Match next, Match after) {
        Move.Take lift = next.turn().lift();
        if (lift != null) {
            return words.text("toast.lifted", lift.count(), Rows.letter(lift.row()));
        }
        if (before.isPlaying() && before.step() == next.step()) {
            return words.text("toast.back");
        }
        List<Text> lines = new ArrayList<>();
        if (before.isPlaying()) {
            Board board = after.boards().get(before.boards().size() - 1);
            for (int i = before.board().moves().size(); i < board.moves().size(); i++) {
                lines.add(new MatchText(after, words).move(board, i));
            }
        }
        lines.add(words.text("toast.follows"));
        return Text.lines(lines);
    }
}
