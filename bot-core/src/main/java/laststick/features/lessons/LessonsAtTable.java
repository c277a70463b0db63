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

/** The lessons as the table shows them. The page's {@code solo/protocol.js} explains each field. */
public record LessonsAtTable(Words words) {
    public record Contents(String text, List<Entry> lessons) {}

    public record Entry(String code, String title) {}

    public record Exercise(
            String code,
            String title,
            String text,
            String ask,
            String tip,
            List<Integer> rows,
            boolean token,
            @Nullable Groups groups,
            @Nullable Answer answer,
            @Nullable String next) {}

    public record Answer(String code, Scene.Pick pick, boolean right, String verdict, List<String> lines) {}

    public record Groups(boolean unasked, List<List<Integer>> rows, List<Column> columns, String spoken) {}

    public record Column(int size, int count, String parity, boolean good) {}

    public Contents contents() {
        return new Contents(
                words.plain("learn.contents"),
                Lesson.ALL.stream()
                        .map(lesson -> new Entry(lesson.code(), say(lesson, "title")))
                        .toList());
    }

    /**
     * A lesson, or with a move's code what comes of that answer. Both codes are untrusted.
     *
     * @param answer empty for the question
     */
    public Optional<Exercise> exercise(String code, String answer) {
        return Lesson.of(code)
                .flatMap(lesson -> answer.isEmpty()
                        ? Optional.of(exercise(lesson, null))
                        : lesson.moveOf(answer).map(move -> exercise(lesson, move)));
    }

    private Exercise exercise(Lesson lesson, @Nullable Move move) {
        Position start = lesson.position();
        Position shown = move == null ? start : start.after(move);
        boolean groupable =
                lesson != Lesson.COPY && Reason.of(shown, Lesson.RULES).restsOnParts();
        return new Exercise(
                lesson.code(),
                Lessons.title(words, lesson).plain(),
                say(lesson, "text"),
                say(lesson, "ask"),
                "💡 " + say(lesson, "tip"),
                start.rows().counts(),
                start.moverHasToken(),
                groupable ? groups(shown, move == null ? lesson == Lesson.PAIRS : lesson.counts()) : null,
                move == null ? null : answer(lesson, move),
                lesson.next().map(Lesson::code).orElse(null));
    }

    /** The sticks themselves show how the rows split, so the words give only what follows from it. */
    private Answer answer(Lesson lesson, Move move) {
        Explanations why = new Explanations(Lesson.RULES, words, true);
        boolean right = lesson.isSolvedBy(move);
        Stream<Text> lines = Stream.of(
                lesson.counts() ? why.conclusion(lesson.position().after(move), words.text("learn.rival")) : Text.EMPTY,
                right ? Lessons.say(words, lesson, "done") : Text.EMPTY,
                right && lesson.next().isEmpty() ? words.text("duel.next") : Text.EMPTY);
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
        return Lessons.say(words, lesson, part).plain();
    }
}
