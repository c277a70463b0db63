package laststick.features.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import laststick.features.play.Admission;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Acts when a sign-up's timer rings: lets it lapse, reminds its entrants, or starts the tournament or says why not. */
record Scheduler(Services services, Admission admission, TournamentPresenter presenter, TournamentRunner runner) {
    /** After a longer outage the entrants have gone, and would all forfeit. */
    private static final Duration LATEST = Duration.ofHours(1);

    /** A sign-up this old has scrolled out of sight. */
    private static final Duration BURIED_AFTER = Duration.ofHours(6);

    void onTimer(Tx tx, String id) {
        Tournament tournament = TournamentRepository.find(tx, id).orElse(null);
        if (tournament == null || tournament.state() != Tournament.State.SIGNUP) {
            return;
        }
        Schedule schedule = tournament.plan().schedule();
        if (schedule == null) {
            presenter
                    .expiry()
                    .onceOver(
                            tx,
                            id,
                            presenter.signUpLimit(tx, tournament),
                            () -> runner.closeSignUp(tx, tournament, Tournament.State.LAPSED));
            return;
        }
        Instant reminder = tournament.remindedAt(tx, schedule);
        if (tx.calendar().isBefore(reminder)) {
            services.timers().wakeOn(tx, Tournament.OWNER, id, reminder);
            return;
        }
        // Whoever joined in time must get in first, and no card can be sent to a platform that is away.
        CardTarget home = presenter.home(tx, tournament);
        boolean due = !tx.calendar().isBefore(schedule.at());
        if (services.hooks().gate().isClosed(tx, home.place())) {
            // Nobody could play, so walkovers would crown a champion.
            if (due) {
                runner.closeSignUp(tx, tournament, Tournament.State.MISSED);
            } else {
                services.timers().wakeOn(tx, Tournament.OWNER, id, schedule.at());
            }
            return;
        }
        Instant since = tx.whenCalendarShows(due ? schedule.at() : reminder);
        services.timers()
                .gate()
                .onceHeard(tx, Tournament.OWNER, id, home.place().platform(), since, () -> {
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
                                    words.moment(tx.whenCalendarShows(schedule.at()), tx.now()),
                                    Tournament.READY_LIMIT.toMinutes()));
                    services.timers().wakeOn(tx, Tournament.OWNER, id, schedule.at());
                });
    }

    private void start(Tx tx, Tournament tournament, Schedule schedule) {
        int joined = TournamentRepository.countEntrants(tx, tournament.id());
        boolean tooFew = joined < Tournament.FEWEST_PLAYERS;
        if (tx.calendar().isAfter(schedule.at().plus(LATEST)) || (tooFew && wasHardToJoin(tx, tournament, schedule))) {
            runner.closeSignUp(tx, tournament, Tournament.State.MISSED);
        } else if (tooFew) {
            runner.closeSignUp(tx, tournament, Tournament.State.TOO_FEW);
        } else if (admission
                .checkGroup(tx, tournament.group(), tournament.matchesAtOnce(joined))
                .isPresent()) {
            runner.closeSignUp(tx, tournament, Tournament.State.NO_ROOM);
        } else {
            runner.start(tx, tournament);
        }
    }

    /** Whether an outage covered the last moment to join, or people could join for less than half of the time. */
    private boolean wasHardToJoin(Tx tx, Tournament tournament, Schedule schedule) {
        String platform = presenter.home(tx, tournament).place().platform();
        if (services.timers().gate().upSince(tx, platform).isAfter(tx.whenCalendarShows(schedule.at()))) {
            return true;
        }
        Duration half = Duration.between(tournament.openedAt(), tx.now()).dividedBy(2);
        boolean wasPosted = services.views().of(tx, tournament.id()).stream().anyMatch(view -> view.address() != null);
        return presenter
                .expiry()
                .arrival(tx, tournament.id())
                .or(() -> Optional.of(tournament.openedAt()).filter(unused -> wasPosted))
                .map(since -> services.timers()
                        .uptime()
                        .endOf(tx, presenter.expiry().limit(tx, tournament.id(), since, half)))
                .filter(halfServed -> !halfServed.isAfter(tx.now()))
                .isEmpty();
    }
}
