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
        Noticeboard board = new Noticeboard(kit.delivery(), settings.chats());
        Director director = new Director(kit, settings.chats(), players, play.matches(), board);
        SignUps signUps = new SignUps(kit, settings, players.people(), board, director);
        Upkeep upkeep = new Upkeep(kit.views(), board, director);

        play.matches().onEnd(director::matchEnded);
        play.matches().addTrim(new MatchTrim());
        kit.views().register(Tournament.OWNER, upkeep);
        kit.timers().register(Tournament.OWNER, director::lapse);

        Routes routes = kit.routes();
        routes.command(CommandRoute.of(
                        "tournament", CommandSpec.Listing.PROMINENT, (request, command) -> signUps.command(request))
                .askingAdmin()
                .evenAnonymously());
        routes.buttons(SignUpCard.ENTRY, signUps::pressEntry);
        routes.adminButtons(SignUpCard.HOST, signUps::pressHost);
        routes.buttons(BracketCard.FEATURE, board::turnPage);
        routes.adminButtons(AdminEnd.FEATURE, new AdminEnd(settings.chats(), director)::press);
        routes.link(Noticeboard.LINK, signUps::follow);

        Hooks hooks = kit.hooks();
        hooks.addAdminTool(new Hooks.AdminTool("tournament.button.end", AdminEnd.FEATURE, AdminEnd.ASK));
        hooks.onForget(upkeep::forget);
        hooks.onPurge(upkeep::purge);
    }
}
