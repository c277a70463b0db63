package laststick.tournament;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import laststick.chat.Event;
import laststick.delivery.Audience;
import laststick.delivery.Urgency;
import laststick.match.Ending;
import laststick.match.Player;
import laststick.play.Admission;
import laststick.players.People;
import laststick.routing.ButtonData;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.settings.Denial;
import laststick.settings.Settings;
import laststick.settings.Toggle;
import laststick.store.Tx;

/** {@code /tournament}, and the buttons and the link of a sign-up. */
record SignUps(
        Kit kit,
        Settings settings,
        People people,
        Admission admission,
        TournamentPresenter presenter,
        TournamentRunner runner) {
    /** The words {@code start} and {@code cancel} do what the buttons do, for an admin whom a press cannot identify. */
    void command(Request request, String typed) {
        Tx tx = request.tx();
        String group = settings.chats().groupId(tx, request.place()).orElse(null);
        if (group == null || request.act().interaction().privateOnly()) {
            request.tell(Denial.noGroup(request, "tournament.nogroup"));
            return;
        }
        Tournament live = TournamentTable.liveIn(tx, group).orElse(null);
        String word = typed.strip().toLowerCase(Locale.ROOT);
        boolean hosts = word.equals(SignUpCard.START) || word.equals(SignUpCard.CANCEL);
        if (!hosts) {
            settings.rulebook().checkPlace(request).ifPresentOrElse(request::tell, () -> {
                if (live == null) {
                    open(request, group);
                } else {
                    presenter.postAgain(tx, live, request.place());
                }
            });
        } else if (live == null) {
            request.tell("tournament.end.none");
        } else if (word.equals(SignUpCard.CANCEL) && live.state() == Tournament.State.RUNNING) {
            Denial.unlessAdmin(request).ifPresentOrElse(request::tell, () -> runner.callOff(tx, live, Ending.STOPPED));
        } else {
            checkOpen(request, live).ifPresentOrElse(request::tell, () -> host(request, live, word));
        }
    }

    /** Someone who leaves the group leaves its sign-up. After the draw their time limits decide. */
    void leftGroup(Tx tx, Event.Left left) {
        settings.chats()
                .groupId(tx, left.chat())
                .flatMap(group -> TournamentTable.liveIn(tx, group))
                .filter(tournament -> tournament.state() == Tournament.State.SIGNUP)
                .ifPresent(tournament -> {
                    if (TournamentTable.leave(tx, tournament.id(), left.person())) {
                        presenter.update(tx, tournament, Urgency.MINOR);
                    }
                });
    }

    void pressEntry(Request request, ButtonData data) {
        withSignUp(request, data, tournament -> {
            switch (data.action()) {
                case SignUpCard.JOIN -> pressJoin(request, tournament);
                case SignUpCard.LEAVE -> leave(request, tournament);
                default -> request.tell("button.unknown");
            }
        });
    }

    void pressHost(Request request, ButtonData data) {
        withSignUp(request, data, tournament -> host(request, tournament, data.action()));
    }

    private void host(Request request, Tournament tournament, String action) {
        Denial.unless(
                        request.admin() || tournament.wasOpenedBy(request.personId()),
                        request.adminUnknown() ? "admin.unknown" : "tournament.host.only")
                .ifPresentOrElse(request::tell, () -> {
                    switch (action) {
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
            return;
        }
        // Anyone can type a link's payload, but a tournament's players must all be on its group's platform.
        checkOpen(request, tournament)
                .or(() -> Denial.unless(
                        presenter
                                .home(request.tx(), tournament)
                                .place()
                                .platform()
                                .equals(request.place().platform()),
                        "button.unknown"))
                .or(() -> checkEntry(request, tournament))
                .ifPresentOrElse(request::tell, () -> {
                    join(request, tournament);
                    request.tell("tournament.joined", Tournament.READY_LIMIT.toMinutes());
                });
    }

    private void open(Request request, String group) {
        Tx tx = request.tx();
        boolean anonymous = request.act().interaction().anonymous();
        if (!request.admin() && !settings.chats().isOn(tx, request.place(), Toggle.TOURNAMENTS)) {
            request.tell(request.adminUnknown() ? "admin.unknown" : "tournament.admins");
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
    private void withSignUp(Request request, ButtonData data, Consumer<Tournament> then) {
        presenter
                .pressed(request, data)
                .ifPresent(tournament -> checkOpen(request, tournament).ifPresentOrElse(request::tell, () -> {
                    kit.views().pressed(request.tx(), tournament.id(), request.press());
                    then.accept(tournament);
                }));
    }

    private void pressJoin(Request request, Tournament tournament) {
        checkEntry(request, tournament)
                .ifPresentOrElse(
                        request::tell,
                        () -> presenter
                                .joinLink(tournament.id(), request.place())
                                .ifPresentOrElse(
                                        link -> request.reply()
                                                .open(link, request.ownWords().text("tournament.join.follow")),
                                        () -> join(request, tournament)));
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
        // The matches cannot be refused one by one, so the most that can run together must fit now.
        int atOnce = tournament.direct() ? joined / 2 : Math.min(joined / 2, Tournament.MOST_CARDS_IN_A_ROOM);
        Denial.unless(joined >= Tournament.FEWEST_PLAYERS, "tournament.few", Tournament.FEWEST_PLAYERS, joined)
                .or(() -> admission.checkGroup(request.tx(), tournament.group(), atOnce))
                .ifPresentOrElse(request::tell, () -> runner.start(request.tx(), tournament));
    }

    private static Optional<Denial> checkOpen(Request request, Tournament tournament) {
        return Denial.unless(
                tournament.takesEntriesAt(request.now()),
                tournament.state() == Tournament.State.RUNNING ? "tournament.begun" : "tournament.over");
    }

    private static Optional<Denial> checkEntry(Request request, Tournament tournament) {
        Tx tx = request.tx();
        return Denial.unless(
                        !TournamentTable.hasJoined(tx, tournament.id(), request.personId()), "tournament.join.already")
                .or(() -> Denial.unless(
                        TournamentTable.countEntrants(tx, tournament.id()) < Tournament.MOST_PLAYERS,
                        "tournament.full",
                        Tournament.MOST_PLAYERS));
    }
}
