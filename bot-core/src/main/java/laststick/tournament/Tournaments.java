package laststick.tournament;

import java.util.List;
import laststick.chat.CommandSpec;
import laststick.play.Play;
import laststick.players.Players;
import laststick.players.TopPage;
import laststick.routing.CommandRoute;
import laststick.routing.Expiry;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Routes;
import laststick.settings.Settings;

/** Wires up tournaments, and registers {@code /tournament}. */
public final class Tournaments {
    private Tournaments() {}

    public static void register(Kit kit, Settings settings, Players players, Play play) {
        TournamentPresenter presenter = new TournamentPresenter(
                kit.delivery(), settings.chats(), play.matches(), play.atTable(), new Expiry(kit, Tournament.OWNER));
        presenter.expiry().keepCardsTrue();
        TournamentRunner runner = new TournamentRunner(kit, settings.chats(), players, play.matches(), presenter);
        SignUps signUps = new SignUps(kit, settings, players.people(), play.admission(), presenter, runner);
        TournamentMaintenance maintenance = new TournamentMaintenance(kit.views(), presenter, runner);

        play.matches().onEnd(runner::matchEnded);
        play.matches().onScore(runner::boardWon);
        play.atTable().letWatch(match -> MatchOrigin.of(match).isPresent());
        play.matches().addTrim(new TournamentTrim());
        kit.views().register(Tournament.OWNER, maintenance);
        kit.timers().register(Tournament.OWNER, new Scheduler(kit, play.admission(), presenter, runner)::look);

        Routes routes = kit.routes();
        routes.command(CommandRoute.of(
                        "tournament",
                        CommandSpec.Listing.PROMINENT,
                        (request, command) -> signUps.command(request, command.arguments()))
                .withField(PlanParser.TITLE, CommandSpec.Kind.KEYED, List.of())
                .withField(PlanParser.START, CommandSpec.Kind.KEYED, List.of())
                .withField(PlanParser.DUEL, CommandSpec.Kind.KEYED, List.of("on", "off"))
                .withField(PlanParser.WEEKLY, CommandSpec.Kind.KEYED, List.of("on", "off"))
                .askingAdmin()
                .evenAnonymously());
        routes.buttons(SignUpCard.ENTRY, signUps::pressEntry);
        routes.adminButtons(SignUpCard.HOST, signUps::pressHost);
        routes.buttons(BracketCard.FEATURE, presenter::turnPage);
        routes.adminButtons(EndTournamentButton.FEATURE, new EndTournamentButton(settings.chats(), runner)::press);
        routes.link(TournamentPresenter.LINK, signUps::follow);

        Hooks hooks = kit.hooks();
        hooks.addAdminTool(
                new Hooks.AdminTool("tournament.button.end", EndTournamentButton.FEATURE, EndTournamentButton.ASK));
        hooks.onForget(Hooks.ForgetStep.WITHDRAW, maintenance::forget);
        hooks.onLeave(signUps::leftGroup);
        players.onRename((request, group) -> TournamentTable.rename(request.tx(), group, request.person()));
        hooks.onPurge(maintenance.purge());

        Champions champions = new Champions(settings.chats());
        players.addTopPage(new TopPage("champions", 50, "top.champions", Champions::page));
        players.addStatsLine(request -> champions.statsLine(request, request.personId()));
        players.addMemberLine(champions::statsLine);
        players.onTopReset(Champions::reset);
        hooks.onForget(Hooks.ForgetStep.ERASE, Champions::forget);
        hooks.onPurge(Champions::purge);
        hooks.onBar(maintenance::barred);
    }
}
