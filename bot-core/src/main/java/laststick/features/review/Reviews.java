package laststick.features.review;

import java.util.List;
import java.util.function.Consumer;
import laststick.features.play.CardExtras;
import laststick.features.play.MatchService;
import laststick.features.practice.PrivateReplies;
import laststick.features.puzzle.Puzzle;
import laststick.platform.Button;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Analysis;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.text.Words;

/** Review: a finished match, move by move. It stores nothing, as each button names its page. */
record Reviews(ViewService views, PrivateReplies privacy, MatchService matches, Retries retries) {
    static final String NAME = "review";
    private static final String OPEN = "open";

    static CardExtras extras(Match match, CardTarget target) {
        if (isOffered(match)) {
            Button review = button(match, target.words().plain("button.review"));
            return CardExtras.offering(Text.EMPTY, Text.EMPTY, review, NAME, Scene.Role.REVIEW);
        }
        // Once a rematch is under way the button would be in the way. Its own review then leads back.
        boolean underWay = !match.isOver() && match.movedBy(Seat.RED) && match.movedBy(Seat.BLUE);
        return underWay
                ? CardExtras.NONE
                : new CardExtras(Text.EMPTY, Text.EMPTY, ofTheMatchBefore(match, target.words()));
    }

    static Button button(Match match, String label) {
        return ButtonData.of(NAME, match.id(), 0).button(label, OPEN);
    }

    /** The button that reviews the match which this one took the card from, if there is one. */
    static List<Button> ofTheMatchBefore(Match match, Words words) {
        String last = match.setup().earlier().last();
        return last.isEmpty()
                ? List.of()
                : List.of(ButtonData.of(NAME, last, 0).button(words.plain("button.review_last"), OPEN));
    }

    void open(Request request, String matchId) {
        withMatch(request, matchId, match -> {
            ReviewCard card = new ReviewCard(match, Analysis.of(match), request.words());
            request.reply().say(card.opening(match.setup().seatOf(request.personId())));
        });
    }

    void press(Request request, ButtonData data) {
        if (data.action().equals(OPEN)) {
            open(request, data.id());
        } else {
            withMatch(request, data.id(), match -> turn(request, match, data.action()));
        }
    }

    private void turn(Request request, Match match, String action) {
        List<Analysis> boards = Analysis.of(match);
        ReviewPage page = ReviewPage.parse(action, boards).orElse(null);
        if (page == null || pressedTheMatchCard(request, match)) {
            request.tell("button.unknown");
        } else if (page.kind() != ReviewPage.Kind.RETRY) {
            request.reply().update(new ReviewCard(match, boards, request.words()).page(page));
        } else {
            page.beforeSlip(boards)
                    .ifPresentOrElse(
                            position -> retries.open(request, position, match.rules()),
                            () -> request.tell("button.unknown"));
        }
    }

    /** Hands on the match if it can be reviewed here, and otherwise tells the person why not, or where. */
    private void withMatch(Request request, String matchId, Consumer<Match> then) {
        matches.find(request.tx(), matchId)
                .filter(Reviews::isOffered)
                .ifPresentOrElse(
                        match -> privacy.inPrivate(request, NAME, match.id(), () -> then.accept(match)),
                        () -> request.tell("review.gone"));
    }

    /** A client can send any data from any message. */
    private boolean pressedTheMatchCard(Request request, Match match) {
        return views.of(request.tx(), match.id()).stream()
                .anyMatch(view ->
                        view.isIn(request.place()) && request.press().address().equals(view.address()));
    }

    /** The review of a failed try at the puzzle would be a hint. */
    static boolean isOffered(Match match) {
        return match.isOver()
                && !match.boards().isEmpty()
                && match.boards().get(0).isOver()
                && (Puzzle.dayOf(match).isEmpty() || Puzzle.isSolvedBy(match));
    }
}
