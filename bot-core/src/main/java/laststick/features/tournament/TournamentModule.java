package laststick.features.tournament;

import java.util.List;
import java.util.Optional;
import laststick.features.game.Games;
import laststick.features.play.PlayModule;
import laststick.features.players.PlayersModule;
import laststick.features.players.TopPage;
import laststick.features.settings.SettingsModule;
import laststick.platform.CommandSpec;
import laststick.platform.PersonId;
import laststick.rules.options.Option;
import laststick.runtime.routing.CommandRoute;
import laststick.runtime.routing.Expiry;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Wires up tournaments, and registers {@code /tournament}. */
public final class TournamentModule {
    private TournamentModule() {}

    public static void register(
            Services services,
            SettingsModule settings,
            PlayersModule players,
            PlayModule play,
            Games games,
            TournamentListener listener) {
        TournamentPresenter presenter = new TournamentPresenter(
                services.delivery(),
                settings.chats(),
                play.matches(),
                play.presence(),
                new Expiry(services, Tournament.OWNER),
                new TurnedPages(services.store()));
        presenter.expiry().keepCardsTrue();
        Calls calls = new Calls(services, play.matches(), play.privateCards(), presenter);
        calls.register();
        OwnMatch ownMatch = new OwnMatch(settings.chats(), play.matches(), play.privateCards(), presenter);
        games.explainWait(ownMatch::explainWait);
        NotifyMe notifyMe = new NotifyMe(services, settings.chats(), presenter);
        TournamentRunner runner = new TournamentRunner(
                services,
                settings.chats(),
                players,
                play.matches(),
                play.opener(),
                presenter,
                calls,
                notifyMe,
                listener);
        Hosting hosting = new Hosting(play.admission(), presenter, runner);
        SignUps signUps = new SignUps(services, settings, players.people(), hosting, presenter, runner);
        TournamentMaintenance maintenance = new TournamentMaintenance(services.views(), presenter, runner);

        play.matches().onEnd(runner::matchEnded);
        play.matches().onScore(runner::boardWon);
        play.asGames().letWatch(match -> MatchOrigin.of(match).isPresent());
        play.matches().addExtras(new TournamentCardExtras());
        services.views().register(Tournament.OWNER, new TournamentViewOwner(presenter, runner));
        services.timers()
                .register(Tournament.OWNER, new Scheduler(services, play.admission(), presenter, runner)::onTimer);
        services.timers().register(TournamentRunner.TIMER, runner::goOn);

        Routes routes = services.routes();
        routes.command(CommandRoute.of(
                        "tournament",
                        CommandSpec.Listing.GROUP,
                        (request, command) -> signUps.command(request, command.arguments()))
                .withField(PlanParser.TITLE, CommandSpec.Kind.KEYED, List.of())
                .withField(PlanParser.START, CommandSpec.Kind.KEYED, List.of())
                .withField(PlanParser.DUEL, CommandSpec.Kind.KEYED, List.of("on", "off"))
                .withOption(Option.BOARDS, "tournament.field.boards", PlanParser.BOARD_CHOICES)
                .withField(PlanParser.WEEKLY, CommandSpec.Kind.KEYED, List.of("on", "off"))
                .askingAdmin()
                .evenAnonymously());
        routes.buttons(SignUpCard.ENTRY, signUps::pressEntry);
        routes.adminButtons(SignUpCard.HOST, signUps::pressHost);
        routes.buttons(SignUps.LIST, signUps::pressListed);
        routes.adminButtons(Hosting.CHOICE, hosting::pressChoice);
        routes.buttons(NotifyMe.FEATURE, notifyMe::press);
        routes.link(NotifyMe.FEATURE, notifyMe::follow);
        routes.buttons(OwnMatch.FEATURE, ownMatch::press);
        routes.buttons(BracketCard.FEATURE, presenter::turnPage);
        routes.adminButtons(EndTournamentButton.FEATURE, new EndTournamentButton(settings.chats(), runner)::press);
        routes.link(TournamentPresenter.LINK, signUps::follow);

        Hooks hooks = services.hooks();
        hooks.addAdminTool(
                new Hooks.AdminTool("tournament.button.end", EndTournamentButton.FEATURE, EndTournamentButton.ASK));
        hooks.onForget(Hooks.ForgetStep.WITHDRAW, maintenance::forget);
        hooks.onLeave(signUps::leftGroup);
        hooks.onLeave(notifyMe::leftGroup);
        hooks.onForgetOrShutOut(Hooks.ForgetStep.WITHDRAW, Askers::forget);
        hooks.onPurge(Askers::purge);
        players.onRename((request, group) -> TournamentRepository.rename(request.tx(), group, request.person()));
        players.members().onAdminRename(maintenance::renamed);
        hooks.onPurge(maintenance.purge());

        Champions champions = new Champions(settings.chats());
        players.addTopPage(new TopPage("champions", 50, "top.champions", Champions::page, Champions::placeOf));
        players.addStatsLine(champions::statsLine);
        players.addMemberLine(champions::statsLine);
        players.onTopReset(Champions::reset);
        hooks.onForget(Hooks.ForgetStep.ERASE, Champions::forget);
        hooks.onPurge(Champions::purge);
        hooks.onBar(maintenance::barred);
        hooks.onShutOut(Hooks.ForgetStep.WITHDRAW, maintenance::shutOut);
    }

    /** The last winner of the group's tournaments, unless they have left it or are barred. */
    public static Optional<PersonId> latestChampion(Tx tx, String group) {
        return Champions.latest(tx, group);
    }
}
