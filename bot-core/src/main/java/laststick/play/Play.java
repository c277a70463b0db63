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

        FuseWarnings warnings = new FuseWarnings(kit.delivery(), kit.timers(), table);
        MatchRepository repository = new MatchRepository(table, kit.timers(), warnings);
        MatchPresenter presenter = new MatchPresenter(kit.delivery(), flourishes);

        matches = new Matches(kit, table, repository, presenter, players.results());
        capacity = new Capacity(kit.delivery(), table);

        Hints hints = new Hints(repository, presenter, players.people());
        Rematches rematches = new Rematches(kit, matches, capacity, settings.rulebook());
        Presses presses = new Presses(views, repository, presenter, matches, hints, rematches);
        Reminders reminders = new Reminders(kit.delivery(), settings.chats(), players.people());
        Reposts reposts = new Reposts(views, repository, settings.rulebook());
        OwnMatches own = new OwnMatches(views, table, matches, reposts);
        MatchMaintenance maintenance = new MatchMaintenance(views, table, matches);

        views.register(MatchRepository.OWNER, new MatchPainter(views, repository, presenter, matches));
        kit.timers()
                .register(
                        MatchRepository.OWNER,
                        new Deadlines(views, kit.timers().gate(), repository, matches, reminders)::look);

        kit.timers().register(FuseWarnings.OWNER, warnings::onTimer);

        Routes routes = kit.routes();
        routes.command(
                CommandRoute.of("board", CommandSpec.Listing.PROMINENT, (request, command) -> own.board(request)));
        routes.command(
                CommandRoute.of("resign", CommandSpec.Listing.ORDINARY, (request, command) -> own.resign(request)));
        routes.buttons(Action.FEATURE, presses::press);
        routes.buttons(OwnMatches.FEATURE, own::press);
        routes.buttons(Reminders.FEATURE, reminders::stop);
        routes.adminButtons(AdminStop.FEATURE, new AdminStop(settings.chats(), table, matches)::press);
        routes.link(MatchPresenter.LINK, reposts::follow);
        routes.typed(new TypedMoves(views, table, matches, presses)::move);

        Hooks hooks = kit.hooks();
        hooks.addAdminTool(new Hooks.AdminTool("stop.tool", AdminStop.FEATURE, AdminStop.LIST));
        hooks.onStart(maintenance::refillFuses);
        hooks.onForget(Hooks.ForgetStep.RESIGN, maintenance::forget);
        hooks.onPurge(maintenance::purge);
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
