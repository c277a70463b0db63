package laststick.features.ladder;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import laststick.features.lessons.Lesson;
import laststick.features.lessons.LessonsAtTable;
import laststick.features.sharing.Feat;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.nim.Move;
import laststick.rules.rush.Rush;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** The ladder as the table shows it. The page's {@code solo/protocol.js} explains each field. */
public final class LadderAtTable {
    /** The type of the request that opens a rung or answers a lesson. */
    public static final String TAP = "rung";

    public record Overview(String total, String about, String upNext, List<Chapter> chapters) {}

    public record Chapter(String title, @Nullable String share, List<Entry> rungs) {}

    public record Entry(String code, int number, String title, int stars, String spoken, String goal, boolean next) {}

    /** A few characters for Home's tile, and what they mean. */
    public record Summary(String mark, String text) {}

    private final RungMatches boards;
    private final Awards awards;

    LadderAtTable(RungMatches boards, Awards awards) {
        this.boards = boards;
        this.awards = awards;
    }

    public Overview overview(Tx tx, PersonId person, Words words) {
        LadderText said = new LadderText(RungRepository.of(tx, person), words);
        List<Chapter> chapters = IntStream.rangeClosed(1, Rung.CHAPTERS)
                .mapToObj(chapter -> new Chapter(
                        said.chapter(chapter).plain(),
                        ChapterSharing.of(said.progress(), chapter)
                                .map(Feat::place)
                                .orElse(null),
                        Rung.in(chapter).stream().map(rung -> entry(said, rung)).toList()))
                .toList();
        return new Overview(
                said.total().plain(), words.plain("ladder.about"), said.upNext().plain(), chapters);
    }

    private static Entry entry(LadderText said, Rung rung) {
        int stars = said.progress().stars(rung);
        boolean next = said.progress().next().equals(Optional.of(rung));
        return new Entry(
                rung.code(),
                rung.number(),
                said.name(rung),
                stars,
                said.words().plain("top.ladder.stars", stars),
                next || (stars > 0 && stars < Rung.MOST_STARS)
                        ? said.nextStar(rung).plain()
                        : "",
                next);
    }

    /** There is none before the first star. */
    public Optional<Summary> summary(Tx tx, PersonId person, Words words) {
        LadderText said = new LadderText(RungRepository.of(tx, person), words);
        int stars = said.progress().total();
        return stars == 0
                ? Optional.empty()
                : Optional.of(new Summary("★" + stars, said.total().plain()));
    }

    /**
     * A lesson, or with a move's code what comes of that answer. Both codes are untrusted.
     *
     * @param answer empty for the question
     */
    public Optional<LessonsAtTable.Exercise> lesson(Tx tx, PersonId person, Words words, String code, String answer) {
        LadderText said = new LadderText(RungRepository.of(tx, person), words);
        return Lesson.of(code).flatMap(lesson -> {
            Rung rung = Rung.of(lesson);
            return new LessonsAtTable(words, said.title(rung), said.standing(rung)).exercise(lesson, answer);
        });
    }

    /**
     * Opens a rung, and returns the place that shows it.
     *
     * @param code empty for the first open one
     */
    public Optional<String> climb(Request request, String code) {
        LadderText said = LadderText.of(request);
        Rung rung = (code.isEmpty() ? said.progress().next() : Rung.of(code)).orElse(null);
        if (rung == null && code.isEmpty()) {
            return Optional.of(LadderCards.NAME);
        }
        if (rung == null) {
            request.tell("button.unknown");
            return Optional.empty();
        }
        Optional<String> place = placeOf(request, rung);
        if (place.isPresent()) {
            // The rush's own screen knows nothing of the ladder.
            Text goal = rung.goal() instanceof Goal.Score ? said.standing(rung) : Text.EMPTY;
            tell(request, Text.lines(goal, said.coins(awards.payDue(request))));
        }
        return place;
    }

    /** Judges an answer to a lesson, and returns the place that explains it. */
    public Optional<String> answer(Request request, String code, String answer) {
        Lesson lesson = Lesson.of(code).orElse(null);
        Move move = lesson == null ? null : lesson.moveOf(answer).orElse(null);
        if (lesson == null || move == null) {
            request.tell("button.unknown");
            return Optional.empty();
        }
        if (lesson.isSolvedBy(move)) {
            tell(request, LadderText.of(request).coins(awards.lessonSolved(request, Rung.of(lesson))));
        }
        return Optional.of(placeOf(lesson) + "-" + move.code());
    }

    private Optional<String> placeOf(Request request, Rung rung) {
        if (rung.goal() instanceof Goal.Study study) {
            return Optional.of(placeOf(study.lesson()));
        }
        if (rung.goal() instanceof Goal.Score) {
            return Optional.of(Rush.NAME);
        }
        return boards.underWay(request, rung)
                .or(() -> boards.open(request, rung))
                .map(Match::id);
    }

    private static String placeOf(Lesson lesson) {
        return LadderCards.NAME + "-" + lesson.code();
    }

    private static void tell(Request request, Text text) {
        if (!text.isEmpty()) {
            request.tell(words -> text);
        }
    }
}
