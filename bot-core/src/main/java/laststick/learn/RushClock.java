package laststick.learn;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import laststick.chat.Abilities;
import laststick.delivery.Drawing;
import laststick.delivery.Painter;
import laststick.delivery.Urgency;
import laststick.delivery.View;
import laststick.routing.Kit;
import laststick.store.Tx;

/** Runs a rush's clock while its position is showing, stops it for any break in service, and ends the run when it is spent. */
record RushClock(Kit kit) implements Painter {
    /** A connection can die in silence, which only asking the platform for a sign of life finds out. */
    private static final Duration BETWEEN_CHECKS = Duration.ofSeconds(5);

    /** With less than this left, each check redraws a card whose app may not count the time down. */
    private static final Duration HURRY = Duration.ofSeconds(15);

    @Override
    public Optional<Drawing> draw(Tx tx, View view) {
        return RushTable.find(tx, view.subject()).map(rush -> drawing(rush, view));
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return live(tx, subject).isPresent();
    }

    @Override
    public void shown(Tx tx, View view, Instant at) {
        live(tx, view.subject()).filter(rush -> rush.shownAt() == null).ifPresent(rush -> {
            RushTable.save(tx, rush.runningSince(at));
            wakeAfter(tx, rush.runningSince(at), at);
        });
    }

    @Override
    public void lost(Tx tx, View view, boolean forGood) {
        live(tx, view.subject()).ifPresent(rush -> RushTable.save(tx, rush.runningSince(null)));
    }

    /** Each clock starts again when its redrawn card arrives. */
    void stopAll(Tx tx) {
        kit.views().outdate(tx, RushTable.stopClocks(tx));
    }

    /** The run with its clock stopped, if there has been a break since its position came up. */
    Rush sparingBreaks(Tx tx, Rush rush) {
        Instant upSince = kit.timers().gate().upSince(tx, rush.person().platform());
        return rush.shownAt() != null && upSince.isAfter(rush.shownAt()) ? rush.runningSince(null) : rush;
    }

    /** Saves a run and shows it. A better score is kept at once, so that it holds even if the run is never finished. */
    void advance(Tx tx, Rush rush) {
        RushTable.save(tx, rush);
        if (rush.solved() > rush.best() && rush.last() != null && rush.last().isRight()) {
            RushTable.saveBest(tx, rush.person(), rush.solved());
            RushBoard.copy(tx, rush.person());
        }
        kit.views().of(tx, rush.id()).forEach(view -> kit.views().show(tx, view, drawing(rush, view)));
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
                kit.timers()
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
                kit.views().of(tx, rush.id()).stream()
                        .filter(this::hasStillClocks)
                        .forEach(view -> kit.views().redraw(tx, view));
            }
        }
    }

    private void wakeAfter(Tx tx, Rush rush, Instant time) {
        kit.timers()
                .wakeBy(
                        tx,
                        Rush.NAME,
                        rush.id(),
                        Collections.min(List.of(time.plus(BETWEEN_CHECKS), rush.endsAt(time))));
    }

    private Drawing drawing(Rush rush, View view) {
        RushCard card = new RushCard(rush, view.spot().words(), hasStillClocks(view));
        return Drawing.of(card::at, Urgency.MOVE, List.of());
    }

    private boolean hasStillClocks(View view) {
        return kit.delivery().has(view.place(), Abilities.Trait.STILL_CLOCKS);
    }

    private static Optional<Rush> live(Tx tx, String id) {
        return RushTable.find(tx, id).filter(rush -> !rush.isOver());
    }
}
