package laststick.features.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Several tournaments in a numbered list, to choose one from. A title does not fit on a button, so that bears the number. */
record AgendaCard(Tx tx, Words words, List<Tournament> tournaments) {
    /** @param button makes a tournament's button, given its label */
    Card withButtons(Text head, Text foot, BiFunction<Tournament, String, Button> button, Button... more) {
        List<Button> numbers = new ArrayList<>();
        tournaments.forEach(each -> numbers.add(button.apply(each, String.valueOf(numbers.size() + 1))));
        List<ButtonRow> rows = new ArrayList<>(ButtonRow.grid(4, numbers));
        rows.add(ButtonRow.of(more));
        return Card.of(Text.paragraphs(head, list(each -> Text.EMPTY), foot), rows);
    }

    /** For someone whom a press cannot identify. */
    Card withCommands(Text head, Function<Tournament, String> command) {
        return Card.of(Text.paragraphs(head, list(each -> Text.of(new Span.Code(command.apply(each))))));
    }

    /** Its name, and when it is played. */
    static Text describe(Tx tx, Words words, Tournament tournament) {
        Schedule schedule = tournament.plan().schedule();
        Text when;
        if (tournament.isRunning()) {
            when = words.text("tournament.list.running");
        } else if (tournament.isWaiting()) {
            when = words.text("tournament.list.waiting");
        } else if (schedule == null) {
            when = words.text("tournament.list.open");
        } else {
            when = SignUpCard.startLine(words, schedule, tx.whenCalendarShows(schedule.at()), tx.now());
        }
        return Text.lines(tournament.plan().name(words).then(tournament.plan().isWeekly() ? " 🔁" : ""), when);
    }

    private Text list(Function<Tournament, Text> below) {
        List<Text> entries = new ArrayList<>();
        for (Tournament each : tournaments) {
            Text entry = Text.of("🏟 " + (entries.size() + 1) + RuleWords.DOT).then(describe(tx, words, each));
            entries.add(Text.lines(entry, below.apply(each)));
        }
        return Text.join("\n\n", entries);
    }
}
