package laststick.features.review;

import java.util.List;
import laststick.features.coaching.Explanations;
import laststick.features.game.SceneButtons;
import laststick.features.play.MatchText;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Analysis;
import laststick.rules.match.Match;
import laststick.rules.nim.Move;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * What Review says of one move, for a screen that draws the board itself.
 *
 * @param verdict {@code kept} or {@code threw} the win, was {@code lost} already, or was made by the {@code fuse}
 * @param better where the win was lost, the move that would have kept it
 * @param retry whether the reader may play the position before it
 */
public record MoveVerdict(String verdict, Scene.@Nullable Pick better, String text, boolean retry) {
    /** One for each move of each finished board, or none if the match has no review. */
    public static List<List<MoveVerdict>> on(Match match, Words words, boolean mayRetry) {
        return Analysis.of(match).stream()
                .filter(board -> Reviews.isOffered(match))
                .map(board -> board.moves().stream()
                        .map(judged -> on(match, judged, words, mayRetry))
                        .toList())
                .toList();
    }

    private static MoveVerdict on(Match match, Analysis.Judged judged, Words words, boolean mayRetry) {
        Explanations why = new Explanations(match.rules(), words);
        Move better = judged.lostTheWin() ? why.best(judged.before()) : null;
        return new MoveVerdict(
                judged.byFuse() ? "fuse" : judged.verdict().code(),
                better == null ? null : SceneButtons.pick(better),
                Text.lines(
                                why.verdict(judged, new MatchText(match, words).name(judged.mover())),
                                better == null ? Text.EMPTY : words.text("review.better", why.label(better)))
                        .plain(),
                mayRetry && better != null);
    }
}
