package laststick.features.rush;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import laststick.features.coaching.Explanations;
import laststick.features.game.SceneButtons;
import laststick.features.play.Sticks;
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
        return rush.isOver() ? result(now) : position(now);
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
        return card(text, now);
    }

    private Card card(Text text, Instant now) {
        Scene scene = scene(now);
        return new Card(
                text,
                SceneButtons.of(scene.actions(), words),
                rush.isOver() ? List.of() : List.of(rush.person()),
                scene);
    }

    private Card result(Instant now) {
        Text head = Text.lines(
                words.text(rush.misses().size() >= Rush.LIVES ? "rush.missed" : "rush.time"),
                score(),
                rush.solved() > rush.best()
                        ? words.text("rush.record", rush.solved())
                        : words.text("rush.best", rush.best()));
        Text misses =
                Text.join("\n\n", rush.misses().stream().map(this::explain).toList());
        return card(
                Text.paragraphs(title(words), head, misses, misses.isEmpty() ? Text.EMPTY : words.text("rush.tip")),
                now);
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

    private Text score() {
        return Text.of("🏁 ").then(words.text("rush.solved", rush.solved()));
    }

    /** Each position is a board with one seat and no moves. */
    Scene scene(Instant now) {
        boolean over = rush.isOver();
        List<Integer> alone = List.of(0);
        return new Scene(
                rush.id(),
                rush.step(),
                over ? Scene.Stage.OVER : Scene.Stage.PLAYING,
                new Scene.Terms(Rush.RULES.lastWins(), Rows.LONGEST, 1, false, ""),
                List.of(new Scene.Participant(words.plain("opener.you"), null, false)),
                alone,
                over ? List.of() : List.of(new Scene.Layout(rush.rows().counts(), List.of(), 0, List.of(), null)),
                null,
                over
                        ? Scene.Turn.NOBODYS
                        : new Scene.Turn(0, null, null, Scene.Fuse.of(rush.left(), rush.runsUntil(), now), null),
                over ? 0 : null,
                new Scene.Caption("", title(words).plain(), List.of(), over ? score().plain() : ""),
                over
                        ? List.of(new Scene.Action(GO, go(words, "rush.button.again"), Scene.Role.MAIN, alone))
                        : SceneButtons.picks(
                                rush.rows(), Rush.RULES, ButtonData.of(Rush.NAME, rush.id(), rush.step()), alone));
    }

    private static Text title(Words words) {
        return words.text("rush.title").then(RuleWords.DOT).then(words.text("rule.last.loses"));
    }

    private static Button go(Words words, String key) {
        return ButtonData.of(Rush.NAME, "", 0).button(words.plain(key), GO).styled(Button.Style.SUCCESS);
    }
}
