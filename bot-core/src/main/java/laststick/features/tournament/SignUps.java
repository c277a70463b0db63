package laststick.features.tournament;

import java.util.Optional;
import java.util.function.Consumer;
import laststick.features.players.PersonRepository;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.SettingsModule;
import laststick.features.settings.Toggle;
import laststick.platform.Abilities;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** {@code /tournament}, and the buttons and the link of a sign-up. */
record SignUps(
        Services services,
        SettingsModule settings,
        PersonRepository people,
        Hosting hosting,
        TournamentPresenter presenter,
        TournamentRunner runner) {
    /** The buttons of the list that {@code /tournament} gives when there are several. */
    static final String LIST = "agenda";

    private static final String SHOW = "show";

    void command(Request request, String typed) {
        Tx tx = request.tx();
        String group = settings.chats().groupId(tx, request.place()).orElse(null);
        if (group == null || request.act().interaction().privateOnly()) {
            request.needsGroup(PolicyDenial.noGroup(request, "tournament.nogroup"));
            return;
        }
        Agenda agenda = TournamentRepository.agenda(tx, group);
        if (!hosting.command(request, agenda, typed)) {
            settings.policy()
                    .checkPlace(request)
                    .ifPresentOrElse(request::tell, () -> openOrShow(request, group, agenda, typed));
        }
    }

    private void openOrShow(Request request, String group, Agenda agenda, String typed) {
        if (agenda.all().isEmpty() || !typed.isBlank()) {
            open(request, group, agenda, typed);
        } else if (agenda.all().size() == 1) {
            presenter.postAgain(request.tx(), agenda.all().get(0), request.place());
        } else {
            Words words = request.words();
            request.reply()
                    .say(new AgendaCard(request.tx(), words, agenda.all())
                            .withButtons(
                                    words.text("tournament.list"),
                                    words.text("tournament.list.press"),
                                    (each, number) ->
                                            ButtonData.of(LIST, each.id(), 0).button(number, SHOW),
                                    NotifyMe.button(words)));
        }
    }

    void pressListed(Request request, ButtonData data) {
        presenter
                .pressed(request, data)
                .ifPresent(tournament -> PolicyDenial.unless(!tournament.isOver(), "tournament.over")
                        .or(() -> settings.policy().checkPlace(request))
                        .ifPresentOrElse(
                                request::tell, () -> presenter.postAgain(request.tx(), tournament, request.place())));
    }

    /** Someone who leaves the group leaves its sign-ups. After the draw their time limits decide. */
    void leftGroup(Tx tx, Event.Left left) {
        settings.chats().groupId(tx, left.chat()).stream()
                .flatMap(group -> TournamentRepository.agenda(tx, group).signUps().stream())
                .forEach(tournament -> {
                    if (TournamentRepository.leave(tx, tournament.id(), left.person())) {
                        presenter.update(tx, tournament, Urgency.MINOR);
                    }
                });
    }

    void pressEntry(Request request, ButtonData data) {
        withSignUp(request, data, tournament -> {
            switch (data.action()) {
                case SignUpCard.JOIN -> pressJoin(request, tournament, false);
                case SignUpCard.JOIN_ELSEWHERE -> pressJoin(request, tournament, true);
                case SignUpCard.LEAVE -> leave(request, tournament);
                default -> request.tell("button.unknown");
            }
        });
    }

    void pressHost(Request request, ButtonData data) {
        withSignUp(request, data, tournament -> hosting.act(request, tournament, data.action()));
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
                .or(() -> new LinkCheck(services, settings.chats()).of(request, tournament.group()))
                .or(() -> checkEntry(request, tournament));
        if (denial.isPresent()) {
            request.tell(denial.get());
            return;
        }

        join(request, tournament);
        request.tell(words -> Text.lines(
                words.text("tournament.joined", Tournament.READY_LIMIT.toMinutes()),
                SignUpCard.whenLine(request.tx(), words, tournament)));
    }

    private void open(Request request, String group, Agenda agenda, String typed) {
        Tx tx = request.tx();
        boolean anonymous = request.act().interaction().anonymous();
        if (!request.admin() && !settings.chats().isOn(tx, request.place(), Toggle.TOURNAMENTS)) {
            Words words = request.words();
            Text why = Text.lines(
                    agenda.all().isEmpty() ? words.text("tournament.end.none") : Text.EMPTY,
                    words.text(request.adminUnknown() ? "admin.unknown" : "tournament.admins"));
            request.reply().say(Card.of(why, ButtonRow.of(NotifyMe.button(words))));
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
        Optional<PolicyDenial> noRoom = agenda.checkRoomFor(understood.plan());
        if (noRoom.isPresent()) {
            request.tell(noRoom.get());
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
                understood.plan(),
                null);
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
        if (!data.action().equals(SignUpCard.JOIN_ELSEWHERE)) {
            services.views().pressed(request.tx(), tournament.id(), request.press());
        }
        then.accept(tournament);
    }

    /** @param confirm whether they must be told, since the card may be out of their sight */
    private void pressJoin(Request request, Tournament tournament, boolean confirm) {
        Optional<PolicyDenial> denial = checkEntry(request, tournament);
        Optional<String> link = presenter.joinLink(tournament.id(), request.place());
        if (denial.isPresent()) {
            request.tell(denial.get());
        } else if (link.isPresent()) {
            request.reply().open(link.get(), request.ownWords().text("tournament.join.follow"));
        } else {
            join(request, tournament);
            if (confirm) {
                request.tell("tournament.join.done");
            }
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

    static Optional<PolicyDenial> checkOpen(Tournament tournament) {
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
