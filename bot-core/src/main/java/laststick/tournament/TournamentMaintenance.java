package laststick.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import laststick.chat.Person;
import laststick.chat.Place;
import laststick.delivery.Drawing;
import laststick.delivery.Painter;
import laststick.delivery.Urgency;
import laststick.delivery.View;
import laststick.delivery.Views;
import laststick.match.Ending;
import laststick.routing.Hooks;
import laststick.routing.SubjectPurge;
import laststick.store.Tx;

/** Redraws a tournament's card for delivery, takes a forgotten person out of it, and purges old ones. */
record TournamentMaintenance(Views views, TournamentPresenter presenter, TournamentRunner runner) implements Painter {
    private static final Duration KEPT_FOR = Duration.ofDays(30);

    @Override
    public Optional<Drawing> draw(Tx tx, View view) {
        return TournamentTable.find(tx, view.subject())
                .map(tournament -> presenter.drawing(
                        tx,
                        tournament,
                        view,
                        tournament.isOver() && view.address() != null ? Urgency.MINOR : Urgency.REPLY));
    }

    @Override
    public Predicate<String> mayBeOpenIn(Tx tx, Place chat) {
        return Set.copyOf(TournamentTable.liveWithCardIn(tx, chat))::contains;
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return TournamentTable.find(tx, subject)
                .filter(tournament -> !tournament.isOver())
                .isPresent();
    }

    @Override
    public void shown(Tx tx, View view, Instant at) {
        TournamentTable.find(tx, view.subject())
                .filter(tournament -> tournament.state() == Tournament.State.SIGNUP)
                .ifPresent(tournament -> presenter.expiry().arrived(tx, tournament.id(), at));
    }

    /**
     * A deleted card stops nothing: the matches have their own, and {@code /tournament} brings it back. Nor does a weekly
     * sign-up that could not be posted, which is tried again with its reminder, and the week after.
     */
    @Override
    public void lost(Tx tx, View view, boolean forGood) {
        boolean neverSeen = view.address() == null && TournamentTable.countEntrants(tx, view.subject()) == 0;
        TournamentTable.find(tx, view.subject())
                .filter(tournament ->
                        forGood || (neverSeen && !tournament.plan().isWeekly()))
                .ifPresent(tournament -> runner.callOff(tx, tournament, Ending.DROPPED));
    }

    /** A match that they are playing is resigned after this, and ends here like any other. */
    void forget(Tx tx, Person person) {
        List<String> over = new ArrayList<>();
        for (Tournament tournament : TournamentTable.forget(tx, person.id())) {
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
        TournamentTable.liveIn(tx, barred.group())
                .filter(tournament -> tournament.state() == Tournament.State.RUNNING)
                .ifPresent(tournament -> {
                    if (TournamentTable.vacate(tx, tournament.id(), barred.person())) {
                        runner.proceed(tx, tournament);
                    }
                });
    }

    SubjectPurge purge() {
        return new SubjectPurge(views, KEPT_FOR, TournamentTable::endedBefore, TournamentTable::delete);
    }
}
