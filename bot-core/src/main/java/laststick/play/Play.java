package laststick.play;

import laststick.chat.CommandSpec;
import laststick.delivery.Views;
import laststick.players.Players;
import laststick.routing.CommandRoute;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Routes;
import laststick.settings.Settings;

/** Assembles the feature, and registers the match card's buttons, {@code /board} and {@code /resign}. */
public final class Play {
    /** For the operator's metrics. */
    public record Figures(long live, long cacheHits, long cacheMisses) {}

    private final MatchTable table;
    private final Matches matches;
    private final Capacity capacity;

    /** @param flourishes whether cards may be animated */
    public Play(Kit kit, Settings settings, Players players, boolean flourishes) {
        Views views = kit.views();
        table = new MatchTable(kit.store());
        Ledger ledger = new Ledger(table, kit.timers());
        Stage stage = new Stage(kit.delivery(), ledger, flourishes);
        matches = new Matches(kit, table, ledger, stage, players.results());
        capacity = new Capacity(kit.delivery(), table);

        Hints hints = new Hints(ledger, stage, players.people());
        Rematches rematches = new Rematches(kit, matches, capacity, settings.rulebook());
        Presses presses = new Presses(views, ledger, stage, matches, hints, rematches);
        Reminders reminders = new Reminders(kit.delivery(), settings.chats(), players.people());
        Reposts reposts = new Reposts(views, ledger, settings.rulebook());
        OwnMatches own = new OwnMatches(views, table, matches, reposts);
        Upkeep upkeep = new Upkeep(views, table, matches);

        views.register(Ledger.OWNER, new MatchPainter(views, ledger, stage, matches));
        kit.timers().register(Ledger.OWNER, new Deadlines(kit.delivery(), ledger, matches, reminders)::look);

        Routes routes = kit.routes();
        routes.command(
                CommandRoute.of("board", CommandSpec.Listing.PROMINENT, (request, command) -> own.board(request)));
        routes.command(
                CommandRoute.of("resign", CommandSpec.Listing.ORDINARY, (request, command) -> own.resign(request)));
        routes.buttons(Action.FEATURE, presses::press);
        routes.buttons(OwnMatches.FEATURE, own::press);
        routes.buttons(Reminders.FEATURE, reminders::stop);
        routes.adminButtons(AdminStop.FEATURE, new AdminStop(settings.chats(), table, matches)::press);
        routes.link(Stage.LINK, reposts::follow);
        routes.typed(new TypedMoves(views, table, matches, presses)::move);

        Hooks hooks = kit.hooks();
        hooks.addAdminTool(new Hooks.AdminTool("stop.tool", AdminStop.FEATURE, AdminStop.LIST));
        hooks.onStart(upkeep::refillFuses);
        hooks.onForget(upkeep::forget);
        hooks.onPurge(upkeep::purge);
    }

    public Matches matches() {
        return matches;
    }

    public Capacity capacity() {
        return capacity;
    }

    /** Any thread may ask. */
    public Figures figures() {
        return table.figures();
    }
}
