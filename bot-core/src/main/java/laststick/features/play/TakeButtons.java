package laststick.features.play;

import java.util.List;
import java.util.stream.IntStream;
import laststick.platform.ButtonRow;
import laststick.rules.nim.Move;
import laststick.rules.nim.Rows;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.text.Words;

/** Lays out a button for every take, for games that have no cap, lifts or hints. */
public final class TakeButtons {
    private TakeButtons() {}

    /** One row of buttons for each row of sticks. A button's action is its take's code. */
    public static List<ButtonRow> of(Rows rows, ButtonData data, Words words) {
        return IntStream.range(0, rows.size())
                .mapToObj(row -> new ButtonRow(
                        IntStream.rangeClosed(1, rows.at(row))
                                .mapToObj(count -> new Move.Take(row, count).code())
                                .map(code -> data.button(code, code))
                                .toList(),
                        words.plain("button.row", Rows.letter(row))))
                .toList();
    }
}
