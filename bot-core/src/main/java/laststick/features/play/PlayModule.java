package laststick.features.play;

import laststick.features.game.Games;
import laststick.features.game.TablePresence;
import laststick.features.game.TurnClock;
import laststick.features.players.PlayersModule;
import laststick.features.settings.SettingsModule;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;

/** Wires up the playing of matches, and registers the match card's buttons. */
public final class PlayModule {
    /** For the operator's metrics. */
    public record Figures(long live, long cacheHits, long cacheMisses) {}

    private final MatchRepository table;
    private final MatchService matches;
    private final Admission admission;
    private final MatchOpener opener;
    private final MatchGames asGames;
    private final TablePresence presence;

    /** @param flourishes whether cards may be animated */
    public PlayModule(
            Services services, SettingsModule settings, PlayersModule players, Games games, boolean flourishes) {
        ViewService views = services.views();
        table = new MatchRepository(services.store());

        presence = games.presence();
        MatchWriter repository = new MatchWriter(table, services.timers(), presence);
        MatchLimits limits = new MatchLimits(services);
        MatchPresenter presenter = new MatchPresenter(services.delivery(), presence, limits, flourishes);

        GroupMatchIndex groups = new GroupMatchIndex(views, settings.chats(), table, players.members());
        matches = new MatchService(services, table, repository, presenter, players.results(), groups);
        admission = new Admission(services.delivery(), settings, table, games);
        opener = new MatchOpener(views, players.people(), admission, repository, matches);
        matches.onResult(players.members()::ended);

        Hints hints = new Hints(repository, presenter, players.people());
        Rematches rematches = new Rematches(services, matches, opener, admission, players.results());
        RaceRunner races = new RaceRunner(views, services.timers().gate(), repository, matches, presence, flourishes);
        MatchPresses presses = new MatchPresses(views, repository, matches, hints, rematches, races);
        TurnClock clock =
                new TurnClock(services, presence, MatchFuse.OWNER, new MatchFuse(views, table, repository, matches));
        MatchTaps taps = new MatchTaps(repository, presenter, matches, presses, races, clock, presence);
        Reminders reminders = new Reminders(services.delivery(), settings.chats(), players.people());
        CardReposter reposts = new CardReposter(views, repository, groups);
        asGames = new MatchGames(table, limits, presenter, matches, admission, reposts, taps);
        games.add(asGames);
        AdminMatchList adminList = new AdminMatchList(views, settings.chats(), table, matches, groups);
        MatchMaintenance maintenance = new MatchMaintenance(views, table, matches, presence);

        views.register(MatchWriter.OWNER, new MatchViewOwner(views, repository, presenter, matches, clock, races));
        services.timers()
                .register(
                        MatchWriter.OWNER,
                        new Deadlines(views, services.timers(), limits, repository, matches, reminders, presence, races)
                                ::look);

        services.timers().uptime().onDeadlinesMoved(tx -> views.outdate(tx, table.withLimits(tx)));

        Routes routes = services.routes();
        routes.buttons(MatchAction.FEATURE, presses::press);
        routes.buttons(Reminders.FEATURE, reminders::stop);
        routes.adminButtons(AdminMatchList.FEATURE, adminList::press);
        settings.addTypedTool("end", adminList::typed);
        routes.link(MatchPresenter.LINK, reposts::follow);
        routes.typed(new TypedMoves(views, table, matches, presses)::move);

        Hooks hooks = services.hooks();
        hooks.addAdminTool(new Hooks.AdminTool("stop.tool", AdminMatchList.FEATURE, AdminMatchList.LIST));
        hooks.onStart(tx -> races.afterStart(tx, table.racing(tx)));
        hooks.onForget(Hooks.ForgetStep.RESIGN, maintenance::forget);
        hooks.onPurge(maintenance.purge());
        hooks.onBar(adminList::barred);
    }

    public MatchService matches() {
        return matches;
    }

    public MatchOpener opener() {
        return opener;
    }

    public Admission admission() {
        return admission;
    }

    public TablePresence presence() {
        return presence;
    }

    public MatchGames asGames() {
        return asGames;
    }

    /** Any thread may ask. */
    public Figures figures() {
        return table.figures();
    }
}
