package laststick.features.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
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
        if (tournament.isDueBy(tx.calendar())) {
            startInTurn(tx, tournament);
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
        CardTarget home = presenter.home(tx, tournament);
        if (runner.isShutOut(tx, tournament)) {
            services.timers().wakeOn(tx, Tournament.OWNER, id, schedule.at());
            return;
        }
        onceHeard(tx, tournament, reminder, () -> {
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
            runner.notifyMe().tellOf(tx, tournament);
            services.timers().wakeOn(tx, Tournament.OWNER, id, schedule.at());
        });
    }

    /** Whoever joined in time must get in first, and no card can be sent to a platform that is away. */
    private void onceHeard(Tx tx, Tournament tournament, Instant calendar, Runnable action) {
        String platform = presenter.home(tx, tournament).place().platform();
        Instant since = tx.whenCalendarShows(calendar);
        services.timers().gate().onceHeard(tx, Tournament.OWNER, tournament.id(), platform, since, action);
    }

    /** Takes all of the group's that are due, so that their order does not depend on whose timer rings first. */
    private void startInTurn(Tx tx, Tournament rung) {
        Agenda agenda = TournamentRepository.agenda(tx, rung.group());
        List<Tournament> due = agenda.dueBy(tx.calendar());
        Instant latest = due.stream()
                .filter(each -> !each.isWaiting())
                .flatMap(each -> each.due().stream())
                .max(Instant::compareTo)
                .orElse(rung.due().orElseThrow());
        onceHeard(tx, rung, latest, () -> {
            boolean busy = agenda.running().isPresent();
            for (Tournament each : due) {
                Tournament.State off =
                        busy && each.isWaiting() ? null : whyNot(tx, each, busy).orElse(null);
                if (off != null) {
                    runner.closeSignUp(tx, each, off);
                } else if (busy) {
                    runner.putInLine(tx, each, each.due().orElseThrow());
                } else {
                    runner.start(tx, each);
                    busy = true;
                }
            }
        });
    }

    /** @param busy whether it would wait, by when the group may well have room */
    private Optional<Tournament.State> whyNot(Tx tx, Tournament tournament, boolean busy) {
        if (runner.isShutOut(tx, tournament)) {
            return Optional.of(Tournament.State.MISSED);
        }
        int joined = TournamentRepository.countEntrants(tx, tournament.id());
        boolean tooFew = joined < Tournament.FEWEST_PLAYERS;
        Schedule schedule = tournament.plan().schedule();
        if (schedule != null
                && !tournament.isWaiting()
                && (tx.calendar().isAfter(schedule.at().plus(LATEST))
                        || (tooFew && wasHardToJoin(tx, tournament, schedule)))) {
            return Optional.of(Tournament.State.MISSED);
        }
        if (tooFew) {
            return Optional.of(Tournament.State.TOO_FEW);
        }
        return busy
                ? Optional.empty()
                : admission
                        .checkGroup(tx, tournament.group(), tournament.placesNeeded(joined))
                        .map(full -> Tournament.State.NO_ROOM);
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
