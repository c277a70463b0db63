package laststick.features.puzzle;

import laststick.rules.match.Match;
import laststick.rules.match.Seat;

/**
 * How one person is doing at the puzzles. The latest day is all it needs, since a new try replaces an open one and is
 * always at today's puzzle.
 *
 * @param triedOn the day of the puzzle that {@code tries} belongs to
 * @param tries those with a move in them, up to the one that solved it
 * @param solvedIn the match that solved the puzzle of {@code solvedOn}, and was paid for
 * @param streak the days in a row up to {@code solvedOn}
 */
record PuzzleProgress(long triedOn, int tries, long solvedOn, String solvedIn, int streak, int bestStreak) {
    static final PuzzleProgress NONE = new PuzzleProgress(0, 0, 0, "", 0, 0);

    /** With a try that has ended. Once a day's puzzle is solved, more tries change nothing. */
    PuzzleProgress after(Match match, long day) {
        if (day <= solvedOn || !match.movedBy(Seat.RED)) {
            return this;
        }
        int tried = day == triedOn ? tries + 1 : 1;
        if (!Puzzle.isSolvedBy(match)) {
            return new PuzzleProgress(day, tried, solvedOn, solvedIn, streak, bestStreak);
        }
        int longer = streakOn(day) + 1;
        return new PuzzleProgress(day, tried, day, match.id(), longer, Math.max(bestStreak, longer));
    }

    /** A streak lasts until a whole day has been missed. */
    int streakOn(long day) {
        return solvedOn >= day - 1 ? streak : 0;
    }

    /** Whether the tries and the streak are those with which this day's puzzle was solved. */
    boolean isResultOf(long day) {
        return !solvedIn.isEmpty() && solvedOn == day && triedOn == day;
    }
}
