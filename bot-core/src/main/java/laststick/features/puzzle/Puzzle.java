package laststick.features.puzzle;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import laststick.base.Digests;
import laststick.features.practice.PracticeMatches;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;

/**
 * The position of one day. It follows from the date alone, by way of SHA-256, so that no JDK's generator has a say. Any
 * change here gives installations of different versions different puzzles.
 *
 * @param day counted from 1970 in UTC
 */
public record Puzzle(long day, Rows rows, Rules rules) {
    private static final String ORIGIN = "puzzle ";
    private static final int FEWEST_STICKS = 15;
    private static final int TAKES_FOR_EACH_WINNER = 5;
    private static final int LONGEST_CAPPED = 9;

    static Puzzle on(long day) {
        LocalDate date = LocalDate.ofEpochDay(day);
        Rules rules = new Rules(date.getDayOfWeek() == DayOfWeek.WEDNESDAY, date.getDayOfWeek() == DayOfWeek.SATURDAY);
        for (int draw = 0; ; draw++) {
            Puzzle puzzle = new Puzzle(day, rowsFrom(Digests.sha256(date + "/" + draw), rules), rules);
            if (puzzle.isWorthSolving()) {
                return puzzle;
            }
        }
    }

    /** The day of the puzzle that a match is a try at, if it is one. */
    public static OptionalLong dayOf(Match match) {
        String origin = match.setup().origin();
        return origin.startsWith(ORIGIN)
                ? OptionalLong.of(Long.parseLong(origin.substring(ORIGIN.length())))
                : OptionalLong.empty();
    }

    public static boolean isSolvedBy(Match match) {
        return match.winner().equals(Optional.of(Seat.RED));
    }

    /** As in {@code 2027-01-31}, which reads the same in every language. */
    static String date(long day) {
        return LocalDate.ofEpochDay(day).toString();
    }

    Position position() {
        return Position.opening(rows, false);
    }

    PracticeMatches.Task task() {
        return new PracticeMatches.Task(position(), rules, origin(day));
    }

    static String origin(long day) {
        return ORIGIN + day;
    }

    /** Winnable, but not by a likely guess, by one stick from the longest row, or by copying from the start. */
    private boolean isWorthSolving() {
        Position position = position();
        List<Move> winning = Solver.winningMoves(position, rules);
        return !winning.isEmpty()
                && rows.total() >= FEWEST_STICKS
                && winning.size() * TAKES_FOR_EACH_WINNER
                        <= position.takes(rules).size()
                && !winning.contains(position.oneFromLongest())
                && winning.stream()
                        .noneMatch(move -> canBeCopied(position.after(move).rows()));
    }

    /** Whether every row of more than one stick has a twin. */
    private static boolean canBeCopied(Rows rows) {
        return rows.counts().stream()
                .allMatch(count -> count <= 1 || Collections.frequency(rows.counts(), count) % 2 == 0);
    }

    private static Rows rowsFrom(byte[] digest, Rules rules) {
        int longest = rules.capped() ? LONGEST_CAPPED : Rows.LONGEST_UNCAPPED;
        int size = Rows.MOST_ROWS - (digest[0] & 1);
        return new Rows(IntStream.rangeClosed(1, size)
                .mapToObj(row -> 1 + Byte.toUnsignedInt(digest[row]) % longest)
                .toList());
    }
}
