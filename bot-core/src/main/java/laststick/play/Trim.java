package laststick.play;

import java.util.List;
import java.util.stream.Stream;
import laststick.chat.Button;
import laststick.chat.Text;
import laststick.delivery.Spot;
import laststick.match.Match;
import laststick.store.Tx;

/**
 * The extra title, footnote and buttons that another feature puts on a match's card, such as a tournament's round or Review.
 *
 * @param title goes above the heading
 * @param note goes at the foot
 * @param buttons join the last row; the card has room for two
 */
public record Trim(Text title, Text note, List<Button> buttons) {
    public static final Trim NONE = new Trim(Text.EMPTY, Text.EMPTY, List.of());

    /** Asked for every card of every match, so it should see at once that one is not its business. */
    public interface Source {
        Trim of(Tx tx, Match match, Spot spot);
    }

    Trim and(Trim other) {
        if (other.equals(NONE)) {
            return this;
        }
        return new Trim(
                Text.lines(title, other.title),
                Text.lines(note, other.note),
                Stream.concat(buttons.stream(), other.buttons.stream()).toList());
    }
}
