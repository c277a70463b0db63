package laststick.play;

import static java.util.Objects.requireNonNull;

import laststick.delivery.View;
import laststick.match.Match;
import laststick.match.Refusal;
import laststick.match.Step;
import laststick.nim.Move;
import laststick.nim.Position;
import laststick.nim.Solver;
import laststick.players.People;
import laststick.routing.Request;
import laststick.store.Tx;
import laststick.text.Words;
import org.jspecify.annotations.Nullable;

/** Handles Hint: charges the coins, and names and marks the best move. */
record Hints(MatchRepository repository, MatchPresenter presenter, People people) {
    static final int PRICE = 20;

    /** @param step the match with its hint noted, or why there is none */
    void give(Request request, Match match, Step step, @Nullable View view) {
        Tx tx = request.tx();
        Words words = request.ownWords();
        if (!(step instanceof Match hinted)) {
            request.reply().tell(new MatchWords(match, words).refusal((Refusal) step));
            return;
        }
        Position position = match.board().position();
        boolean lost = !Solver.moverWins(position, match.rules());
        boolean free = lost
                || match.sides().of(match.board().toMove()).hintFor(position).isPresent();
        if (!free && !people.spend(tx, request.personId(), PRICE)) {
            request.reply().alert(words.text("hint.poor", PRICE, people.coins(tx, request.personId())));
            return;
        }
        repository.save(tx, match, hinted);
        Move best = requireNonNull(hinted.turn().hint());
        if (view != null) {
            presenter.ring(tx, hinted, view, best);
        }
        String label = best instanceof Move.Take ? best.code() : words.plain("button.pass");
        request.reply()
                .alert(words.text(lost ? "hint.lost" : "hint.best", label, people.coins(tx, request.personId())));
    }
}
