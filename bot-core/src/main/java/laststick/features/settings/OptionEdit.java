package laststick.features.settings;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.platform.Button;
import laststick.runtime.routing.ButtonData;

/**
 * The action of a button that changes options: the page to show next, and the change as it would be typed. So a press goes
 * through the same parser and checks as a command, and pressing twice does no more than pressing once.
 *
 * @param page one capital letter
 */
public record OptionEdit(String page, String typed) {
    public static final String RULES = "O";
    public static final String ROWS = "R";

    /** Whatever the card shows while nothing is being edited. */
    public static final String FRONT = "F";

    private static final Pattern SHAPE = Pattern.compile("([A-Z])[0-9]* ?(.*)");

    public static Optional<OptionEdit> parse(String action) {
        Matcher fields = SHAPE.matcher(action);
        return fields.matches() ? Optional.of(new OptionEdit(fields.group(1), fields.group(2))) : Optional.empty();
    }

    /** Whether it is one of the pages that every card with options has. */
    public static boolean isShared(String page) {
        return page.equals(FRONT) || page.equals(RULES) || page.equals(ROWS);
    }

    public static Button goTo(ButtonData data, String label, String page) {
        return data.button(label, page);
    }

    Button button(ButtonData data, String label) {
        return data.button(label, page + " " + typed);
    }

    /** For a button that may do the same as another on its card, where no two may send the same data. */
    Button button(ButtonData data, String label, int serial) {
        return data.button(label, page + serial + " " + typed);
    }
}
