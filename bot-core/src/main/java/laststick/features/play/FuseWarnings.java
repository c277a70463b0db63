package laststick.features.play;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import laststick.platform.Abilities;
import laststick.rules.match.Match;
import laststick.runtime.delivery.Delivery;
import laststick.runtime.delivery.View;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.Timers;

/** Redraws a card once, shortly before its fuse ends, on platforms whose apps may not count the time down. */
record FuseWarnings(Delivery delivery, Timers timers, MatchRepository table) {
    /** Stored with these timers. */
    static final String OWNER = "fuse-warning";

    /** How long before its end a fuse of this length is warned of. */
    static Duration notice(Duration fuse) {
        return Duration.ofSeconds(fuse.toSeconds() < 30 ? 5 : 10);
    }

    /** When the warning begins, if the fuse is lit. */
    static Optional<Instant> dueAt(Match match) {
        return Optional.ofNullable(match.turn().fuseUntil())
                .flatMap(until -> match.fuse().map(fuse -> until.minus(notice(fuse))));
    }

    void setTimer(Tx tx, Match match) {
        if (!viewsOf(tx, match).isEmpty()) {
            dueAt(match).ifPresent(due -> timers.wakeBy(tx, OWNER, match.id(), due));
        }
    }

    /** The timer may be left from an earlier turn. */
    void onTimer(Tx tx, String id) {
        table.find(tx, id)
                .ifPresent(match -> dueAt(match).ifPresent(due -> {
                    if (due.isAfter(tx.now())) {
                        setTimer(tx, match);
                    } else {
                        viewsOf(tx, match).forEach(view -> delivery.views().redraw(tx, view));
                    }
                }));
    }

    private List<View> viewsOf(Tx tx, Match match) {
        return delivery.views().of(tx, match.id()).stream()
                .filter(view -> match.toAct()
                        .filter(seat -> SeatViews.serves(view, seat))
                        .isPresent())
                .filter(view -> delivery.has(view.place(), Abilities.Trait.STILL_CLOCKS))
                .toList();
    }
}
