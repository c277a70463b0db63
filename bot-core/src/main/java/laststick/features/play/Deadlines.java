package laststick.features.play;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import laststick.rules.match.Deadline;
import laststick.rules.match.EndingRules;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.DeadlineGate;
import laststick.runtime.timers.Timers;

/** Acts when a match's timer rings: burns out the fuse, reminds the mover, or ends a match that has stalled. */
record Deadlines(
        ViewService views,
        Timers timers,
        MatchLimits limits,
        MatchWriter repository,
        MatchService matches,
        Reminders reminders,
        TablePresence presence,
        RaceRunner races) {
    /** A fuse that is met this late has waited for the bot, its database or the platform, and so has the player. */
    private static final Duration STALL = Duration.ofSeconds(5);

    private record Due(Deadline deadline, Instant at) {}

    void look(Tx tx, String id) {
        repository
                .find(tx, id)
                .map(match -> noteWhoIsAtTheTable(tx, match))
                .ifPresent(match -> Deadline.of(match).stream()
                        .map(deadline -> new Due(
                                deadline,
                                deadline.earliest().isAfter(tx.now())
                                        ? deadline.earliest()
                                        : limits.endOf(tx, match, deadline)))
                        .min(Comparator.comparing(Due::at))
                        .ifPresent(due -> look(tx, match, due)));
    }

    /** They have no need of the card that is held up. */
    private Match noteWhoIsAtTheTable(Tx tx, Match match) {
        return repository.noteSeen(
                tx,
                match,
                seat -> presence.has(match, seat)
                        && limits.awaitingCards(tx, match).contains(seat),
                tx.now());
    }

    private void look(Tx tx, Match match, Due due) {
        if (due.at.isAfter(tx.now())) {
            timers.wakeBy(tx, MatchWriter.OWNER, match.id(), due.at);
            return;
        }
        Deadline.Kind kind = due.deadline.kind();
        if (kind == Deadline.Kind.RACE) {
            races.onDue(tx, match, due.at);
            return;
        }
        DeadlineGate gate = timers.gate();
        List<String> platforms =
                kind == Deadline.Kind.FUSE ? List.of(platformAwaited(tx, match)) : MatchLimits.platformsOf(match);
        gate.onceHeard(tx, MatchWriter.OWNER, match.id(), platforms, due.at, () -> {
            switch (kind) {
                case FUSE -> burnOut(tx, match, due.at, gate.upSince(tx, platforms.get(0)));
                case REMINDER -> {
                    repository.save(tx, match, match.with(match.turn().afterReminder()));
                    reminders.send(tx, match, views.of(tx, match.id()));
                }
                case EXPIRY -> expire(tx, match);
                case RACE -> throw new IllegalStateException("A race has its own runner");
            }
            repository.find(tx, match.id()).ifPresent(after -> repository.setTimer(tx, after));
        });
    }

    private void burnOut(Tx tx, Match match, Instant due, Instant upSince) {
        Optional<View> seen =
                SeatViews.liveViewOf(views.of(tx, match.id()), match.toAct().orElseThrow());
        Instant litAt = due.minus(match.fuse().orElseThrow());
        if ((seen.isPresent() || presence.hasMover(match))
                && !upSince.isAfter(litAt.plus(STALL))
                && tx.now().isBefore(due.plus(STALL))) {
            matches.advance(tx, match, matches.turns(tx).burnOut(match));
        } else {
            repository.stopClock(tx, match);
            seen.ifPresent(view -> views.redraw(tx, view));
        }
    }

    private void expire(Tx tx, Match match) {
        List<View> cards = views.of(tx, match.id());
        matches.advance(tx, match, new EndingRules(tx.now()).expire(match, seat -> couldSee(match, seat, cards)));
    }

    /** A dormant card and a closed page count, or blocking the bot or closing the page would be a way out of a lost match. */
    private boolean couldSee(Match match, Seat seat, List<View> cards) {
        return presence.has(match, seat)
                || SeatViews.playsAtTableAlone(match, cards, seat)
                || cards.stream()
                        .anyMatch(view -> SeatViews.serves(view, seat)
                                && view.address() != null
                                && !view.place().isGuest());
    }

    /** A mover who has a card may have pressed it, even with the table open. */
    private String platformAwaited(Tx tx, Match match) {
        if (presence.hasMover(match)
                && SeatViews.liveViewOf(views.of(tx, match.id()), match.toAct().orElseThrow())
                        .isEmpty()) {
            return TablePlay.PLATFORM;
        }
        return match.setup()
                .human(match.toAct().orElse(Seat.RED))
                .map(human -> human.id().platform())
                .orElse("");
    }
}
