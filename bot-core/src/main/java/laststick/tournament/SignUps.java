package laststick.tournament;

import java.util.Optional;
import laststick.delivery.Audience;
import laststick.delivery.Urgency;
import laststick.match.Ending;
import laststick.match.Player;
import laststick.players.People;
import laststick.routing.ButtonData;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.settings.Settings;
import laststick.settings.Toggle;
import laststick.store.Tx;

/** {@code /tournament}, and the buttons and the link of a sign-up. */
record SignUps(Kit kit, Settings settings, People people, TournamentPresenter presenter, TournamentRunner runner) {
    void command(Request request) {
        Tx tx = request.tx();
        String group = settings.chats().groupId(tx, request.place()).orElse(null);
        if (group == null || request.act().interaction().privateOnly()) {
            request.tell("tournament.nogroup");
        } else if (settings.rulebook().allowsPlay(request)) {
            TournamentTable.liveIn(tx, group)
                    .ifPresentOrElse(
                            live -> presenter.postAgain(tx, live, request.place()), () -> open(request, group));
        }
    }

    void pressEntry(Request request, ButtonData data) {
        signUpPressed(request, data).ifPresent(tournament -> {
            switch (data.action()) {
                case SignUpCard.JOIN -> pressJoin(request, tournament);
                case SignUpCard.LEAVE -> leave(request, tournament);
                default -> request.tell("button.unknown");
            }
        });
    }

    void pressHost(Request request, ButtonData data) {
        signUpPressed(request, data).ifPresent(tournament -> {
            if (!request.admin() && !tournament.wasOpenedBy(request.personId())) {
                request.tell("tournament.host.only");
                return;
            }

            switch (data.action()) {
                case SignUpCard.START -> start(request, tournament);
                case SignUpCard.CANCEL -> runner.callOff(request.tx(), tournament, Ending.STOPPED);
                default -> request.tell("button.unknown");
            }
        });
    }

    /** Someone has followed Join into their direct message. */
    void follow(Request request, String id) {
        Tournament tournament = TournamentTable.find(request.tx(), id).orElse(null);
        if (tournament == null) {
            request.tell("tournament.over");
        } else if (takesEntries(request, tournament)
                && isForThem(request, tournament)
                && hasPlaceFor(request, tournament)) {
            join(request, tournament);
            request.tell("tournament.joined", Tournament.READY_LIMIT.toMinutes());
        }
    }

    private void open(Request request, String group) {
        Tx tx = request.tx();
        boolean anonymous = request.act().interaction().anonymous();
        if (!request.admin() && !settings.chats().isOn(tx, request.place(), Toggle.TOURNAMENTS)) {
            request.tell("tournament.admins");
            return;
        }
        if (!request.admin() && anonymous) {
            request.tell("door.anonymous");
            return;
        }

        String id = kit.newId();
        Tournament tournament = new Tournament(
                id,
                group,
                request.place().room(),
                presenter.joinLink(id, request.place()).isPresent(),
                Tournament.State.SIGNUP,
                anonymous ? null : Player.Human.of(request.person()),
                tx.now());
        TournamentTable.insert(tx, tournament);
        kit.timers().wakeBy(tx, Tournament.OWNER, tournament.id(), tournament.lapsesAt());
        presenter.post(tx, tournament, request.openSpot(Audience.EVERYONE));
    }

    /** A press on a card that has been posted again still counts: what it asks for is just as clear. */
    private Optional<Tournament> signUpPressed(Request request, ButtonData data) {
        Optional<Tournament> open =
                presenter.pressed(request, data).filter(tournament -> takesEntries(request, tournament));
        open.ifPresent(tournament -> kit.views().pressed(request.tx(), tournament.id(), request.press()));
        return open;
    }

    private void pressJoin(Request request, Tournament tournament) {
        if (hasPlaceFor(request, tournament)) {
            presenter
                    .joinLink(tournament.id(), request.place())
                    .ifPresentOrElse(
                            link -> request.reply()
                                    .open(link, request.ownWords().text("tournament.join.follow")),
                            () -> join(request, tournament));
        }
    }

    /** A rush of joins shares a few edits, which leave the group's reserve of calls alone. */
    private void join(Request request, Tournament tournament) {
        people.enrol(request.tx(), request.person());
        TournamentTable.join(
                request.tx(),
                tournament.id(),
                new Entrant(
                        Player.Human.of(request.person()), request.ownWords().code()));
        presenter.update(request.tx(), tournament, Urgency.MINOR);
    }

    private void leave(Request request, Tournament tournament) {
        if (TournamentTable.leave(request.tx(), tournament.id(), request.personId())) {
            presenter.update(request.tx(), tournament, Urgency.MINOR);
            request.reply().confirmIfSlow(() -> request.ownWords().text("tournament.left"));
        } else {
            request.tell("tournament.notin");
        }
    }

    private void start(Request request, Tournament tournament) {
        int joined = TournamentTable.countEntrants(request.tx(), tournament.id());
        if (joined < Tournament.FEWEST_PLAYERS) {
            request.tell("tournament.few", Tournament.FEWEST_PLAYERS, joined);
        } else {
            runner.start(request.tx(), tournament);
        }
    }

    /** Anyone can type a link's payload, but a tournament's players must all be on its group's platform. */
    private boolean isForThem(Request request, Tournament tournament) {
        boolean same = presenter
                .home(request.tx(), tournament)
                .place()
                .platform()
                .equals(request.place().platform());
        if (!same) {
            request.tell("button.unknown");
        }
        return same;
    }

    private static boolean takesEntries(Request request, Tournament tournament) {
        boolean open = tournament.takesEntriesAt(request.now());
        if (!open) {
            request.tell(tournament.state() == Tournament.State.RUNNING ? "tournament.begun" : "tournament.over");
        }
        return open;
    }

    private static boolean hasPlaceFor(Request request, Tournament tournament) {
        if (TournamentTable.hasJoined(request.tx(), tournament.id(), request.personId())) {
            request.tell("tournament.join.already");
            return false;
        }
        boolean full = TournamentTable.countEntrants(request.tx(), tournament.id()) >= Tournament.MOST_PLAYERS;
        if (full) {
            request.tell("tournament.full", Tournament.MOST_PLAYERS);
        }
        return !full;
    }
}
