package laststick.features.rush;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import laststick.features.game.TurnClock;
import laststick.platform.Abilities;
import laststick.platform.Button;
import laststick.runtime.delivery.CardUpdate;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewOwner;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Redraws a rush's card when delivery asks, and tells the clock what became of it. */
record RushViewOwner(Services services, RushRunner runner, TurnClock clock) implements ViewOwner {
    @Override
    public Optional<CardUpdate> draw(Tx tx, View view) {
        boolean stillClocks = services.delivery().has(view.place(), Abilities.Trait.STILL_CLOCKS);
        Optional<Button> table = runner.presence().button(view.subject(), view.target());
        return runner.find(tx, view.subject())
                .map(rush -> CardUpdate.of(
                        runner.card(tx, rush, view.target().words(), stillClocks, table)::at, Urgency.MOVE, List.of()));
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return runner.timing(tx, subject).isPresent();
    }

    @Override
    public void shown(Tx tx, View view, Instant at) {
        clock.shown(tx, view, at);
    }

    /** A clock that runs goes on, or deleting the card would buy time on a position that has been seen. */
    @Override
    public void lost(Tx tx, View view, boolean forGood) {}
}
