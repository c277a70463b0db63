package laststick.features.review;

import java.util.List;
import java.util.Optional;
import laststick.features.practice.PracticeMatches;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.rules.match.Analysis;
import laststick.rules.match.Match;
import laststick.rules.nim.Position;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** History and Retry, for a screen that needs no card. */
public final class PastMatches {
    /** A finished match, and how it ended for the person whose history it is in. */
    public record Entry(Match match, Text outcome, boolean hasReview) {}

    private final History history;
    private final PracticeMatches practice;

    PastMatches(History history, PracticeMatches practice) {
        this.history = history;
        this.practice = practice;
    }

    public List<Entry> of(Tx tx, PersonId person, Words words) {
        return history.of(tx, person).stream()
                .map(match -> new Entry(
                        match,
                        History.outcome(
                                words, match, match.setup().seatOf(person).orElseThrow()),
                        Reviews.isOffered(match)))
                .toList();
    }

    /** Opens the position before a slip, or tells the person why not. The board and the move are untrusted. */
    public Optional<Match> retry(Request request, Match match, int board, int move) {
        List<Analysis> boards = Reviews.isOffered(match) ? Analysis.of(match) : List.of();
        Optional<Position> position = Optional.of(new ReviewPage(ReviewPage.Kind.RETRY, board, move))
                .filter(page -> page.isIn(boards))
                .flatMap(page -> page.beforeSlip(boards));
        if (position.isEmpty()) {
            request.tell("button.unknown");
        }
        return position.flatMap(
                before -> practice.openAtTable(request, new PracticeMatches.Task(before, match.rules(), Retries.NAME)));
    }
}
