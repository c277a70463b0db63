package laststick.tournament;

import laststick.chat.CommandSpec;
import laststick.play.Play;
import laststick.players.Players;
import laststick.routing.CommandRoute;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Routes;
import laststick.settings.Settings;

/** Assembles the feature, and registers {@code /tournament}. */
public final class Tournaments {
    private Tournaments() {}

    public static void register(Kit kit, Settings settings, Players players, Play play) {
        TournamentPresenter presenter = new TournamentPresenter(kit.delivery(), settings.chats());
        TournamentRunner runner = new TournamentRunner(kit, settings.chats(), players, play.matches(), presenter);
        SignUps signUps = new SignUps(kit, settings, players.people(), presenter, runner);
        TournamentMaintenance maintenance = new TournamentMaintenance(kit.views(), presenter, runner);

        play.matches().onEnd(runner::matchEnded);
        play.matches().addTrim(new MatchTrim());
        kit.views().register(Tournament.OWNER, maintenance);
        kit.timers().register(Tournament.OWNER, runner::lapse);

        Routes routes = kit.routes();
        routes.command(CommandRoute.of(
                        "tournament", CommandSpec.Listing.PROMINENT, (request, command) -> signUps.command(request))
                .askingAdmin()
                .evenAnonymously());
        routes.buttons(SignUpCard.ENTRY, signUps::pressEntry);
        routes.adminButtons(SignUpCard.HOST, signUps::pressHost);
        routes.buttons(BracketCard.FEATURE, presenter::turnPage);
        routes.adminButtons(AdminEnd.FEATURE, new AdminEnd(settings.chats(), runner)::press);
        routes.link(TournamentPresenter.LINK, signUps::follow);

        Hooks hooks = kit.hooks();
        hooks.addAdminTool(new Hooks.AdminTool("tournament.button.end", AdminEnd.FEATURE, AdminEnd.ASK));
        hooks.onForget(Hooks.ForgetStep.WITHDRAW, maintenance::forget);
        hooks.onPurge(maintenance::purge);
    }
}
