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
 * @param code {@code kept} or {@code threw} the win, or was {@code lost} already
 * @param better after a slip, the move that would have kept the win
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
        String code = switch (judged.verdict()) {
            case KEPT -> "kept";
            case THREW -> "threw";
            case ALREADY_LOST -> "lost";
        };
        Move better = judged.isSlip() ? why.best(judged.before()) : null;
        return new Verdict(
                code,
                better,
                Text.lines(
                        words.text(
                                "review." + code,
                                new MatchWords(match, words).name(judged.mover()),
                                why.label(judged.move())),
                        better == null ? Text.EMPTY : words.text("review.better", why.label(better))));
    }
}
