package laststick.features.ladder;

import java.util.List;
import java.util.Optional;
import laststick.base.Coded;
import laststick.features.lessons.Lesson;
import laststick.rules.match.Match;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;

/**
 * The ladder from the bottom, each rung with its chapter. Each asks one new thing, and is dealt so that best play wins it.
 * Unless it is a lesson, its title and tip are under {@code rung.CODE}.
 */
enum Rung implements Coded {
    BEAT_NOVICE(1, Goal.win("level=novice", "rows=3-4-5 starts=me pass=off")),
    LEAVE_ONE(1, Goal.solve("1-4")),
    LESSON_COPY(1, new Goal.Study(Lesson.COPY)),
    TWO_ROWS(1, Goal.solve("4-6")),
    BEAT_EASY(1, Goal.win("level=easy", "rows=5-7 starts=me pass=off")),
    FIRST_RUSH(1, new Goal.Score(3, 5, 7)),

    LESSON_PAIRS(2, new Goal.Study(Lesson.PAIRS)),
    LESSON_SWITCH(2, new Goal.Study(Lesson.SWITCH)),
    ENDGAME(2, Goal.solve("1-1-2-4")),
    ODD_ONE_OUT(2, Goal.solve("2-5-6")),
    BREAK_A_FOUR(2, Goal.solve("2-3-6")),
    BEAT_MEDIUM(2, Goal.win("level=medium", "rows=3-5-6-7 starts=me pass=off")),

    LESSON_TOKEN(3, new Goal.Study(Lesson.TOKEN)),
    ONLY_TOKEN(3, new Goal.Solve(new Position(Rows.of(1, 2, 3), true, false))),
    BEAT_NORMAL(3, Goal.win("level=normal", "rows=2-3-4-7 starts=me")),
    LESSON_STALL(3, new Goal.Study(Lesson.STALL)),
    LESSON_CLASSIC(3, new Goal.Study(Lesson.CLASSIC)),
    BEAT_HARD(3, Goal.win("level=hard", "starts=rival")),
    BEAT_PERFECT(3, Goal.win("level=perfect", "boards=3")),

    LAST_WINS(4, Goal.win("level=hard last=wins", "rows=3-6-7 starts=me")),
    TWENTY_ONE(4, Goal.win("level=hard rows=21 take=three", "starts=rival pass=off")),
    UP_TO_THREE(4, Goal.win("level=hard rows=classic take=three", "starts=rival")),
    FIVE_ROWS(4, Goal.win("level=hard rows=3-4-5-6-7", "starts=me taps=two")),
    RANDOM_ROWS(4, Goal.win("level=perfect rows=random", "")),
    LONG_MATCH(4, Goal.win("level=perfect boards=5", "rows=random")),

    SHORT_FUSE(5, Goal.win("level=perfect fuse=12", "rows=random")),
    FIRST_DUEL(5, Goal.win("level=medium duel=on", "")),
    LONG_RUSH(5, new Goal.Score(12, 16, 20)),
    HARD_DUEL(5, Goal.win("level=hard duel=on", "")),
    PERFECT_DUEL(5, Goal.win("level=perfect duel=on", "boards=3"));

    static final List<Rung> ALL = List.of(values());
    static final int CHAPTERS = 5;
    static final int MOST_STARS = 3;

    private static final String ORIGIN = "rung ";

    private final int chapter;

    @SuppressWarnings("ImmutableEnumChecker") // Every goal is a record of immutable values.
    private final Goal goal;

    Rung(int chapter, Goal goal) {
        this.chapter = chapter;
        this.goal = goal;
    }

    static Optional<Rung> of(String code) {
        return Coded.find(values(), code);
    }

    static Rung of(Lesson lesson) {
        Goal study = new Goal.Study(lesson);
        return ALL.stream().filter(rung -> rung.goal.equals(study)).findFirst().orElseThrow();
    }

    /** The rung for which a match was opened, if it was. */
    static Optional<Rung> of(Match match) {
        String origin = match.setup().origin();
        return origin.startsWith(ORIGIN) ? of(origin.substring(ORIGIN.length())) : Optional.empty();
    }

    static List<Rung> in(int chapter) {
        return ALL.stream().filter(rung -> rung.chapter == chapter).toList();
    }

    int chapter() {
        return chapter;
    }

    Goal goal() {
        return goal;
    }

    int number() {
        return ALL.indexOf(this) + 1;
    }

    String origin() {
        return ORIGIN + code();
    }

    /** What a match that its player has won against the bot is worth here, wherever it was begun. */
    int starsFor(Match won) {
        if (goal instanceof Goal.Win win) {
            return win.starsFor(won);
        }
        return won.setup().origin().equals(origin()) ? MOST_STARS : 0;
    }
}
