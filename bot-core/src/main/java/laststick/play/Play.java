package laststick.play;

import laststick.chat.CommandSpec;
import laststick.delivery.Views;
import laststick.players.Players;
import laststick.routing.CommandRoute;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Routes;
import laststick.settings.Settings;

/** Wires up the playing of matches, and registers the match card's buttons, {@code /board} and {@code /resign}. */
public final class Play {
    /** For the operator's metrics. */
    public record Figures(long live, long cacheHits, long cacheMisses) {}

    private final MatchTable table;
    private final Matches matches;
    private final Admission admission;
    private final TablePlay atTable;

    /** @param flourishes whether cards may be animated */
    public Play(Kit kit, Settings settings, Players players, boolean flourishes) {
        Views views = kit.views();
        table = new MatchTable(kit.store());

        FuseWarnings warnings = new FuseWarnings(kit.delivery(), kit.timers(), table);
        TablePresence presence = new TablePresence();
        MatchRepository repository = new MatchRepository(table, kit.timers(), warnings, presence);
        MatchLimits limits = new MatchLimits(kit);
        MatchPresenter presenter = new MatchPresenter(kit.delivery(), presence, limits, flourishes);

        GroupLists groups = new GroupLists(views, settings.chats(), table, players.members());
        matches = new Matches(kit, table, repository, presenter, players.results(), groups);
        admission = new Admission(kit.delivery(), settings, table);
        matches.onResult(players.members()::ended);

        Hints hints = new Hints(repository, presenter, players.people());
        Rematches rematches = new Rematches(kit, matches, admission, players.results());
        RaceRunner races = new RaceRunner(views, kit.timers().gate(), repository, matches, presence, flourishes);
        MatchPresses presses = new MatchPresses(views, repository, presenter, matches, hints, rematches, races);
        atTable = new TablePlay(table, presence, limits, presses);
        Reminders reminders = new Reminders(kit.delivery(), settings.chats(), players.people());
        CardReposter reposts = new CardReposter(views, repository, groups);
        MatchCommands own = new MatchCommands(views, table, matches, admission, reposts);
        AdminMatchList adminList = new AdminMatchList(views, settings.chats(), table, matches, groups);
        MatchMaintenance maintenance = new MatchMaintenance(views, table, matches, presence);

        views.register(MatchRepository.OWNER, new MatchPainter(views, repository, presenter, matches, presence, races));
        kit.timers()
                .register(
                        MatchRepository.OWNER,
                        new Deadlines(views, kit.timers(), limits, repository, matches, reminders, presence, races)
                                ::look);

        kit.timers().uptime().onDeadlinesMoved(tx -> views.outdate(tx, table.withLimits(tx)));
        kit.timers().register(FuseWarnings.OWNER, warnings::onTimer);

        Routes routes = kit.routes();
        routes.command(
                CommandRoute.of("board", CommandSpec.Listing.PROMINENT, (request, command) -> own.board(request)));
        routes.command(
                CommandRoute.of("resign", CommandSpec.Listing.ORDINARY, (request, command) -> own.resign(request)));
        routes.buttons(MatchAction.FEATURE, presses::press);
        routes.beforeButtons(MatchAction.FEATURE, new MatchReads(views, table, admission, players.results()));
        routes.buttons(MatchCommands.FEATURE, own::press);
        routes.buttons(Reminders.FEATURE, reminders::stop);
        routes.adminButtons(AdminMatchList.FEATURE, adminList::press);
        settings.addTypedTool("end", adminList::typed);
        routes.link(MatchPresenter.LINK, reposts::follow);
        routes.typed(new TypedMoves(views, table, matches, presses)::move);

        Hooks hooks = kit.hooks();
        hooks.addAdminTool(new Hooks.AdminTool("stop.tool", AdminMatchList.FEATURE, AdminMatchList.LIST));
        hooks.onStart(maintenance::refillFuses);
        hooks.onStart(tx -> races.afterStart(tx, table.racing(tx)));
        hooks.onForget(Hooks.ForgetStep.RESIGN, maintenance::forget);
        hooks.onPurge(maintenance.purge());
        hooks.onBar(adminList::barred);
    }

    public Matches matches() {
        return matches;
    }

    public Admission admission() {
        return admission;
    }

    public TablePlay atTable() {
        return atTable;
    }

    /** @deprecated Use {@link #admission}. */
    @Deprecated
    public Capacity capacity() {
        return new Capacity(admission);
    }

    /** Any thread may ask. */
    public Figures figures() {
        return table.figures();
    }
}
