package laststick.rules.rush;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import laststick.platform.PersonId;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.RandomRows;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import org.jspecify.annotations.Nullable;

/**
 * One run of the rush, as a pure value.
 *
 * @param id the same for all of a person's runs, so that Again can keep their card
 * @param step rises with each position and at the end, and goes on rising from run to run
 * @param left the time that was left when this position came up
 * @param shownAt since when the clock has been running, or null while it stands. It is still to come while the position is
 *     on its way to a page.
 * @param last the answer to the position before this one
 * @param best the person's best before this run
 */
public record Rush(
        String id,
        PersonId person,
        Deal deal,
        int step,
        Rows rows,
        int solved,
        List<Answer> misses,
        @Nullable Answer last,
        Duration left,
        @Nullable Instant shownAt,
        int best) {
    /** Stored with its views and timers, and in its buttons. */
    public static final String NAME = "rush";

    public static final Rules RULES = new Rules(false, false);
    public static final Duration TIME = Duration.ofSeconds(90);
    public static final int LIVES = 3;

    /** From here on the positions are as big as a card allows. */
    private static final int HARDEST = 22;

    public Rush {
        misses = List.copyOf(misses);
    }

    /**
     * Where a run's positions come from. They depend on the seed alone, and not on the answers.
     *
     * @param dare the id of the dare whose positions these are, or null if nobody can know them
     */
    public record Deal(long seed, @Nullable String dare) {
        /** Odd and irregular, since {@link Random} starts alike from seeds that are close. */
        private static final long STRIDE = 0x9E3779B97F4A7C15L;

        Rows position(int answered, Rows before) {
            return draw(answered, before, new Random(seed + answered * STRIDE));
        }
    }

    /** A take, and the rows that it was made on. */
    public record Answer(Rows rows, Move.Take take) {
        /** Reads what {@link #write} writes. */
        public static Answer parse(String text) {
            String[] fields = text.split(":", -1);
            return new Answer(
                    Rows.parse(fields[0]), (Move.Take) Move.parse(fields[1]).orElseThrow());
        }

        public String write() {
            return rows + ":" + take.code();
        }

        public Position position() {
            return Position.opening(rows, false);
        }

        public boolean isRight() {
            return !Solver.moverWins(position().after(take), RULES);
        }
    }

    public static Rush begin(String id, PersonId person, int step, int best, Deal deal) {
        return new Rush(id, person, deal, step, deal.position(0, Rows.of()), 0, List.of(), null, TIME, null, best);
    }

    /** Winnable rows on which at most one take in four wins, and later one in seven. Each answer adds a stick, and every few a row. */
    public static Rows draw(int answered, Rows unlike, RandomGenerator random) {
        int count = answered < 3 ? 2 : answered < 7 ? 3 : answered < 12 ? 4 : 5;
        while (true) {
            Rows rows = RandomRows.ofTotal(count, 4 + Math.min(answered, HARDEST) + random.nextInt(3), random);
            int wins = Solver.winningMoves(Position.opening(rows, false), RULES).size();
            if (wins > 0 && (count < 4 ? 4 : 7) * wins <= rows.total() && !rows.equals(unlike)) {
                return rows;
            }
        }
    }

    public boolean isOver() {
        return misses.size() >= LIVES || left.isZero();
    }

    public boolean isAtItsHardest() {
        return answered() >= HARDEST;
    }

    public int answered() {
        return solved + misses.size();
    }

    /** A dared run sets no best, since its positions can be known. */
    public boolean isRecord() {
        return deal.dare() == null && solved > best;
    }

    /** When the time runs out. A clock that stands is taken to start now. */
    public Instant endsAt(Instant now) {
        return requireNonNullElse(shownAt, now).plus(left);
    }

    /** The same, and null while the clock stands. */
    public @Nullable Instant runsUntil() {
        return shownAt == null ? null : endsAt(shownAt);
    }

    /** With null the clock stands, and what this position has cost so far is given back. */
    public Rush runningSince(@Nullable Instant time) {
        return new Rush(id, person, deal, step, rows, solved, misses, last, left, time, best);
    }

    /** An answer that arrives just after the time still counts, as it may have been pressed before. */
    public Rush answer(Move.Take take, Instant now) {
        Answer answer = new Answer(rows, take);
        int score = solved + (answer.isRight() ? 1 : 0);
        List<Answer> missed = answer.isRight()
                ? misses
                : Stream.concat(misses.stream(), Stream.of(answer)).toList();
        Duration unspent = Collections.min(List.of(left, Duration.between(now, endsAt(now))));
        Duration rest = unspent.isNegative() ? Duration.ZERO : unspent;
        return new Rush(
                id,
                person,
                deal,
                step + 1,
                deal.position(answered() + 1, rows),
                score,
                missed,
                answer,
                rest,
                null,
                best);
    }

    public Rush timeUp() {
        return new Rush(id, person, deal, step + 1, rows, solved, misses, last, Duration.ZERO, null, best);
    }
}
