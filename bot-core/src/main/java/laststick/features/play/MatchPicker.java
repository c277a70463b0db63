package laststick.features.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.runtime.text.Words;

/** Draws a choice among matches as numbered lines, since two names and a score do not fit on a button. */
final class MatchPicker {
    private static final int NUMBERS_A_ROW = 5;

    private MatchPicker() {}

    static Card card(
            Words words,
            Text question,
            List<Match> matches,
            BiFunction<Match, String, Button> button,
            List<Button> below) {
        List<Text> lines = new ArrayList<>();
        List<Button> numbers = new ArrayList<>();
        for (Match match : matches) {
            String number = String.valueOf(lines.size() + 1);
            lines.add(Text.of(new Span.Bold(number), new Span.Plain("  "))
                    .then(new MatchText(match, words).score())
                    .then(
                            match.isPlaying()
                                    ? RuleWords.DOT + match.board().position().rows()
                                    : ""));
            numbers.add(button.apply(match, number));
        }
        List<ButtonRow> rows = new ArrayList<>(ButtonRow.grid(NUMBERS_A_ROW, numbers));
        rows.add(ButtonRow.of(below));
        return Card.of(Text.paragraphs(question, Text.lines(lines)), rows);
    }
}
