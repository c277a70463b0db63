package laststick.play;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import laststick.delivery.View;
import laststick.delivery.Views;
import laststick.match.Deadline;
import laststick.match.Endings;
import laststick.match.Match;
import laststick.match.Seat;
import laststick.store.Tx;
import laststick.timers.DeadlineGate;

/** Acts when a match's timer rings: burns out the fuse, reminds the mover, or ends a match that has stalled. */
record Deadlines(
        Views views,
        DeadlineGate gate,
        MatchRepository repository,
        Matches matches,
        Reminders reminders,
        TablePresence presence,
        RaceRunner races) {
    /** A fuse that is met this late has waited for the bot, its database or the platform, and so has the player. */
    private static final Duration STALL = Duration.ofSeconds(5);

    void look(Tx tx, String id) {
        repository.find(tx, id).ifPresent(match -> Deadline.of(match).ifPresent(deadline -> look(tx, match, deadline)));
    }

    private void look(Tx tx, Match match, Deadline deadline) {
        if (deadline.at().isAfter(tx.now())) {
            repository.setTimer(tx, match);
            return;
        }
        if (deadline.kind() == Deadline.Kind.RACE) {
            races.onDue(tx, match, deadline.at());
            return;
        }
        String platform = platformAwaited(tx, match);
        gate.onceHeard(tx, MatchRepository.OWNER, match.id(), platform, deadline.at(), () -> {
            Instant upSince = gate.upSince(tx, platform);
            switch (deadline.kind()) {
                case FUSE -> burnOut(tx, match, deadline.at(), upSince);
                case REMINDER -> {
                    repository.save(tx, match, match.with(match.turn().afterReminder()));
                    reminders.send(tx, match, views.of(tx, match.id()));
                }
                case EXPIRY -> expire(tx, match, upSince);
                case RACE -> throw new IllegalStateException("A race has its own runner");
            }
            repository.find(tx, match.id()).ifPresent(after -> repository.setTimer(tx, after));
        });
    }

    private void burnOut(Tx tx, Match match, Instant due, Instant upSince) {
        Optional<View> seen =
                Seating.liveViewOf(views.of(tx, match.id()), match.toAct().orElseThrow());
        Instant litAt = due.minus(match.fuse().orElseThrow());
        if ((seen.isPresent() || presence.hasMover(match))
                && !upSince.isAfter(litAt.plus(STALL))
                && tx.now().isBefore(due.plus(STALL))) {
            matches.advance(tx, match, matches.turns(tx).burnOut(match));
        } else {
            repository.putOutFuse(tx, match);
            seen.ifPresent(view -> views.redraw(tx, view));
        }
    }

    private void expire(Tx tx, Match match, Instant upSince) {
        List<View> cards = views.of(tx, match.id());
        if (Deadline.limitOf(match).isPresent() && upSince.isAfter(match.turn().since())) {
            // Like a fuse, a time limit starts again in full after a break.
            repository.save(tx, match, match.with(match.turn().restartedAt(upSince)));
            cards.stream().filter(Seating::isPlayedOn).forEach(view -> views.redraw(tx, view));
            return;
        }
        matches.advance(tx, match, new Endings(tx.now()).expire(match, seat -> couldSee(match, seat, cards)));
    }

    /** A dormant card and a closed page count, or blocking the bot or closing the page would be a way out of a lost match. */
    private boolean couldSee(Match match, Seat seat, List<View> cards) {
        return presence.has(match, seat)
                || Seating.playsAtTableAlone(match, cards, seat)
                || cards.stream()
                        .anyMatch(view -> Seating.serves(view, seat)
                                && view.address() != null
                                && !view.place().isGuest());
    }

    /** A mover who has a card may have pressed it, even with the table open. */
    private String platformAwaited(Tx tx, Match match) {
        if (presence.hasMover(match)
                && Seating.liveViewOf(views.of(tx, match.id()), match.toAct().orElseThrow())
                        .isEmpty()) {
            return TablePlay.PLATFORM;
        }
        return match.setup()
                .human(match.toAct().orElse(Seat.RED))
                .map(human -> human.id().platform())
                .orElse("");
    }
}
