package laststick.play;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import laststick.delivery.Delivery;
import laststick.delivery.View;
import laststick.match.Deadline;
import laststick.match.Endings;
import laststick.match.Match;
import laststick.match.Seat;
import laststick.store.Tx;

/** Does what is due in a match in which nobody has acted. */
record Deadlines(Delivery delivery, MatchRepository repository, Matches matches, Reminders reminders) {
    /** A timer this late means that the bot or its database was away, and so were the player's presses. */
    private static final Duration STALL = Duration.ofSeconds(5);

    void look(Tx tx, String id) {
        repository
                .find(tx, id)
                .ifPresent(match -> Deadline.of(match)
                        .filter(deadline -> !deadline.at().isAfter(tx.now()))
                        .ifPresent(deadline -> meet(tx, match, deadline)));
        repository.find(tx, id).ifPresent(match -> repository.setTimer(tx, match));
    }

    private void meet(Tx tx, Match match, Deadline deadline) {
        List<View> views = delivery.views().of(tx, match.id());
        switch (deadline.kind()) {
            case FUSE -> burnOut(tx, match, views, deadline.at());
            case REMINDER -> {
                repository.save(tx, match, match.with(match.turn().afterReminder()));
                reminders.send(tx, match, views);
            }
            case EXPIRY -> {
                // A card that has gone dormant counts, or blocking the bot would be a way out of a lost match.
                Predicate<Seat> couldSee = seat -> views.stream()
                        .anyMatch(view -> Seating.serves(view, seat)
                                && view.address() != null
                                && !view.place().isGuest());
                matches.advance(tx, match, new Endings(tx.now()).expire(match, couldSee));
            }
        }
    }

    private void burnOut(Tx tx, Match match, List<View> views, Instant due) {
        Optional<View> seen = Seating.liveViewOf(views, match.toAct().orElseThrow());
        if (seen.filter(view -> delivery.isReachable(view.place())).isPresent()
                && tx.now().isBefore(due.plus(STALL))) {
            matches.advance(tx, match, matches.turns(tx).burnOut(match));
        } else {
            repository.putOutFuse(tx, match);
            seen.ifPresent(view -> delivery.views().redraw(tx, view));
        }
    }
}
