package laststick.features.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.rules.match.Ending;
import laststick.runtime.delivery.CardUpdate;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewOwner;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.SubjectPurge;
import laststick.runtime.store.Tx;

/** Redraws a tournament's card for delivery, takes a forgotten person out of it, and purges old ones. */
record TournamentMaintenance(ViewService views, TournamentPresenter presenter, TournamentRunner runner)
        implements ViewOwner {
    private static final Duration KEPT_FOR = Duration.ofDays(30);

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

    /** A match that they are playing is resigned after this, and ends here like any other. */
    void forget(Tx tx, Person person) {
        List<String> over = new ArrayList<>();
        for (Tournament tournament : TournamentRepository.forget(tx, person.id())) {
            switch (tournament.state()) {
                case RUNNING -> runner.proceed(tx, tournament);
                case SIGNUP -> presenter.update(tx, tournament, Urgency.MINOR);
                case WON, STOPPED -> over.add(tournament.id());
                case LAPSED, TOO_FEW, NO_ROOM, MISSED, CANCELLED -> {} // Their cards name nobody.
            }
        }
        // There may be a month of these, so they are drawn a few at a time.
        views.outdate(tx, over);
    }

    /** Their match has been resigned already, and they are off a sign-up. Any pair still to come is a walkover. */
    void barred(Tx tx, Hooks.Barred barred) {
        TournamentRepository.liveIn(tx, barred.group())
                .filter(tournament -> tournament.state() == Tournament.State.RUNNING)
                .ifPresent(tournament -> {
                    if (TournamentRepository.vacate(tx, tournament.id(), barred.person())) {
                        runner.proceed(tx, tournament);
                    }
                });
    }

    SubjectPurge purge() {
        return new SubjectPurge(views, KEPT_FOR, TournamentRepository::endedBefore, TournamentRepository::delete);
    }
}
