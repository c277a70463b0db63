package laststick.features.rush;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import laststick.features.coaching.Explanations;
import laststick.features.play.Sticks;
import laststick.features.play.TakeButtons;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.nim.Move;
import laststick.rules.nim.Rows;
import laststick.rules.rush.Rush;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Draws a rush's card. It holds only values, so it can be drawn as the call leaves.
 *
 * @param stillClocks whether the reader's app may show a time without counting it down
 */
record RushCard(Rush rush, Words words, boolean stillClocks) {
    static final String GO = "go";

    static Card intro(Words words, int best) {
        return Card.of(
                Text.paragraphs(
                        title(words),
                        words.text("rush.how", Rush.TIME.toSeconds()),
                        words.text("rush.tip"),
                        best > 0 ? words.text("rush.best", best) : Text.EMPTY),
                ButtonRow.of(go(words, "rush.button.go")));
    }

    Card at(Instant now) {
        return rush.isOver() ? result() : position(now);
    }

    private Card position(Instant now) {
        Instant end = rush.endsAt(now);
        Rush.Answer last = rush.last();
        Rows rows = rush.rows();
        String lives = "❤️".repeat(Rush.LIVES - rush.misses().size())
                + "✖️".repeat(rush.misses().size());
        // The lines stay the same in number, so that the buttons do not move under a hurrying thumb.
        Text text = Text.paragraphs(
                Text.lines(
                        title(words),
                        Text.of(lives + "  ").then(words.text("rush.solved", rush.solved())),
                        last == null ? words.text("legend.take", "A1", 1, "A") : verdict(last)),
                Sticks.of(rows),
                Text.lines(
                        words.text("rush.ask"),
                        stillClocks
                                ? words.text(
                                        "rush.clock",
                                        words.moment(end, now),
                                        Math.max(
                                                0,
                                                Duration.between(now, end)
                                                        .plusMillis(500)
                                                        .toSeconds()))
                                : words.text("clock.limit", words.moment(end, now))));
        List<ButtonRow> takes = TakeButtons.of(rows, ButtonData.of(Rush.NAME, rush.id(), rush.step()), words);
        List<Scene.Control> controls = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int count = 1; count <= rows.at(row); count++) {
                Button button = takes.get(row).buttons().get(count - 1);
                controls.add(new Scene.Control(button, Scene.Role.PICK, new Scene.Take(row, count), false));
            }
        }
        return new Card(
                text, takes, List.of(rush.person()), scene(new Scene.Countdown(end, Rush.TIME), null, controls));
    }

    private Card result() {
        Text score = Text.of("🏁 ").then(words.text("rush.solved", rush.solved()));
        Text head = Text.lines(
                words.text(rush.misses().size() >= Rush.LIVES ? "rush.missed" : "rush.time"),
                score,
                rush.solved() > rush.best()
                        ? words.text("rush.record", rush.solved())
                        : words.text("rush.best", rush.best()));
        Text misses =
                Text.join("\n\n", rush.misses().stream().map(this::explain).toList());
        Button again = go(words, "rush.button.again");
        return new Card(
                Text.paragraphs(title(words), head, misses, misses.isEmpty() ? Text.EMPTY : words.text("rush.tip")),
                List.of(ButtonRow.of(again)),
                List.of(),
                scene(
                        null,
                        new Scene.FinalResult(Scene.Colour.RED, score),
                        List.of(new Scene.Control(again, Scene.Role.REMATCH, null, false))));
    }

    private Text verdict(Rush.Answer answer) {
        return answer.isRight()
                ? words.text("learn.right", answer.take().code())
                : words.text("rush.wrong", answer.take().code(), best(answer).code());
    }

    private Text explain(Rush.Answer miss) {
        Move best = best(miss);
        return Text.lines(
                words.text("rush.miss", miss.rows().toString(), miss.take().code(), best.code()),
                new Explanations(Rush.RULES, words).inBrief(miss.position().after(best), words.text("learn.rival")));
    }

    private Move best(Rush.Answer answer) {
        return new Explanations(Rush.RULES, words).best(answer.position());
    }

    /** The solver stands in as the rival, whose score is the misses. */
    private Scene scene(
            Scene.@Nullable Countdown clock, Scene.@Nullable FinalResult result, List<Scene.Control> controls) {
        boolean over = rush.isOver();
        return new Scene(
                over ? Scene.Stage.OVER : Scene.Stage.PLAYING,
                over
                        ? List.of()
                        : rush.rows().counts().stream()
                                .map(count -> new Scene.Row(count, count))
                                .toList(),
                null,
                null,
                over ? null : Scene.Colour.RED,
                new Scene.Participant(words.plain("opener.you"), rush.person(), false, rush.solved(), 0, false),
                new Scene.Participant(
                        words.plain("player.bot"), null, true, rush.misses().size(), 0, false),
                Rush.RULES.lastWins(),
                clock,
                result,
                controls);
    }

    private static Text title(Words words) {
        return words.text("rush.title").then(RuleWords.DOT).then(words.text("rule.last.loses"));
    }

    private static Button go(Words words, String key) {
        return ButtonData.of(Rush.NAME, "", 0).button(words.plain(key), GO).styled(Button.Style.SUCCESS);
    }
}
