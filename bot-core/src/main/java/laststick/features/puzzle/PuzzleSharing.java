package laststick.features.puzzle;

import java.util.Optional;
import laststick.features.sharing.Feat;
import laststick.platform.Person;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** A day's result as a feat to share. */
final class PuzzleSharing {
    /** The action that posted buttons carry. */
    static final String KIND = "post";

    private PuzzleSharing() {}

    static Feat of(long day) {
        return new Feat(KIND, "", Math.toIntExact(day));
    }

    static Optional<Text> boast(Tx tx, Person solver, Feat feat, Words words) {
        return PuzzleRepository.find(tx, solver.id())
                .filter(progress -> feat.id().isEmpty() && progress.isResultOf(feat.number()))
                .map(progress -> Text.lines(
                        words.text("share.title", Puzzle.date(progress.solvedOn()), new Span.Name(solver.name())),
                        Puzzles.result(words, progress)));
    }
}
