package laststick.features.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Span;
import laststick.platform.Text;

/** Draws a choice among games as numbered lines, since two names and a score do not fit on a button. */
public final class GamePicker {
    private static final int NUMBERS_A_ROW = 5;

    private GamePicker() {}

    /** The function for a game's button is given its label. */
    public static <G> Card card(
            Text question,
            List<G> games,
            Function<G, Text> summary,
            BiFunction<G, String, Button> button,
            List<Button> below) {
        List<Text> lines = new ArrayList<>();
        List<Button> numbers = new ArrayList<>();
        for (G game : games) {
            String number = String.valueOf(lines.size() + 1);
            lines.add(Text.of(new Span.Bold(number), new Span.Plain("  ")).then(summary.apply(game)));
            numbers.add(button.apply(game, number));
        }
        List<ButtonRow> rows = new ArrayList<>(ButtonRow.grid(NUMBERS_A_ROW, numbers));
        rows.add(ButtonRow.of(below));
        return Card.of(Text.paragraphs(question, Text.lines(lines)), rows);
    }
}
