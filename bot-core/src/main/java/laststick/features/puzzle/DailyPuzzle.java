package laststick.features.puzzle;

import java.time.Instant;
import java.util.Optional;
import laststick.features.sharing.Sharing;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Today's puzzle, for a screen that needs no card. */
public final class DailyPuzzle {
    /** Names the screen that a solved try leads to. */
    public static final String NAME = Puzzles.NAME;

    /**
     * How a person stands with it.
     *
     * @param tries those that solved it, or 0 while it is unsolved
     * @param share the result to pass on, which is empty until then
     */
    public record Today(String date, int tries, int streak, int bestStreak, Instant next, Text share) {
        public boolean isSolved() {
            return tries > 0;
        }
    }

    private final Puzzles puzzles;
    private final Sharing sharing;

    DailyPuzzle(Puzzles puzzles, Sharing sharing) {
        this.puzzles = puzzles;
        this.sharing = sharing;
    }

    public Today today(Tx tx, Person person, Words words) {
        long day = tx.today();
        PuzzleProgress progress = PuzzleRepository.find(tx, person.id()).orElse(PuzzleProgress.NONE);
        boolean solved = progress.isResultOf(day);
        return new Today(
                Puzzle.date(day),
                solved ? progress.tries() : 0,
                progress.streakOn(day),
                progress.bestStreak(),
                Puzzles.nextAt(tx),
                sharing.toCopy(tx, person, PuzzleSharing.of(day), words).orElse(Text.EMPTY));
    }

    /** Whether the person is being reminded. There is no answer for someone who cannot be. */
    public Optional<Boolean> isReminded(Tx tx, PersonId person) {
        return puzzles.reminders().canReach(person)
                ? Optional.of(ReminderRepository.of(tx, person).isPresent())
                : Optional.empty();
    }

    /** Starts or stops their reminders, and tells them what will happen. */
    public void remind(Request request, boolean on) {
        if (on) {
            puzzles.reminders().start(request).ifPresent(request.reply()::tell);
        } else {
            puzzles.reminders().stop(request.tx(), request.personId());
            request.tell("remind.stopped");
        }
    }

    /** The try that is under way, wherever it began, or else a new one. The person is told if there is neither. */
    public Optional<Match> play(Request request) {
        return puzzles.underWay(request).or(() -> puzzles.practice().openAtTable(request, Puzzles.todaysTask(request)));
    }
}
