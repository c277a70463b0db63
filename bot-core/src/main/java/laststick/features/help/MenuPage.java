package laststick.features.help;

import java.util.ArrayList;
import java.util.List;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.text.Words;

/** Collects a page of the menu: a line for each thing that the reader can do, which starts with its button or its command. */
final class MenuPage {
    private final Reach reach;
    private final Words words;
    private final List<Text> buttonLines = new ArrayList<>();
    private final List<Text> commandLines = new ArrayList<>();
    private final List<ButtonRow> rows = new ArrayList<>();
    private final List<Button> halves = new ArrayList<>();

    MenuPage(Reach reach, Words words) {
        this.reach = reach;
        this.words = words;
    }

    /** A button with a row to itself. */
    void wide(Button button, String aboutKey) {
        endRow();
        rows.add(ButtonRow.of(button));
        explain(button, aboutKey);
    }

    void half(Button button, String aboutKey) {
        halves.add(button);
        explain(button, aboutKey);
    }

    /** A button that does what the command does, if that is allowed. */
    void button(String command, Button button) {
        if (reach.allows(command)) {
            half(button, "command." + command);
        }
    }

    /** The same for a button that answers with a new message, which a whole group is spared. */
    void buttonOrCommand(String command, Button button) {
        if (reach.isSeenByAll()) {
            commands(command);
        } else {
            button(command, button);
        }
    }

    void commands(String... names) {
        for (String name : names) {
            if (reach.allows(name)) {
                Text line = words.text("menu.line", new Span.CommandName(name), words.text("command." + name));
                boolean misleads = reach.isSeenByAll() && reach.isForAdmins(name);
                commandLines.add(misleads ? words.text("menu.admins", line) : line);
            }
        }
    }

    Text lines() {
        return Text.paragraphs(Text.join("\n", buttonLines), Text.join("\n", commandLines));
    }

    Card card(String titleKey, Text note, Button back) {
        endRow();
        rows.add(ButtonRow.of(back));
        return Card.of(Text.paragraphs(Text.of(new Span.Bold(words.plain(titleKey))), lines(), note), rows);
    }

    private void endRow() {
        rows.addAll(ButtonRow.grid(2, halves));
        halves.clear();
    }

    private void explain(Button button, String aboutKey) {
        buttonLines.add(words.text("menu.line", new Span.Bold(button.label()), words.text(aboutKey)));
    }
}
