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

    private final MatchRepository stored;
    private final MatchService matches;
    private final Admission admission;
    private final MatchOpener opener;
    private final MatchGames asGames;
    private final TablePresence presence;
    private final PrivateCards privateCards;

    /** @param flourishes whether cards may be animated */
    public PlayModule(
            Services services, SettingsModule settings, PlayersModule players, Games games, boolean flourishes) {
        ViewService views = services.views();
        stored = new MatchRepository(services.store());

        presence = games.presence();
        MatchWriter writer = new MatchWriter(stored, views, services.timers(), presence);
        Summons summons = new Summons(views, presence);
        MatchLimits limits = new MatchLimits(services, summons);
        admission = new Admission(services.delivery(), settings, stored, games);
        MatchPresenter presenter = new MatchPresenter(services.delivery(), presence, limits, admission, flourishes);

        GroupMatchIndex groups = new GroupMatchIndex(views, settings.chats(), stored, players.members());
        matches = new MatchService(services, stored, writer, presenter, players.results(), groups, summons);
        opener = new MatchOpener(views, players.people(), admission, writer, matches);
        matches.onResult(players.members()::ended);

        Hints hints = new Hints(writer, presenter, players.people());
        Rematches rematches = new Rematches(services, matches, opener, admission, players.results());
        RaceRunner races =
                new RaceRunner(views, services.timers().gate(), writer, matches, presence, summons, flourishes);
        MatchPresses presses = new MatchPresses(views, writer, matches, hints, rematches, races);
        TurnClock clock =
                new TurnClock(services, presence, MatchFuse.OWNER, new MatchFuse(views, stored, writer, matches));
        MatchTaps taps = new MatchTaps(writer, presenter, matches, presses, races, clock, presence);
        Reminders reminders = new Reminders(services.delivery(), settings.chats(), players.people(), summons);
        CardReposter reposts = new CardReposter(views, writer, groups, summons);
        asGames = new MatchGames(stored, limits, presenter, matches, admission, reposts, taps);
        games.add(asGames);
        AdminMatchList adminList = new AdminMatchList(views, settings.chats(), stored, matches, groups);
        MatchMaintenance maintenance = new MatchMaintenance(views, services.timers(), stored, matches, presence);

        MatchViewOwner cards = new MatchViewOwner(views, writer, presenter, matches, clock, races, presence, summons);
        privateCards = new PrivateCards(summons, matches, reposts, cards, limits);

        views.register(MatchWriter.OWNER, cards);
        services.timers()
                .register(
                        MatchWriter.OWNER,
                        new Deadlines(views, services.timers(), limits, writer, matches, reminders, presence, races)
                                ::onTimer);

        services.timers().register(MatchMaintenance.TIMER, maintenance::goOnForgetting);
        services.timers().uptime().onDeadlinesMoved(tx -> views.outdate(tx, stored.withLimits(tx)));

        Routes routes = services.routes();
        routes.buttons(MatchAction.FEATURE, presses::press);
        routes.buttons(Reminders.FEATURE, reminders::stop);
        routes.adminButtons(AdminMatchList.FEATURE, adminList::press);
        settings.addTypedTool("end", adminList::typed);
        FasterPlay faster = new FasterPlay(views, writer, presenter, reposts, presence);
        routes.buttons(FasterPlay.FEATURE, faster::press);
        routes.link(MatchPresenter.LINK, faster::arrive);
        routes.typed(new TypedMoves(views, stored, matches, presses)::move);

        Hooks hooks = services.hooks();
        hooks.addAdminTool(new Hooks.AdminTool("stop.tool", AdminMatchList.FEATURE, AdminMatchList.LIST));
        hooks.onStart(tx -> races.afterStart(tx, stored.racing(tx)));
        hooks.onForget(Hooks.ForgetStep.RESIGN, maintenance::forget);
        hooks.onPurge(maintenance.purge());
        hooks.onBar(adminList::barred);
        hooks.onShutOut(Hooks.ForgetStep.RESIGN, maintenance::resignAll);
        hooks.onGroupShutOut(maintenance::stopAll);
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

    public PrivateCards privateCards() {
        return privateCards;
    }

    public MatchGames asGames() {
        return asGames;
    }

    /** Any thread may ask. */
    public Figures figures() {
        return stored.figures();
    }
}
