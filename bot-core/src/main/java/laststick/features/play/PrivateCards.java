package laststick.features.play;

import java.time.Instant;
import java.util.Optional;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/** Lets a feature have a match played in a shared chat, on cards that each player alone sees. */
public final class PrivateCards {
    private final Summons summons;
    private final MatchService matches;
    private final CardReposter reposts;
    private final MatchViewOwner cards;
    private final MatchLimits limits;

    PrivateCards(
            Summons summons, MatchService matches, CardReposter reposts, MatchViewOwner cards, MatchLimits limits) {
        this.summons = summons;
        this.matches = matches;
        this.reposts = reposts;
        this.cards = cards;
        this.limits = limits;
    }

    public void callWith(Summons.Caller caller) {
        summons.add(caller);
    }

    /** Starts the player's time, because their mention has been posted or never will be. */
    public void called(Tx tx, Match match, Seat seat, Instant at) {
        cards.startLimits(tx, match, seat::equals, at);
    }

    /** When whoever is awaited forfeits, at the earliest. */
    public Optional<Instant> forfeitAt(Tx tx, Match match) {
        return limits.forfeitAt(tx, match);
    }

    /** Answers one of the match's players with a new card, in place of any that they had. It counts as their Ready. */
    public void hand(Request request, Match match) {
        Tx tx = request.tx();
        Seat seat = match.setup().seatOf(request.personId()).orElseThrow();
        View card = reposts.addPrivate(request, match, seat);
        if (matches.turns(tx).ready(match, seat) instanceof Match ready) {
            matches.advance(tx, match, ready);
        } else {
            reposts.views().redraw(tx, card);
        }
    }
}
