package laststick.features.rush;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
 * @param table the button that leads to the table, if there is one
 * @param mayDare whether a friend can be dared to this run
 * @param versus the two scores, if it was a dare and is over
 */
record RushCard(Rush rush, Words words, boolean stillClocks, Optional<Button> table, boolean mayDare, Text versus) {
    static final String GO = "go";
    private static final List<Integer> ALONE = List.of(0);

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
        Explanations why = new Explanations(Rush.RULES, words);
        String lives = "❤️".repeat(Rush.LIVES - rush.misses().size())
                + "✖️".repeat(rush.misses().size());
        // The lines stay the same in number, so that the buttons do not move under a hurrying thumb.
        Text text = Text.paragraphs(
                Text.lines(
                        title(words),
                        Text.of(lives + "  ").then(words.text("rush.solved", rush.solved())),
                        last == null ? words.text("legend.take", "A1", 1, "A") : verdict(last, why)),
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
        Scene scene = scene(now, true);
        return new Card(
                text,
                SceneButtons.of(scene.actions(), words),
                rush.isOver() ? List.of() : List.of(rush.person()),
                scene);
    }

    private Card result(Instant now) {
        Explanations why = new Explanations(Rush.RULES, words);
        Text head = Text.lines(ending(), score(), best());
        Text misses = Text.join(
                "\n\n", rush.misses().stream().map(miss -> explain(miss, why)).toList());
        return card(
                Text.paragraphs(
                        title(words), head, versus, misses, misses.isEmpty() ? Text.EMPTY : words.text("rush.tip")),
                now);
    }

    Text ending() {
        return words.text(rush.misses().size() >= Rush.LIVES ? "rush.missed" : "rush.time");
    }

    Text best() {
        if (rush.deal().dare() != null) {
            return words.text("dare.uncounted");
        }
        return rush.isRecord() ? words.text("rush.record", rush.solved()) : words.text("rush.best", rush.best());
    }

    Text verdict(Rush.Answer answer, Explanations why) {
        return answer.isRight()
                ? words.text("learn.right", why.label(answer.take()))
                : words.text("rush.wrong", why.label(answer.take()), why.label(why.best(answer.position())));
    }

    Text explain(Rush.Answer miss, Explanations why) {
        Move best = why.best(miss.position());
        return Text.lines(
                words.text("rush.miss", miss.rows().toString(), why.label(miss.take()), why.label(best)),
                why.inBrief(miss.position().after(best), words.text("learn.rival")));
    }

    private Text score() {
        return Text.of("🏁 ").then(words.text("rush.solved", rush.solved()));
    }

    /** A page is sent no rows while the clock stands, so that it cannot read them for free. */
    Scene sceneAtTable(Instant now) {
        return scene(now, rush.shownAt() != null);
    }

    /** Each position is a board with one seat and no moves. */
    private Scene scene(Instant now, boolean withRows) {
        boolean over = rush.isOver();
        return new Scene(
                rush.id(),
                rush.step(),
                over ? Scene.Stage.OVER : withRows ? Scene.Stage.PLAYING : Scene.Stage.PREPARING,
                new Scene.Terms(Rush.RULES.lastWins(), Rows.LONGEST, 1, false, ""),
                List.of(new Scene.Participant(words.plain("opener.you"), null, false)),
                ALONE,
                over || !withRows
                        ? List.of()
                        : List.of(new Scene.Layout(rush.rows().counts(), List.of(), 0, List.of(), null)),
                null,
                over
                        ? Scene.Turn.NOBODYS
                        : new Scene.Turn(0, null, null, Scene.Fuse.of(rush.left(), rush.runsUntil(), now), null),
                over ? 0 : null,
                new Scene.Caption(
                        words.plain("rush.title"),
                        words.plain("rule.last.loses"),
                        List.of(),
                        over ? score().plain() : ""),
                over || withRows ? actions() : List.of());
    }

    /** The largest positions need all the room that Discord gives a card, and Table would fold some takes into a menu. */
    private List<Scene.Action> actions() {
        List<Scene.Action> own = rush.isOver()
                ? waysOn()
                : SceneButtons.picks(rush.rows(), Rush.RULES, ButtonData.of(Rush.NAME, rush.id(), rush.step()), ALONE);
        return Stream.concat(
                        own.stream(),
                        table
                                .filter(button -> rush.isOver() || !rush.isAtItsHardest())
                                .map(button -> new Scene.Action("table", button, Scene.Role.TABLE, ALONE))
                                .stream())
                .toList();
    }

    private List<Scene.Action> waysOn() {
        List<Scene.Action> ways = new ArrayList<>();
        ways.add(new Scene.Action(GO, go(words, "rush.button.again"), Scene.Role.MAIN, ALONE));
        RushSharing.of(rush)
                .ifPresent(feat -> ways.add(new Scene.Action("", feat.button(words), Scene.Role.FOOT, ALONE)));
        if (mayDare) {
            Button dare = ButtonData.of(Dare.NAME, rush.id(), rush.step()).button(words.plain("button.dare"), "new");
            ways.add(new Scene.Action("", dare, Scene.Role.ADDED, ALONE));
        }
        return ways;
    }

    static Text title(Words words) {
        return words.text("rush.title").then(RuleWords.DOT).then(words.text("rule.last.loses"));
    }

    private static Button go(Words words, String key) {
        return ButtonData.of(Rush.NAME, "", 0).button(words.plain(key), GO).styled(Button.Style.SUCCESS);
    }
}
