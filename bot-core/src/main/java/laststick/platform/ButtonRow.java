package laststick.platform;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Up to eight buttons that belong side by side. An adapter wraps a row that is too wide for its platform.
 *
 * @param menuTitle set if the row may become a menu with the same labels, where the card would not fit otherwise
 */
public record ButtonRow(List<Button> buttons, @Nullable String menuTitle) {
    public ButtonRow {
        buttons = List.copyOf(buttons);
    }

    public static ButtonRow of(Button... buttons) {
        return of(List.of(buttons));
    }

    public static ButtonRow of(List<Button> buttons) {
        return new ButtonRow(buttons, null);
    }

    /** Lays buttons out in rows of the given width. */
    public static List<ButtonRow> grid(int width, List<Button> buttons) {
        List<ButtonRow> rows = new ArrayList<>();
        for (int from = 0; from < buttons.size(); from += width) {
            rows.add(of(buttons.subList(from, Math.min(from + width, buttons.size()))));
        }
        return rows;
    }
}
