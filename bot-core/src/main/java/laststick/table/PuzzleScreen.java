package laststick.table;

import java.util.Optional;
import laststick.features.puzzle.DailyPuzzle;
import laststick.platform.PageRequest;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** Daily puzzle: a try opens on the game's screen, and this one has the day's result. */
public final class PuzzleScreen {
    /** The page's {@code puzzle/screen.js} explains each field. */
    record Puzzle(
            String date,
            @Nullable String solved,
            int streak,
            int bestStreak,
            long nextMillis,
            String share,
            @Nullable Boolean reminded)
            implements Page.Message {}

    private final DailyPuzzle puzzle;

    private PuzzleScreen(DailyPuzzle puzzle) {
        this.puzzle = puzzle;
    }

    public static void register(TableModule tables, DailyPuzzle puzzle) {
        PuzzleScreen screen = new PuzzleScreen(puzzle);
        tables.routes().screen(DailyPuzzle.NAME, screen::draw);
        tables.routes().tap(DailyPuzzle.NAME, screen::play);
        tables.routes().tap("remind", (request, viewer, asked) -> {
            puzzle.remind(request, !asked.text().equals("stop"));
            return new PageRoutes.Done(true, DailyPuzzle.NAME);
        });
        tables.routes().badge(DailyPuzzle.NAME, screen::badge);
    }

    private PageRoutes.Done play(Request request, Viewer viewer, PageRequest asked) {
        if (!asked.text().equals("replay") && today(request.tx(), viewer).isSolved()) {
            return new PageRoutes.Done(true, DailyPuzzle.NAME);
        }
        return PageRoutes.Done.opening(puzzle.play(request).map(Match::id));
    }

    private Optional<Page.Message> draw(Tx tx, Viewer viewer, String unused) {
        DailyPuzzle.Today today = today(tx, viewer);
        return Optional.of(new Puzzle(
                today.date(),
                today.isSolved() ? viewer.words.plain("puzzle.solved", today.tries()) : null,
                today.streak(),
                today.bestStreak(),
                Scene.millisUntil(today.next(), tx.now()),
                today.share().plain(),
                puzzle.isReminded(tx, viewer.person()).orElse(null)));
    }

    private Optional<PageMessages.Badge> badge(Tx tx, Viewer viewer) {
        DailyPuzzle.Today today = today(tx, viewer);
        if (today.streak() == 0) {
            return Optional.empty();
        }
        Text text = Text.lines(
                today.isSolved() ? viewer.words.text("puzzle.solved", today.tries()) : Text.EMPTY,
                viewer.words.text("puzzle.streak", today.streak()));
        return Optional.of(new PageMessages.Badge((today.isSolved() ? "✓ " : "🔥") + today.streak(), text.plain()));
    }

    private DailyPuzzle.Today today(Tx tx, Viewer viewer) {
        return puzzle.today(tx, viewer.identity.person(), viewer.words);
    }
}
