package laststick.learn;

import java.util.List;
import laststick.chat.Text;
import laststick.match.Match;
import laststick.nim.Move;
import laststick.play.MatchWords;
import laststick.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * What Review says of one move, for a screen that draws the board itself.
 *
 * @param code {@code kept} or {@code threw} the win, was {@code lost} already, or was made by the {@code fuse}
 * @param better where the win was lost, the move that would have kept it
 */
public record Verdict(String code, @Nullable Move better, Text text) {
    /** The feature that Review's buttons name. */
    public static final String FEATURE = Reviews.NAME;

    /** One for each move of each finished board, or none if the match has no review. */
    public static List<List<Verdict>> on(Match match, Words words) {
        return Analysis.of(match).stream()
                .filter(board -> Reviews.isOffered(match))
                .map(board -> board.moves().stream()
                        .map(judged -> on(match, judged, words))
                        .toList())
                .toList();
    }

    private static Verdict on(Match match, Analysis.Judged judged, Words words) {
        Explanations why = new Explanations(match.rules(), words);
        Move better = judged.lostTheWin() ? why.best(judged.before()) : null;
        return new Verdict(
                judged.byFuse() ? "fuse" : judged.verdict().code(),
                better,
                Text.lines(
                        why.verdict(judged, new MatchWords(match, words).name(judged.mover())),
                        better == null ? Text.EMPTY : words.text("review.better", why.label(better))));
    }
}
