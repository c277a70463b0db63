package laststick.features.tournament;

import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import laststick.platform.Place;
import laststick.rules.match.Ending;
import laststick.runtime.delivery.CardUpdate;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewOwner;
import laststick.runtime.store.Tx;

/** Draws a tournament's card for delivery, and hears what became of it. */
record TournamentViewOwner(TournamentPresenter presenter, TournamentRunner runner) implements ViewOwner {
    @Override
    public Optional<CardUpdate> draw(Tx tx, View view) {
        return TournamentRepository.find(tx, view.subject())
                .map(tournament -> presenter.drawing(
                        tx,
                        tournament,
                        view,
                        tournament.isOver() && view.address() != null ? Urgency.MINOR : Urgency.REPLY));
    }

    @Override
    public Predicate<String> mayBeOpenIn(Tx tx, Place chat) {
        return Set.copyOf(TournamentRepository.liveWithCardIn(tx, chat))::contains;
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return TournamentRepository.find(tx, subject)
                .filter(tournament -> !tournament.isOver())
                .isPresent();
    }

    @Override
    public void shown(Tx tx, View view, Instant at) {
        TournamentRepository.find(tx, view.subject())
                .filter(tournament -> tournament.state() == Tournament.State.SIGNUP)
                .ifPresent(tournament -> presenter.expiry().arrived(tx, tournament.id(), at));
    }

    /**
     * A deleted card stops nothing: the matches have their own, and {@code /tournament} brings it back. Nor does a weekly
     * sign-up that could not be posted, which is tried again with its reminder, and the week after.
     */
    @Override
    public void lost(Tx tx, View view, boolean forGood) {
        boolean neverSeen = view.address() == null && TournamentRepository.countEntrants(tx, view.subject()) == 0;
        TournamentRepository.find(tx, view.subject())
                .filter(tournament ->
                        forGood || (neverSeen && !tournament.plan().isWeekly()))
                .ifPresent(tournament -> runner.callOff(tx, tournament, Ending.DROPPED));
    }
}
