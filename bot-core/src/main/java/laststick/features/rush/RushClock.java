package laststick.features.rush;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import laststick.platform.Abilities;
import laststick.rules.rush.Rush;
import laststick.runtime.delivery.CardUpdate;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewOwner;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Runs a rush's clock while its position is showing, stops it for any break in service, and ends the run when it is spent. */
record RushClock(Services services) implements ViewOwner {
    /** A connection can die in silence, which only asking the platform for a sign of life finds out. */
    private static final Duration BETWEEN_CHECKS = Duration.ofSeconds(5);

    /** With less than this left, each check redraws a card whose app may not count the time down. */
    private static final Duration HURRY = Duration.ofSeconds(15);

    @Override
    public Optional<CardUpdate> draw(Tx tx, View view) {
        return RushRepository.find(tx, view.subject()).map(rush -> drawing(rush, view));
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return live(tx, subject).isPresent();
    }

    @Override
    public void shown(Tx tx, View view, Instant at) {
        live(tx, view.subject()).filter(rush -> rush.shownAt() == null).ifPresent(rush -> {
            RushRepository.save(tx, rush.runningSince(at));
            wakeAfter(tx, rush.runningSince(at), at);
        });
    }

    @Override
    public void lost(Tx tx, View view, boolean forGood) {
        live(tx, view.subject()).ifPresent(rush -> RushRepository.save(tx, rush.runningSince(null)));
    }

    /** Each clock starts again when its redrawn card arrives. */
    void stopAll(Tx tx) {
        services.views().outdate(tx, RushRepository.stopClocks(tx));
    }

    /** The run with its clock stopped, if there has been a break since its position came up. */
    Rush sparingBreaks(Tx tx, Rush rush) {
        Instant upSince = services.timers().gate().upSince(tx, rush.person().platform());
        return rush.shownAt() != null && upSince.isAfter(rush.shownAt()) ? rush.runningSince(null) : rush;
    }

    /** Saves a run and shows it. A better score is kept at once, so that it holds even if the run is never finished. */
    void advance(Tx tx, Rush rush) {
        RushRepository.save(tx, rush);
        if (rush.solved() > rush.best() && rush.last() != null && rush.last().isRight()) {
            RushRepository.saveBest(tx, rush.person(), rush.solved());
            RushLeaderboard.copy(tx, rush.person());
        }
        services.views().of(tx, rush.id()).forEach(view -> services.views().show(tx, view, drawing(rush, view)));
    }

    void look(Tx tx, String id) {
        live(tx, id).ifPresent(rush -> {
            Instant shownAt = rush.shownAt();
            if (shownAt == null) {
                return;
            }
            long checks = Duration.between(shownAt, tx.now()).dividedBy(BETWEEN_CHECKS);
            Instant end = rush.endsAt(shownAt);
            Instant due = tx.now().isBefore(end) ? shownAt.plus(BETWEEN_CHECKS.multipliedBy(checks)) : end;
            if (due.isAfter(shownAt)) {
                services.timers()
                        .gate()
                        .onceHeard(tx, Rush.NAME, id, rush.person().platform(), due, () -> check(tx, rush, due));
            } else {
                wakeAfter(tx, rush, shownAt);
            }
        });
    }

    private void check(Tx tx, Rush rush, Instant due) {
        if (sparingBreaks(tx, rush).shownAt() == null) {
            advance(tx, rush.runningSince(null));
        } else if (due.equals(rush.endsAt(due))) {
            advance(tx, rush.timeUp());
        } else {
            wakeAfter(tx, rush, due);
            if (rush.endsAt(due).isBefore(due.plus(HURRY))) {
                services.views().of(tx, rush.id()).stream()
                        .filter(this::hasStillClocks)
                        .forEach(view -> services.views().redraw(tx, view));
            }
        }
    }

    private void wakeAfter(Tx tx, Rush rush, Instant time) {
        services.timers()
                .wakeBy(
                        tx,
                        Rush.NAME,
                        rush.id(),
                        Collections.min(List.of(time.plus(BETWEEN_CHECKS), rush.endsAt(time))));
    }

    private CardUpdate drawing(Rush rush, View view) {
        RushCard card = new RushCard(rush, view.target().words(), hasStillClocks(view));
        return CardUpdate.of(card::at, Urgency.MOVE, List.of());
    }

    private boolean hasStillClocks(View view) {
        return services.delivery().has(view.place(), Abilities.Trait.STILL_CLOCKS);
    }

    private static Optional<Rush> live(Tx tx, String id) {
        return RushRepository.find(tx, id).filter(rush -> !rush.isOver());
    }
}
