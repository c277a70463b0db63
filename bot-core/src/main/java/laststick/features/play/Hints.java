package laststick.features.play;

import static java.util.Objects.requireNonNull;

import laststick.features.players.PersonRepository;
import laststick.rules.match.IllegalMove;
import laststick.rules.match.Match;
import laststick.rules.match.MoveResult;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Solver;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** Handles Hint: charges the coins, and names and marks the best move. */
record Hints(MatchWriter writer, MatchPresenter presenter, PersonRepository people) {
    static final int PRICE = 20;

    /** @param step the match with its hint noted, or why there is none */
    void give(Request request, Match match, MoveResult step, @Nullable View view) {
        Tx tx = request.tx();
        Words words = request.ownWords();
        if (!(step instanceof Match hinted)) {
            request.reply().tell(new MatchText(match, words).refusal((IllegalMove) step));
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
        writer.save(tx, match, hinted);
        Move best = requireNonNull(hinted.turn().hint());
        if (view != null) {
            presenter.ring(tx, hinted, view, best);
        }
        String label = best instanceof Move.Take ? best.code() : words.plain("button.pass");
        request.reply()
                .alert(words.text(lost ? "hint.lost" : "hint.best", label, people.coins(tx, request.personId())));
    }
}
