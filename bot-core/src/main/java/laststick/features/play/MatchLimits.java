package laststick.features.play;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import laststick.rules.match.Deadline;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.TimeLimit;

/** Works out when a match's limits really end: they begin when the step has been shown, and stand still in an outage. */
record MatchLimits(Services services, Summons summons) {
    /** When the deadline fell due, or else the earliest that it can. */
    Instant endOf(Tx tx, Match match, Deadline deadline) {
        if (deadline.length().isZero()) {
            return deadline.earliest();
        }
        return awaitingCards(tx, match).isEmpty()
                ? services.timers()
                        .uptime()
                        .endOf(tx, new TimeLimit(platformsOf(match), deadline.since(), deadline.length()))
                : tx.now().plus(deadline.length());
    }

    /** When whoever is awaited forfeits, if the terms have such a limit. */
    Optional<Instant> forfeitAt(Tx tx, Match match) {
        return Deadline.limitOf(match).map(limit -> endOf(tx, match, limit));
    }

    /** The same for a card, and nothing if the limit may yet begin with that card. */
    Optional<Instant> forfeitOnCard(Tx tx, Match match) {
        return Deadline.limitOf(match)
                .filter(limit -> Deadline.yetToSee(match).isEmpty())
                .map(limit -> endOf(tx, match, limit));
    }

    /** Those who have not seen the step, and to whom a card or a call for one is on its way. */
    List<Seat> awaitingCards(Tx tx, Match match) {
        return Deadline.yetToSee(match).stream()
                .filter(seat -> summons.isOnItsWay(tx, match, seat)
                        || services.views().of(tx, match.id()).stream()
                                .anyMatch(view -> services.isOnItsWay(view)
                                        && (SeatViews.serves(view, seat) || !SeatViews.isPlayedOn(view))))
                .toList();
    }

    static List<String> platformsOf(Match match) {
        return Deadline.audience(match).stream()
                .flatMap(seat -> match.setup().human(seat).stream())
                .map(human -> human.id().platform())
                .distinct()
                .toList();
    }
}
