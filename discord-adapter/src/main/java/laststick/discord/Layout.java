package laststick.discord;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import laststick.chat.Button;
import laststick.chat.ButtonRow;
import laststick.chat.Card;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** Fits a card into Components V2: its text in a frame, and its buttons under it, where they get a phone's full width. */
final class Layout {
    private static final int MOST_COMPONENTS = 40;
    private static final int ROW_WIDTH = 5;
    private static final int FRAME_COST = 2;
    private static final int MENU_COST = 2;
    private static final int LONGEST_LABEL = 80;
    private static final int LONGEST_PLACEHOLDER = 150;

    private static final int ACTION_ROW = 1;
    private static final int BUTTON = 2;
    private static final int STRING_SELECT = 3;
    private static final int TEXT_DISPLAY = 10;
    private static final int CONTAINER = 17;

    private Layout() {}

    static DataArray of(Card card) {
        DataArray components = DataArray.empty();
        String text = Markdown.of(card.text());
        if (!text.isBlank() || card.rows().isEmpty()) {
            components.add(holding(CONTAINER, DataArray.empty().add(text(text))));
        }
        List<Integer> menus = rowsToFold(card.rows());
        for (int index = 0; index < card.rows().size(); index++) {
            ButtonRow row = card.rows().get(index);
            if (menus.contains(index)) {
                components.add(holding(ACTION_ROW, DataArray.empty().add(menu(row, index))));
                continue;
            }
            for (ButtonRow line : ButtonRow.grid(ROW_WIDTH, row.buttons())) {
                DataArray buttons = DataArray.empty();
                line.buttons().forEach(button -> buttons.add(button(button)));
                components.add(holding(ACTION_ROW, buttons));
            }
        }
        return components;
    }

    static DataObject text(String markdown) {
        return component(TEXT_DISPLAY).put("content", markdown.isBlank() ? Markdown.NOTHING : markdown);
    }

    /** As few as will do, the longest first. A row with no title is folded only to save a card from being refused. */
    private static List<Integer> rowsToFold(List<ButtonRow> rows) {
        int excess = FRAME_COST - MOST_COMPONENTS;
        for (ButtonRow row : rows) {
            excess += cost(row);
        }
        if (excess <= 0) {
            return List.of();
        }
        List<Integer> candidates = IntStream.range(0, rows.size())
                .boxed()
                .filter(index -> canFold(rows.get(index)))
                .sorted(Comparator.comparing((Integer index) -> rows.get(index).menuTitle() == null)
                        .thenComparingInt(index -> -cost(rows.get(index))))
                .toList();
        List<Integer> folded = new ArrayList<>();
        for (int index : candidates) {
            folded.add(index);
            excess -= cost(rows.get(index)) - MENU_COST;
            if (excess <= 0) {
                return folded;
            }
        }
        throw new IllegalArgumentException(rows.size() + " rows of buttons do not fit one Discord message");
    }

    private static boolean canFold(ButtonRow row) {
        return cost(row) > MENU_COST && row.buttons().stream().noneMatch(button -> button.style() == Button.Style.LINK);
    }

    private static int cost(ButtonRow row) {
        int buttons = row.buttons().size();
        return buttons + (buttons + ROW_WIDTH - 1) / ROW_WIDTH;
    }

    /** An emoji stays in the label: in the field for one, a symbol that Discord does not know fails the message. */
    private static DataObject button(Button button) {
        int style = switch (button.style()) {
            case PRIMARY -> 1;
            case PLAIN, COPY, SHARE, PICK_PERSON, FORM -> 2;
            case SUCCESS -> 3;
            case DANGER -> 4;
            case LINK -> 5;
        };
        return component(BUTTON)
                .put("style", style)
                .put("label", label(button))
                .put(button.style() == Button.Style.LINK ? "url" : "custom_id", button.target());
    }

    private static DataObject menu(ButtonRow row, int index) {
        DataArray options = DataArray.empty();
        for (Button button : row.buttons()) {
            options.add(DataObject.empty().put("label", label(button)).put("value", button.target()));
        }
        String title = row.menuTitle() != null
                ? row.menuTitle()
                : row.buttons().stream().map(Button::label).collect(Collectors.joining(" · "));
        return component(STRING_SELECT)
                .put("custom_id", "menu " + index)
                .put("placeholder", Bodies.cut(title, LONGEST_PLACEHOLDER))
                .put("options", options);
    }

    private static String label(Button button) {
        return button.label().isBlank() ? Markdown.NOTHING : Bodies.cut(button.label(), LONGEST_LABEL);
    }

    private static DataObject holding(int type, DataArray children) {
        return component(type).put("components", children);
    }

    private static DataObject component(int type) {
        return DataObject.empty().put("type", type);
    }
}
