package laststick.features.tournament;

import java.util.Optional;
import java.util.function.Consumer;
import laststick.features.play.Admission;
import laststick.features.players.PersonRepository;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.SettingsModule;
import laststick.features.settings.Toggle;
import laststick.platform.Abilities;
import laststick.platform.Event;
import laststick.platform.Text;
import laststick.rules.match.Ending;
import laststick.rules.match.Player;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Vocabulary;
import org.jspecify.annotations.Nullable;

/** {@code /tournament}, and the buttons and the link of a sign-up. */
record SignUps(
        Services services,
        SettingsModule settings,
        PersonRepository people,
        Admission admission,
        TournamentPresenter presenter,
        TournamentRunner runner) {
    /** The words {@code start} and {@code cancel} do what the buttons do, for an admin whom a press cannot identify. */
    void command(Request request, String typed) {
        Tx tx = request.tx();
        String group = settings.chats().groupId(tx, request.place()).orElse(null);
        if (group == null || request.act().interaction().privateOnly()) {
            request.needsGroup(PolicyDenial.noGroup(request, "tournament.nogroup"));
            return;
        }
        Tournament live = TournamentRepository.liveIn(tx, group).orElse(null);
        String word = hostWord(typed, live);
        if (word.isEmpty()) {
            openOrShow(request, group, live, typed);
        } else if (live == null) {
            request.tell("tournament.end.none");
        } else if (word.equals(SignUpCard.STOP_REPEATING)) {
            stopRepeating(request, live);
        } else if (word.equals(SignUpCard.CANCEL) && live.state() == Tournament.State.RUNNING) {
            PolicyDenial.unlessAdmin(request)
                    .ifPresentOrElse(request::tell, () -> runner.callOff(tx, live, Ending.STOPPED));
        } else {
            checkOpen(live).ifPresentOrElse(request::tell, () -> host(request, live, word));
        }
    }

    private void openOrShow(Request request, String group, @Nullable Tournament live, String typed) {
        Optional<PolicyDenial> denial = settings.policy().checkPlace(request);
        if (denial.isPresent()) {
            request.tell(denial.get());
        } else if (live == null) {
            open(request, group, typed);
        } else if (typed.isBlank()) {
            presenter.postAgain(request.tx(), live, request.place());
        } else {
            request.tell("tournament.one");
        }
    }

    /** The action that the words ask of the live tournament, or nothing if they describe a new one. */
    private static String hostWord(String typed, @Nullable Tournament live) {
        String word = Vocabulary.fold(typed);
        if (live != null && (word.matches("weekly[ =:]+(off|no|stop)") || Vocabulary.lists("typed.once", word))) {
            return SignUpCard.STOP_REPEATING;
        }
        return Vocabulary.lists("typed.start", word)
                ? SignUpCard.START
                : Vocabulary.lists("typed.cancel", word) ? SignUpCard.CANCEL : "";
    }

    private void stopRepeating(Request request, Tournament tournament) {
        Optional<PolicyDenial> denial = PolicyDenial.unlessAdmin(request);
        if (denial.isPresent()) {
            request.tell(denial.get());
            return;
        }

        presenter.update(
                request.tx(), TournamentRepository.stopRepeating(request.tx(), tournament.id()), Urgency.REPLY);
        request.tell("tournament.weekly.last");
    }

    /** Someone who leaves the group leaves its sign-up. After the draw their time limits decide. */
    void leftGroup(Tx tx, Event.Left left) {
        settings.chats()
                .groupId(tx, left.chat())
                .flatMap(group -> TournamentRepository.liveIn(tx, group))
                .filter(tournament -> tournament.state() == Tournament.State.SIGNUP)
                .ifPresent(tournament -> {
                    if (TournamentRepository.leave(tx, tournament.id(), left.person())) {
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
        if (!request.admin() && !tournament.wasOpenedBy(request.personId())) {
            request.tell(request.adminUnknown() ? "admin.unknown" : "tournament.host.only");
            return;
        }
        switch (action) {
            case SignUpCard.START -> start(request, tournament);
            case SignUpCard.STOP_REPEATING -> stopRepeating(request, tournament);
            case SignUpCard.CANCEL -> runner.callOff(request.tx(), tournament, Ending.STOPPED);
            default -> request.tell("button.unknown");
        }
    }

    /** Someone has followed Join into their direct message. */
    void follow(Request request, String id) {
        Tournament tournament = TournamentRepository.find(request.tx(), id).orElse(null);
        if (tournament == null) {
            request.tell("tournament.over");
            return;
        }
        // Anyone can type a link's payload, but a tournament's players must all be on its group's platform.
        Optional<PolicyDenial> denial = checkOpen(tournament)
                .or(() -> PolicyDenial.unless(
                        presenter
                                .home(request.tx(), tournament)
                                .place()
                                .platform()
                                .equals(request.place().platform()),
                        "button.unknown"))
                .or(() ->
                        settings.chats().restrictions().checkBar(request.tx(), tournament.group(), request.personId()))
                .or(() -> checkEntry(request, tournament));
        if (denial.isPresent()) {
            request.tell(denial.get());
            return;
        }

        join(request, tournament);
        Schedule schedule = tournament.plan().schedule();
        request.tell(words -> Text.lines(
                words.text("tournament.joined", Tournament.READY_LIMIT.toMinutes()),
                schedule == null
                        ? Text.EMPTY
                        : SignUpCard.startLine(
                                words, schedule, request.tx().whenCalendarShows(schedule.at()), request.now())));
    }

    private void open(Request request, String group, String typed) {
        Tx tx = request.tx();
        boolean anonymous = request.act().interaction().anonymous();
        if (!request.admin() && !settings.chats().isOn(tx, request.place(), Toggle.TOURNAMENTS)) {
            request.tell(request.adminUnknown() ? "admin.unknown" : "tournament.admins");
            return;
        }
        if (!request.admin() && anonymous) {
            request.tell("error.anonymous");
            return;
        }

        PlanParser.Result read = PlanParser.parse(
                typed,
                request.reply().has(Abilities.Trait.COMMAND_FIELDS),
                request.ownWords(),
                tx.calendar().atZone(settings.chats().zoneOf(tx, request.place())));
        if (!(read instanceof PlanParser.Understood understood)) {
            request.tell(((PlanParser.Refused) read).why());
            return;
        }
        if (understood.plan().isWeekly() && !request.admin()) {
            request.tell(request.adminUnknown() ? "admin.unknown" : "tournament.weekly.admins");
            return;
        }
        String id = services.newId();
        Tournament tournament = new Tournament(
                id,
                group,
                request.place().room(),
                presenter.joinLink(id, request.place()).isPresent(),
                Tournament.State.SIGNUP,
                anonymous ? null : Player.Human.of(request.person()),
                tx.now(),
                understood.plan());
        runner.open(tx, tournament, request.openTarget(Audience.EVERYONE));
    }

    /** A press on a card that has been posted again still counts: what it asks for is just as clear. */
    private void withSignUp(Request request, ButtonData data, Consumer<Tournament> then) {
        Tournament tournament = presenter.pressed(request, data).orElse(null);
        if (tournament == null) {
            return;
        }
        Optional<PolicyDenial> denial = checkOpen(tournament);
        if (denial.isPresent()) {
            request.tell(denial.get());
            return;
        }
        services.views().pressed(request.tx(), tournament.id(), request.press());
        then.accept(tournament);
    }

    private void pressJoin(Request request, Tournament tournament) {
        Optional<PolicyDenial> denial = checkEntry(request, tournament);
        Optional<String> link = presenter.joinLink(tournament.id(), request.place());
        if (denial.isPresent()) {
            request.tell(denial.get());
        } else if (link.isPresent()) {
            request.reply().open(link.get(), request.ownWords().text("tournament.join.follow"));
        } else {
            join(request, tournament);
        }
    }

    /** A rush of joins shares a few edits, which leave the group's reserve of calls alone. */
    private void join(Request request, Tournament tournament) {
        people.enrol(request.tx(), request.person());
        TournamentRepository.join(
                request.tx(),
                tournament.id(),
                new Entrant(
                        settings.chats()
                                .restrictions()
                                .shownIn(request.tx(), tournament.group(), Player.Human.of(request.person())),
                        request.ownWords().code()));
        presenter.update(request.tx(), tournament, Urgency.MINOR);
    }

    private void leave(Request request, Tournament tournament) {
        if (TournamentRepository.leave(request.tx(), tournament.id(), request.personId())) {
            presenter.update(request.tx(), tournament, Urgency.MINOR);
            request.reply().confirmIfSlow(() -> request.ownWords().text("tournament.left"));
        } else {
            request.tell("tournament.notin");
        }
    }

    private void start(Request request, Tournament tournament) {
        int joined = TournamentRepository.countEntrants(request.tx(), tournament.id());
        int places = tournament.placesNeeded(joined);
        PolicyDenial.unless(joined >= Tournament.FEWEST_PLAYERS, "tournament.few", Tournament.FEWEST_PLAYERS, joined)
                .or(() -> admission.checkGroup(request.tx(), tournament.group(), places))
                .ifPresentOrElse(request::tell, () -> runner.start(request.tx(), tournament));
    }

    private static Optional<PolicyDenial> checkOpen(Tournament tournament) {
        return PolicyDenial.unless(
                tournament.state() == Tournament.State.SIGNUP,
                tournament.state() == Tournament.State.RUNNING ? "tournament.begun" : "tournament.over");
    }

    private static Optional<PolicyDenial> checkEntry(Request request, Tournament tournament) {
        Tx tx = request.tx();
        return PolicyDenial.unless(
                        !TournamentRepository.hasJoined(tx, tournament.id(), request.personId()),
                        "tournament.join.already")
                .or(() -> PolicyDenial.unless(
                        TournamentRepository.countEntrants(tx, tournament.id()) < Tournament.MOST_PLAYERS,
                        "tournament.full",
                        Tournament.MOST_PLAYERS));
    }
}
