package laststick.features.lessons;

import java.util.ArrayList;
import java.util.List;
import laststick.features.coaching.BinaryRows;
import laststick.features.coaching.Explanations;
import laststick.features.game.SceneButtons;
import laststick.features.play.Sticks;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Text;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * A lesson in the chat.
 *
 * @param head goes above it
 */
public record LessonCards(Lesson lesson, Words words, Text head) {
    /**
     * The lesson and its position.
     *
     * @param answers gets each move's code as its action
     * @param wrong an answer to refute, in place of the question
     */
    public Card question(ButtonData answers, @Nullable Move wrong, Button back) {
        Position position = lesson.position();
        List<ButtonRow> rows = new ArrayList<>(
                SceneButtons.of(SceneButtons.picks(position.rows(), Lesson.RULES, answers, List.of()), words));
        rows.add(
                position.moverHasToken()
                        ? ButtonRow.of(answers.button(why().label(Move.PASS), Move.PASS.code()), back)
                        : ButtonRow.of(back));

        Text board = lesson == Lesson.PAIRS
                ? new BinaryRows(position.rows(), Lesson.RULES).table()
                : Sticks.of(position.rows());
        Text prompt = wrong == null ? lesson.say(words, "ask") : refute(wrong);
        return Card.of(Text.paragraphs(head, lesson.say(words, "text"), board, prompt), rows);
    }

    public Card solved(Move move, ButtonRow waysOn) {
        Position after = lesson.position().after(move);
        Text left = lesson.counts() ? why().inFull(after, words.text("learn.rival")) : Sticks.of(after.rows());
        return Card.of(
                Text.paragraphs(
                        head,
                        Text.lines(words.text("learn.right", why().label(move)), left),
                        lesson.say(words, "done")),
                waysOn);
    }

    private Text refute(Move move) {
        return Text.lines(
                words.text("learn.wrong", why().label(move)),
                lesson.counts() ? why().inBrief(lesson.position().after(move), words.text("learn.rival")) : Text.EMPTY,
                Text.of("💡 ").then(lesson.say(words, "tip")));
    }

    private Explanations why() {
        return new Explanations(Lesson.RULES, words);
    }
}
