package laststick.tournament;

import java.time.Duration;
import java.time.Instant;
import laststick.delivery.Spot;
import laststick.play.Admission;
import laststick.routing.Kit;
import laststick.store.Tx;

/** Acts when a sign-up's timer rings: lets it lapse, reminds its entrants, or starts the tournament or says why not. */
record Scheduler(Kit kit, Admission admission, TournamentPresenter presenter, TournamentRunner runner) {
    /** After a longer outage the entrants have gone, and would all forfeit. */
    private static final Duration LATEST = Duration.ofHours(1);

    /** A sign-up this old has scrolled out of sight. */
    private static final Duration BURIED_AFTER = Duration.ofHours(6);

    void look(Tx tx, String id) {
        Tournament tournament = TournamentTable.find(tx, id).orElse(null);
        if (tournament == null || tournament.state() != Tournament.State.SIGNUP) {
            return;
        }
        Schedule schedule = tournament.plan().schedule();
        if (schedule == null) {
            runner.closeSignUp(tx, tournament, Tournament.State.LAPSED);
            return;
        }
        // Whoever joined in time must get in first, and no card can be sent to a platform that is away.
        Spot home = presenter.home(tx, tournament);
        boolean due = !tx.now().isBefore(schedule.at());
        Instant since = due ? schedule.at() : tournament.firstLookAt();
        kit.timers().gate().onceHeard(tx, Tournament.OWNER, id, home.place().platform(), since, () -> {
            if (due) {
                start(tx, tournament, schedule);
                return;
            }
            if (tx.now().isAfter(tournament.openedAt().plus(BURIED_AFTER))) {
                presenter.postAgain(tx, tournament, home.place());
            }
            presenter.tellEntrants(
                    tx,
                    tournament,
                    words -> words.text(
                            "tournament.reminder",
                            words.moment(schedule.at(), tx.now()),
                            Tournament.READY_LIMIT.toMinutes()));
            kit.timers().wakeBy(tx, Tournament.OWNER, id, schedule.at());
        });
    }

    private void start(Tx tx, Tournament tournament, Schedule schedule) {
        int joined = TournamentTable.countEntrants(tx, tournament.id());
        if (tx.now().isAfter(schedule.at().plus(LATEST))) {
            runner.closeSignUp(tx, tournament, Tournament.State.MISSED);
        } else if (joined < Tournament.FEWEST_PLAYERS) {
            runner.closeSignUp(tx, tournament, Tournament.State.TOO_FEW);
        } else if (admission
                .checkGroup(tx, tournament.group(), tournament.matchesAtOnce(joined))
                .isPresent()) {
            runner.closeSignUp(tx, tournament, Tournament.State.NO_ROOM);
        } else {
            runner.start(tx, tournament);
        }
    }
}
