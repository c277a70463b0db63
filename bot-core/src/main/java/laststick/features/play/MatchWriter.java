package laststick.features.play;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import laststick.features.game.TablePresence;
import laststick.platform.Place;
import laststick.rules.match.Deadline;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Seat;
import laststick.rules.match.Turn;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.Timers;

/** Saves matches, and keeps a timer set for each that is no later than its deadline. */
final class MatchWriter {
    /** Stored with the views and timers of matches. */
    static final String OWNER = "match";

    private static final Duration PROMPTLY = Duration.ofMinutes(1);

    private final MatchRepository stored;
    private final ViewService views;
    private final Timers timers;
    private final TablePresence presence;

    MatchWriter(MatchRepository stored, ViewService views, Timers timers, TablePresence presence) {
        this.stored = stored;
        this.views = views;
        this.timers = timers;
        this.presence = presence;
    }

    Optional<Match> find(Tx tx, String id) {
        return stored.find(tx, id);
    }

    void load(Tx tx, String id) {
        stored.load(tx, id);
    }

    List<String> liveWithCardIn(Tx tx, Place chat) {
        return stored.liveWithCardIn(tx, chat);
    }

    void add(Tx tx, Match match) {
        stored.insert(tx, match);
        setTimer(tx, match);
    }

    void save(Tx tx, Match before, Match after) {
        stored.update(tx, after);
        presence.changed(tx, after.id(), after.setup().players().both());
        if (after.isOver()) {
            timers.cancel(tx, OWNER, after.id());
            views.finish(tx, after.id());
        } else if (dueAt(after).isBefore(dueAt(before)) || !dueAt(before).isAfter(tx.now())) {
            // A deadline that has been put off may have its timer set for any time.
            setTimer(tx, after);
        }
    }

    /** Notes that a match which is about to be opened takes a finished one's place. */
    void follow(Tx tx, String id, Match next) {
        stored.follow(tx, id, next.id());
        presence.followed(tx, id, next.id());
    }

    void setTimer(Tx tx, Match match) {
        if (!match.isOver()) {
            timers.wakeBy(tx, OWNER, match.id(), dueAt(match));
        }
    }

    /** Starts the step's limits for those of these seats who had not seen it, and returns the match. */
    Match noteSeen(Tx tx, Match match, Predicate<Seat> seats, Instant at) {
        boolean hasLimit = Deadline.limitOf(match).isPresent();
        // Where nobody can forfeit, a moment of the idle day is not worth a write with every move.
        boolean matters = hasLimit
                || match.has(MatchFlag.CHASED)
                || at.isAfter(match.turn().since().plus(PROMPTLY));
        Turn turn = match.turn();
        for (Seat seat : Deadline.yetToSee(match)) {
            turn = seats.test(seat) ? turn.shownTo(seat, at) : turn;
        }
        if (match.isOver() || !matters || turn.equals(match.turn())) {
            return match;
        }
        Match seen = match.with(turn);
        if (hasLimit) {
            save(tx, match, seen);
        } else {
            stored.update(tx, seen);
        }
        return seen;
    }

    private static Instant dueAt(Match match) {
        return Deadline.of(match).stream()
                .map(Deadline::earliest)
                .min(Comparator.naturalOrder())
                .orElse(Instant.MAX);
    }
}
