package laststick.features.play;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import laststick.features.game.TablePresence;
import laststick.rules.match.Deadline;
import laststick.rules.match.EndingRules;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.Timers;

/** Acts when a match's timer rings: reminds the mover, moves a race on, or ends a match that has stalled. */
record Deadlines(
        ViewService views,
        Timers timers,
        MatchLimits limits,
        MatchWriter writer,
        MatchService matches,
        Reminders reminders,
        TablePresence presence,
        RaceRunner races) {
    private record Due(Deadline deadline, Instant at) {}

    void onTimer(Tx tx, String id) {
        writer.find(tx, id)
                .map(match -> noteWhoIsAtTheTable(tx, match))
                .ifPresent(match -> Deadline.of(match).stream()
                        .map(deadline -> new Due(
                                deadline,
                                deadline.earliest().isAfter(tx.now())
                                        ? deadline.earliest()
                                        : limits.endOf(tx, match, deadline)))
                        .min(Comparator.comparing(Due::at))
                        .ifPresent(due -> meet(tx, match, due)));
    }

    /** They have no need of the card that is held up. */
    private Match noteWhoIsAtTheTable(Tx tx, Match match) {
        return writer.noteSeen(
                tx,
                match,
                seat -> presence.has(match.id(), match.setup().players().of(seat))
                        && limits.awaitingCards(tx, match).contains(seat),
                tx.now());
    }

    private void meet(Tx tx, Match match, Due due) {
        if (due.at.isAfter(tx.now())) {
            timers.wakeBy(tx, MatchWriter.OWNER, match.id(), due.at);
            return;
        }
        Deadline.Kind kind = due.deadline.kind();
        if (kind == Deadline.Kind.RACE) {
            races.onDue(tx, match, due.at);
            return;
        }
        timers.gate().onceHeard(tx, MatchWriter.OWNER, match.id(), MatchLimits.platformsOf(match), due.at, () -> {
            if (kind == Deadline.Kind.REMINDER) {
                writer.save(tx, match, match.with(match.turn().afterReminder()));
                reminders.send(tx, match, views.of(tx, match.id()));
            } else {
                expire(tx, match);
            }
            writer.find(tx, match.id()).ifPresent(after -> writer.setTimer(tx, after));
        });
    }

    private void expire(Tx tx, Match match) {
        List<View> cards = views.of(tx, match.id());
        matches.advance(tx, match, new EndingRules(tx.now()).expire(match, seat -> couldSee(match, seat, cards)));
    }

    /** A dormant card and a closed page count, or blocking the bot or closing the page would be a way out of a lost match. */
    private boolean couldSee(Match match, Seat seat, List<View> cards) {
        return presence.has(match.id(), match.setup().players().of(seat))
                || SeatViews.playsAtTableAlone(match, cards, seat)
                || cards.stream()
                        .anyMatch(view -> SeatViews.serves(view, seat)
                                && view.address() != null
                                && !view.place().isGuest());
    }
}
