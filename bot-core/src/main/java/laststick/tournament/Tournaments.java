package laststick.tournament;

import laststick.chat.CommandSpec;
import laststick.play.Play;
import laststick.players.Players;
import laststick.routing.CommandRoute;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Routes;
import laststick.settings.Settings;

/** Wires up tournaments, and registers {@code /tournament}. */
public final class Tournaments {
    private Tournaments() {}

    public static void register(Kit kit, Settings settings, Players players, Play play) {
        TournamentPresenter presenter = new TournamentPresenter(kit.delivery(), settings.chats());
        TournamentRunner runner = new TournamentRunner(kit, settings.chats(), players, play.matches(), presenter);
        SignUps signUps = new SignUps(kit, settings, players.people(), play.admission(), presenter, runner);
        TournamentMaintenance maintenance = new TournamentMaintenance(kit.views(), presenter, runner);

        play.matches().onEnd(runner::matchEnded);
        play.matches().addTrim(new TournamentTrim());
        kit.views().register(Tournament.OWNER, maintenance);
        kit.timers().register(Tournament.OWNER, runner::lapse);

        Routes routes = kit.routes();
        routes.command(CommandRoute.of(
                        "tournament",
                        CommandSpec.Listing.PROMINENT,
                        (request, command) -> signUps.command(request, command.arguments()))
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
        hooks.onPurge(maintenance::purge);
    }
}
