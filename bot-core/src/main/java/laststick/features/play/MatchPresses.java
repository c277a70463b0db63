package laststick.features.play;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import laststick.rules.match.EndingRules;
import laststick.rules.match.IllegalMove;
import laststick.rules.match.Match;
import laststick.rules.match.MoveResult;
import laststick.rules.match.Seat;
import laststick.rules.match.TurnRules;
import laststick.rules.nim.Move;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** Handles the buttons of a match card. */
record MatchPresses(
        ViewService views,
        MatchWriter writer,
        MatchService matches,
        Hints hints,
        Rematches rematches,
        RaceRunner races) {
    /** A press on a step older than this is no double tap: the card may have been put back by a late edit. */
    private static final Duration SETTLED_AFTER = Duration.ofSeconds(5);

    void press(Request request, ButtonData data) {
        Tx tx = request.tx();
        if (data.action().startsWith(MatchAction.BOTS_TURN)) {
            request.tell(words -> words.text("refusal.turn", words.text("player.bot")));
            // If the card should be past that frame by now, the frame has landed late.
            views.correct(tx, request.press());
            return;
        }
        Move move = Move.parse(data.action()).orElse(null);
        MatchAction action = move == null ? MatchAction.of(data.action()).orElse(null) : null;
        matches.readTogether(tx, List.of(data.id()));
        Match match = writer.find(tx, data.id()).orElse(null);
        if (match == null || data.step() > match.step()) {
            views.correct(tx, request.press());
        }
        if (match == null || (move == null && action == null)) {
            request.tell(match == null ? "refusal.over" : "button.unknown");
            return;
        }
        MatchText said = new MatchText(match, request.ownWords());
        Seat seat = match.setup().seatOf(request.personId()).orElse(null);
        if (action == MatchAction.HELP) {
            request.reply().alert(said.help());
            return;
        }
        if (seat == null) {
            request.tell(words ->
                    match.isOver() ? words.text("refusal.over") : words.text("refusal.onlooker", said.pairing()));
            return;
        }
        View view = views.pressed(tx, match.id(), request.press(), SeatViews.own(seat.rival()))
                .orElse(null);
        IllegalMove refusal = obstacle(match, seat, action, data.step()).orElse(null);
        if (refusal != null) {
            request.reply().tell(said.refusal(refusal));
            if (view != null && data.step() < match.step()) {
                refresh(tx, match, view);
            }
        } else if (view == null) {
            request.tell(match.isOver() ? "refusal.over" : "refusal.moved");
        } else if (action != null) {
            act(request, match, seat, view, action);
        } else if (match.isRacing()) {
            races.enter(request, match, seat, requireNonNull(move), view);
        } else {
            take(request, match, matches.turns(tx).pick(match, seat, requireNonNull(move)));
        }
    }

    /** Takes a step that a person asked for, or tells them why there is none. */
    void take(Request request, Match match, MoveResult step) {
        if (step instanceof Match next) {
            Match after = matches.advance(request.tx(), match, next);
            request.reply().confirmIfSlow(() -> Toasts.of(request.ownWords(), match, next, after));
        } else {
            request.tell(words -> new MatchText(match, words).refusal((IllegalMove) step));
        }
    }

    /** Whose turn it is tells more than that the button is old, so that comes first. */
    static Optional<IllegalMove> obstacle(Match match, Seat seat, @Nullable MatchAction action, int step) {
        if (match.isOver() && (action == null || !action.followsTheEnd())) {
            return Optional.of(IllegalMove.OVER);
        }
        if (action != null && !action.needsTheTurn()) {
            // These mean the same at every step, and a card may lag behind its match.
            return Optional.empty();
        }
        if (match.wasBeaten(seat, step)) {
            return Optional.of(IllegalMove.BEATEN);
        }
        if (match.toAct().equals(Optional.of(seat.rival()))) {
            return Optional.of(IllegalMove.NOT_YOUR_TURN);
        }
        return step == match.step() ? Optional.empty() : Optional.of(IllegalMove.OLD_CARD);
    }

    /** @param view the card that was pressed, or null at the table */
    void act(Request request, Match match, Seat seat, @Nullable View view, MatchAction action) {
        TurnRules turns = matches.turns(request.tx());
        switch (action) {
            case TAKE -> take(request, match, turns.takeLifted(match, seat));
            case PUT_BACK -> take(request, match, turns.putBack(match, seat));
            case UNDO -> take(request, match, turns.undo(match, seat));
            case I_START -> take(request, match, turns.choose(match, seat, seat));
            case RIVAL_STARTS -> take(request, match, turns.choose(match, seat, seat.rival()));
            case READY -> take(request, match, turns.ready(match, seat));
            case CLAIM -> take(request, match, new EndingRules(request.now()).claim(match, seat));
            case RESIGN -> resign(request, match, seat);
            case HINT -> hints.give(request, match, turns.hint(match, seat), view);
            case REMATCH, DECIDER -> rematches.rematch(request, match, seat, action == MatchAction.DECIDER);
            case NEXT_LEVEL -> rematches.changeLevel(request, match, Rematches.nextLevel(match));
            case EASIER -> rematches.changeLevel(request, match, Rematches.easierLevel(match));
            case DUEL -> rematches.duel(request, match);
            case HELP -> throw new IllegalStateException("Help needs no seat, and has been given");
        }
    }

    private void resign(Request request, Match match, Seat seat) {
        MoveResult step = new EndingRules(request.now()).pressResign(match, seat);
        if (step instanceof Match asked && !asked.isOver()) {
            // The card stays as it is, so that the rival does not see the doubt.
            writer.save(request.tx(), match, asked);
            request.tell("resign.again");
        } else {
            take(request, match, step);
        }
    }

    private void refresh(Tx tx, Match match, View view) {
        if (view.wanted() == view.shown()
                && tx.now().isAfter(match.turn().since().plus(SETTLED_AFTER))) {
            views.redrawWhenFree(tx, view);
        }
    }
}
