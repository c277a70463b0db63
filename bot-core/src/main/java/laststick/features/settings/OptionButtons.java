package laststick.features.settings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Text;
import laststick.rules.nim.Rows;
import laststick.rules.options.Option;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.text.Words;

/** Buttons that set every option, so that nobody has to learn the keys. Their actions are {@link OptionEdit}s. */
public record OptionButtons(ButtonData data, Words words, ResolvedOptions options) {
    private static final String TWENTY_ONE = "rows=21 take=3";

    /** A button for each option, showing its value. A press moves on to the next value, or opens the rows. */
    public List<Button> of(List<Option> editable) {
        return editable.stream()
                .map(option -> cycling(option, OptionEdit.RULES))
                .toList();
    }

    /** These options' buttons and then the others, two to a row. Sizes and the last stick's rule need a whole one. */
    public List<ButtonRow> page(List<Option> editable, List<Button> others) {
        List<ButtonRow> rows = new ArrayList<>();
        List<Button> halves = new ArrayList<>();
        for (Option option : editable.stream().filter(options::applies).toList()) {
            if (option == Option.LAST || option == Option.ROWS) {
                rows.add(ButtonRow.of(cycling(option, OptionEdit.RULES)));
            } else {
                halves.add(cycling(option, OptionEdit.RULES));
            }
        }
        halves.addAll(others);
        rows.addAll(ButtonRow.grid(2, halves));
        return rows;
    }

    public Button cycling(Option option, String page) {
        String label = RuleWords.of(words, options, option);
        if (option == Option.ROWS) {
            return OptionEdit.goTo(data, label + " …", OptionEdit.ROWS);
        }
        List<String> values = option.choices();
        String next = values.get((values.indexOf(options.get(option)) + 1) % values.size());
        return new OptionEdit(page, option.key() + "=" + next).button(data, label);
    }

    /** Well-known layouts, and a stick more or less in each row. */
    public List<ButtonRow> rowsPage() {
        List<ButtonRow> page = new ArrayList<>();
        page.add(ButtonRow.of(
                preset(words.plain("rule.rows.classic"), "rows=classic"),
                preset(words.plain("rule.rows.random"), "rows=random")));
        page.add(ButtonRow.of(preset("3-4-5", "rows=3-4-5"), preset(words.plain("rows.twentyone"), TWENTY_ONE)));
        List<Button> last = new ArrayList<>();
        options.fixedRows().ifPresent(rows -> {
            page.add(nudges(rows, 1, " +"));
            page.add(nudges(rows, -1, " −"));
            if (rows.size() < Rows.MOST_ROWS) {
                List<Integer> longer = new ArrayList<>(rows.counts());
                longer.add(1);
                last.add(layout(words.plain("rows.add"), longer, 0));
            }
        });
        last.add(OptionEdit.goTo(data, words.plain("button.back"), OptionEdit.RULES));
        page.add(ButtonRow.of(last));
        return page;
    }

    /** Says what the rows page has come to. */
    public Text rowsLine() {
        return options.fixedRows()
                .map(rows -> words.text("rows.editing", rows.toString()))
                .orElseGet(() -> words.text("rows.editing.random"));
    }

    private Button preset(String label, String typed) {
        return new OptionEdit(OptionEdit.ROWS, typed).button(data, label);
    }

    private ButtonRow nudges(Rows rows, int by, String sign) {
        List<Button> buttons = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            List<Integer> counts =
                    new ArrayList<>(rows.with(row, rows.at(row) + by).counts());
            counts.removeIf(count -> count == 0);
            if (!counts.isEmpty() && Collections.max(counts) <= Rows.LONGEST) {
                buttons.add(layout(Rows.letter(row) + sign, counts, row));
            }
        }
        return ButtonRow.of(buttons);
    }

    private Button layout(String label, List<Integer> counts, int serial) {
        String cap = Collections.max(counts) > Rows.LONGEST_UNCAPPED ? " take=3" : "";
        return new OptionEdit(OptionEdit.ROWS, "rows=" + new Rows(counts) + cap).button(data, label, serial);
    }
}
