package laststick.features.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import laststick.features.coaching.BinaryRows;
import laststick.features.coaching.Explanations;
import laststick.features.game.SceneButtons;
import laststick.features.play.CardExtras;
import laststick.features.play.Sticks;
import laststick.features.practice.PrivateReplies;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Seat;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;
import laststick.runtime.text.Words;

/** {@code /learn}: one message, paged in place. It stores nothing, as each button names its lesson and its answer. */
record Lessons(PrivateReplies privacy) {
    static final String NAME = "learn";
    private static final String SHOW = "show";

    /** Offers the lessons to whoever has lost to the bot. */
    static CardExtras extras(Match match, CardTarget target) {
        if (!match.setup().againstBot()
                || match.has(MatchFlag.PRACTICE)
                || !match.winner().equals(Optional.of(Seat.BLUE))) {
            return CardExtras.NONE;
        }
        Button learn = ButtonData.of(Routes.MENU, "", 0).button(target.words().plain("button.learn"), NAME);
        return new CardExtras(Text.EMPTY, Text.EMPTY, List.of(learn));
    }

    void open(Request request) {
        privacy.inPrivate(request, NAME, "", () -> request.reply().say(contents(request.words())));
    }

    void press(Request request, ButtonData data) {
        privacy.inPrivate(
                request,
                NAME,
                "",
                () -> card(request.words(), data)
                        .ifPresentOrElse(request.reply()::update, () -> request.tell("button.unknown")));
    }

    private static Optional<Card> card(Words words, ButtonData data) {
        if (data.action().equals(SHOW)) {
            return data.id().isEmpty()
                    ? Optional.of(contents(words))
                    : Lesson.of(data.id()).map(lesson -> question(words, lesson, say(words, lesson, "ask")));
        }
        return Lesson.of(data.id())
                .flatMap(lesson -> lesson.moveOf(data.action())
                        .map(move ->
                                lesson.isSolvedBy(move) ? right(words, lesson, move) : wrong(words, lesson, move)));
    }

    private static Card contents(Words words) {
        List<Button> lessons = Lesson.ALL.stream()
                .map(lesson -> show(
                        lesson.number()
                                + RuleWords.DOT
                                + say(words, lesson, "title").plain(),
                        lesson.code()))
                .toList();
        return Card.of(words.text("learn.contents"), ButtonRow.grid(1, lessons));
    }

    private static Card question(Words words, Lesson lesson, Text prompt) {
        Position position = lesson.position();
        Explanations why = new Explanations(Lesson.RULES, words);
        ButtonData data = ButtonData.of(NAME, lesson.code(), 0);
        List<ButtonRow> rows = new ArrayList<>(
                SceneButtons.of(SceneButtons.picks(position.rows(), Lesson.RULES, data, List.of()), words));
        Button contents = show(words.plain("button.lessons"), "");
        rows.add(
                position.moverHasToken()
                        ? ButtonRow.of(data.button(why.label(Move.PASS), Move.PASS.code()), contents)
                        : ButtonRow.of(contents));

        Text board = lesson == Lesson.PAIRS
                ? new BinaryRows(position.rows(), Lesson.RULES).table()
                : Sticks.of(position.rows());
        return Card.of(Text.paragraphs(title(words, lesson), say(words, lesson, "text"), board, prompt), rows);
    }

    private static Card wrong(Words words, Lesson lesson, Move move) {
        Explanations why = new Explanations(Lesson.RULES, words);
        Text refutation =
                lesson.counts() ? why.inBrief(lesson.position().after(move), words.text("learn.rival")) : Text.EMPTY;
        return question(
                words,
                lesson,
                Text.lines(
                        words.text("learn.wrong", why.label(move)),
                        refutation,
                        Text.of("💡 ").then(say(words, lesson, "tip"))));
    }

    private static Card right(Words words, Lesson lesson, Move move) {
        Explanations why = new Explanations(Lesson.RULES, words);
        Position after = lesson.position().after(move);
        Text left = lesson.counts() ? why.inFull(after, words.text("learn.rival")) : Sticks.of(after.rows());
        List<Button> buttons = new ArrayList<>(List.of(show(words.plain("button.lessons"), "")));
        buttons.add(lesson.next()
                .map(next -> show(words.plain("button.next"), next.code()))
                .orElseGet(() -> ButtonData.of(Routes.MENU, "", 0).button(words.plain("button.duel"), "botduel"))
                .styled(Button.Style.PRIMARY));
        return Card.of(
                Text.paragraphs(
                        title(words, lesson),
                        Text.lines(words.text("learn.right", why.label(move)), left),
                        say(words, lesson, "done"),
                        lesson.next().isEmpty() ? words.text("duel.next") : Text.EMPTY),
                ButtonRow.of(buttons));
    }

    static Text title(Words words, Lesson lesson) {
        return words.text("learn.title", lesson.number(), Lesson.ALL.size(), say(words, lesson, "title"));
    }

    static Text say(Words words, Lesson lesson, String part) {
        return words.text("lesson." + lesson.code() + "." + part);
    }

    /** Without a lesson's code it leads to the contents. */
    private static Button show(String label, String code) {
        return ButtonData.of(NAME, code, 0).button(label, SHOW);
    }
}
