package laststick.rules.nim;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import laststick.base.Coded;

/** How well the bot plays, weakest first. It sees the rules, the rows and the tokens, and nothing else. */
public enum Level implements Coded {
    NOVICE(1),
    EASY(2),
    MEDIUM(3),
    NORMAL(4),
    HARD(5),
    PERFECT(6);

    private static final int HARD_IS_FLAWLESS_FROM = 10;

    private final int stars;

    Level(int stars) {
        this.stars = stars;
    }

    public static Level of(String code) {
        return Coded.stored(values(), code);
    }

    public int stars() {
        return stars;
    }

    public Optional<Level> next() {
        return Arrays.stream(values()).filter(level -> level.stars == stars + 1).findFirst();
    }

    public Optional<Level> previous() {
        return Arrays.stream(values()).filter(level -> level.stars == stars - 1).findFirst();
    }

    /** How long the bot looks at a duel's rows before it makes the first move. */
    public Duration raceDelay() {
        return Duration.ofSeconds(
                switch (this) {
                    case NOVICE -> 40;
                    case EASY -> 25;
                    case MEDIUM -> 15;
                    case NORMAL -> 10;
                    case HARD -> 6;
                    case PERFECT -> 3;
                });
    }

    /** The chance that this level plays its best move on purpose. */
    double accuracy(Rows rows) {
        return switch (this) {
            case NOVICE -> 0;
            case EASY -> 0.30;
            case MEDIUM -> 0.55;
            case NORMAL -> 0.80;
            case HARD -> rows.total() > HARD_IS_FLAWLESS_FROM ? 0.70 : 1;
            case PERFECT -> 1;
        };
    }

    public Move move(Position position, Rules rules, RandomGenerator random) {
        if (random.nextDouble() < accuracy(position.rows())) {
            return Solver.bestMove(position, rules, random);
        }
        List<Move.Take> takes = position.takes(rules);
        Move.Take take = takes.get(random.nextInt(takes.size()));
        boolean losesAtOnce = !rules.lastWins() && position.after(take).isOver();
        return losesAtOnce && this != NOVICE && position.moverHasToken() ? Move.PASS : take;
    }

    /** Whether the bot, having the choice, starts a board that opens like this. */
    public boolean wantsToStart(Position opening, Rules rules, RandomGenerator random) {
        return random.nextDouble() < accuracy(opening.rows()) ? Solver.moverWins(opening, rules) : random.nextBoolean();
    }
}
