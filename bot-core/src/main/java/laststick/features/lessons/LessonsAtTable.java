package laststick.features.lessons;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.features.coaching.BinaryRows;
import laststick.features.coaching.Explanations;
import laststick.features.coaching.Reason;
import laststick.features.game.SceneButtons;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** A lesson as the table shows it. The page's {@code solo/protocol.js} explains each field. */
public record LessonsAtTable(Words words, Text title, Text standing) {
    public record Exercise(
            String code,
            String title,
            String standing,
            String text,
            String ask,
            String tip,
            List<Integer> rows,
            boolean token,
            @Nullable Groups groups,
            @Nullable Answer answer) {}

    public record Answer(String code, Scene.Pick pick, boolean right, String verdict, List<String> lines) {}

    public record Groups(boolean unasked, List<List<Integer>> rows, List<Column> columns, String spoken) {}

    public record Column(int size, int count, String parity, boolean good) {}

    /**
     * The lesson, or with a move's untrusted code what comes of that answer.
     *
     * @param answer empty for the question
     */
    public Optional<Exercise> exercise(Lesson lesson, String answer) {
        return answer.isEmpty()
                ? Optional.of(after(lesson, null))
                : lesson.moveOf(answer).map(move -> after(lesson, move));
    }

    private Exercise after(Lesson lesson, @Nullable Move move) {
        Position start = lesson.position();
        Position shown = move == null ? start : start.after(move);
        boolean groupable =
                lesson != Lesson.COPY && Reason.of(shown, Lesson.RULES).restsOnParts();
        return new Exercise(
                lesson.code(),
                title.plain(),
                standing.plain(),
                say(lesson, "text"),
                say(lesson, "ask"),
                "💡 " + say(lesson, "tip"),
                start.rows().counts(),
                start.moverHasToken(),
                groupable ? groups(shown, move == null ? lesson == Lesson.PAIRS : lesson.counts()) : null,
                move == null ? null : answer(lesson, move));
    }

    /** The sticks themselves show how the rows split, so the words give only what follows from it. */
    private Answer answer(Lesson lesson, Move move) {
        Explanations why = new Explanations(Lesson.RULES, words, true);
        boolean right = lesson.isSolvedBy(move);
        Stream<Text> lines = Stream.of(
                lesson.counts() ? why.conclusion(lesson.position().after(move), words.text("learn.rival")) : Text.EMPTY,
                right ? lesson.say(words, "done") : Text.EMPTY);
        return new Answer(
                move.code(),
                SceneButtons.pick(move),
                right,
                words.plain(right ? "learn.right" : "learn.wrong", why.label(move)),
                lines.filter(line -> !line.isEmpty()).map(Text::plain).toList());
    }

    private Groups groups(Position position, boolean unasked) {
        List<List<Integer>> rows = new BinaryRows(position.rows(), Lesson.RULES).groups();
        Reason reason = Reason.of(position, Lesson.RULES);
        boolean onlyOnes = reason == Reason.ODD_ONES || reason == Reason.EVEN_ONES;
        List<Column> columns = BinaryRows.SIZES.stream()
                .map(size -> {
                    int count = (int)
                            rows.stream().filter(row -> row.contains(size)).count();
                    boolean even = count % 2 == 0;
                    String parity = words.plain(even ? "table.learn.even" : "table.learn.odd");
                    return new Column(size, count, parity, (onlyOnes && size == 1) ? !even : even);
                })
                .toList();
        Stream<String> ofRows = IntStream.range(0, rows.size())
                .filter(row -> !rows.get(row).isEmpty())
                .mapToObj(row -> words.plain(
                        "table.learn.row",
                        Rows.letter(row),
                        rows.get(row).stream().map(String::valueOf).collect(Collectors.joining(" + "))));
        Stream<String> ofColumns = columns.stream()
                .map(column -> words.plain("table.learn.column", column.size, column.count, column.parity));
        return new Groups(
                unasked, rows, columns, Stream.concat(ofRows, ofColumns).collect(Collectors.joining(" ")));
    }

    private String say(Lesson lesson, String part) {
        return lesson.say(words, part).plain();
    }
}
