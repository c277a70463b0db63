package laststick.features.play;

import java.util.function.Predicate;
import laststick.features.game.TablePresence;
import laststick.features.game.TurnClock;
import laststick.platform.PageRequest;
import laststick.rules.match.EndingRules;
import laststick.rules.match.IllegalMove;
import laststick.rules.match.Match;
import laststick.rules.match.MoveResult;
import laststick.rules.match.Seat;
import laststick.rules.match.TurnRules;
import laststick.rules.nim.Move;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/** Handles what a page does in a match, by the same steps as a card's buttons. */
record MatchTaps(
        MatchWriter writer,
        MatchPresenter presenter,
        MatchService matches,
        MatchPresses presses,
        RaceRunner races,
        TurnClock clock,
        TablePresence presence) {

    void act(Request request, Match match, PageRequest asked) {
        Tx tx = request.tx();
        TurnRules turns = matches.turns(tx);
        Seat seat = Seat.at(asked.seat());
        String code = asked.action();
        MatchAction action = MatchAction.of(code).orElse(null);
        IllegalMove obstacle =
                MatchPresses.obstacle(match, seat, action, asked.step()).orElse(null);
        Move.Take sticks = new Move.Take(asked.row(), asked.count());
        boolean unread = presence.hasAll(match.id(), match.setup().players().both());
        if (code.equals(CardExtras.Again.CODE)) {
            presenter.extrasAtTable(tx, match, request.ownWords(), false).again().stream()
                    .findFirst()
                    .ifPresentOrElse(again -> again.open().accept(request), () -> request.tell("refusal.offered"));
        } else if (obstacle != null) {
            presses.take(request, match, obstacle);
        } else if (code.equals(PageRequest.SHOWN)) {
            Predicate<Seat> theirs = match.setup().seatsOf(request.personId())::contains;
            writer.noteSeen(tx, races.shown(tx, match, theirs, tx.now()), theirs, tx.now());
            clock.shownAtTable(tx, match.id(), request.personId());
        } else if (code.equals(PageRequest.LEFT)) {
            if (unread) {
                races.left(tx, match);
            }
        } else if (match.isRacing() && action == MatchAction.TAKE) {
            races.enter(request, match, seat, sticks, null);
        } else if (code.equals(PageRequest.LIFT)) {
            MoveResult step = turns.lift(match, seat, asked.count() == 0 ? null : sticks);
            if (step instanceof Match lifted && unread && !match.options().twoTaps()) {
                // A sweep is many lifts, which are worth no edits to a card that no player is reading.
                writer.save(tx, match, lifted);
            } else {
                presses.take(request, match, step);
            }
        } else if (action == MatchAction.TAKE || code.equals(Move.PASS.code())) {
            presses.take(request, match, turns.move(match, seat, action == null ? Move.PASS : sticks));
        } else if (action == null || action == MatchAction.HELP || !MatchActions.allows(match, seat, action)) {
            presses.take(request, match, IllegalMove.NOT_OFFERED);
        } else if (action == MatchAction.RESIGN) {
            // The page has asked for the second press.
            presses.take(request, match, new EndingRules(tx.now()).resign(match, seat));
        } else {
            presses.act(request, match, seat, null, action);
        }
    }
}
