package laststick.features.play;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import laststick.platform.Button;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/**
 * The extra title, footnote and buttons that another feature puts on a match's card, such as a tournament's round or Review.
 *
 * @param title goes above the heading
 * @param note goes at the foot
 * @param buttons go below the rest, two to a row
 * @param again goes before them, and is offered at the table too
 * @param others have roles of their own, such as what a page is offered in place of the buttons
 */
public record CardExtras(Text title, Text note, List<Button> buttons, List<Again> again, List<Scene.Action> others) {
    public static final CardExtras NONE = new CardExtras(Text.EMPTY, Text.EMPTY, List.of());

    /**
     * Opens a match in the place of this finished one.
     *
     * @param open does for a page what the feature does when the button is pressed
     */
    public record Again(Button button, Consumer<Request> open) {
        static final String CODE = "again";
    }

    public CardExtras(Text title, Text note, List<Button> buttons) {
        this(title, note, buttons, List.of());
    }

    public CardExtras(Text title, Text note, List<Button> buttons, List<Again> again) {
        this(title, note, buttons, again, List.of());
    }

    /** With one button, which a page has in a role of its own. */
    public static CardExtras offering(Text title, Text note, Button button, String code, Scene.Role role) {
        return new CardExtras(
                title, note, List.of(button), List.of(), List.of(new Scene.Action(code, button, role, List.of())));
    }

    /** Asked for every card of every match, so it should see at once that one is not its business. */
    public interface Decorator {
        CardExtras of(Tx tx, Match match, CardTarget target);
    }

    public CardExtras and(CardExtras other) {
        if (other.equals(NONE)) {
            return this;
        }
        return new CardExtras(
                Text.lines(title, other.title),
                Text.lines(note, other.note),
                Stream.concat(buttons.stream(), other.buttons.stream()).toList(),
                Stream.concat(again.stream(), other.again.stream()).toList(),
                Stream.concat(others.stream(), other.others.stream()).toList());
    }
}
