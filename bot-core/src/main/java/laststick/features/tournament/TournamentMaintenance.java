package laststick.features.tournament;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import laststick.features.players.Members;
import laststick.platform.Person;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.SubjectPurge;
import laststick.runtime.store.Tx;

/** Takes a forgotten or barred person out of their tournaments, and purges old ones. */
record TournamentMaintenance(ViewService views, TournamentPresenter presenter, TournamentRunner runner) {
    private static final Duration KEPT_FOR = Duration.ofDays(30);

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
        TournamentRepository.agenda(tx, barred.group()).running().ifPresent(tournament -> {
            if (TournamentRepository.vacate(tx, tournament.id(), barred.person())) {
                runner.proceed(tx, tournament);
            }
        });
    }

    /** As {@link #forget}, but what is over keeps their name. */
    void shutOut(Tx tx, Person person) {
        for (Tournament tournament : TournamentRepository.liveOf(tx, person.id())) {
            if (tournament.state() == Tournament.State.RUNNING) {
                TournamentRepository.vacate(tx, tournament.id(), person.id());
                runner.proceed(tx, tournament);
            } else if (TournamentRepository.leave(tx, tournament.id(), person.id())) {
                presenter.update(tx, tournament, Urgency.MINOR);
            }
        }
    }

    /** On Telegram an entrant may never act in the group again, so a hidden name cannot wait for that. */
    void renamed(Tx tx, Members.Renamed renamed) {
        TournamentRepository.renameEverywhere(tx, renamed.group(), renamed.player());
        List<Tournament> entered =
                TournamentRepository.liveOf(tx, renamed.player().id());
        TournamentRepository.agenda(tx, renamed.group()).all().stream()
                .filter(each -> entered.contains(each)
                        || each.wasOpenedBy(renamed.player().id()))
                .forEach(each -> presenter.update(tx, each, Urgency.MINOR));
    }

    SubjectPurge purge() {
        return new SubjectPurge(views, KEPT_FOR, TournamentRepository::endedBefore, TournamentRepository::delete);
    }
}
