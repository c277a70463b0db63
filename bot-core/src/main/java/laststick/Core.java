package laststick;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import laststick.base.Loop;
import laststick.base.SteadyLoop;
import laststick.features.access.AccessModule;
import laststick.features.game.Games;
import laststick.features.help.HelpModule;
import laststick.features.honours.HonoursModule;
import laststick.features.ladder.LadderAtTable;
import laststick.features.ladder.LadderModule;
import laststick.features.lobby.JoinCodes;
import laststick.features.lobby.LobbyModule;
import laststick.features.matchmaking.MatchmakingModule;
import laststick.features.matchmaking.Searches;
import laststick.features.moderation.ModerationModule;
import laststick.features.owner.Notice;
import laststick.features.owner.OwnerModule;
import laststick.features.owner.OwnerTools;
import laststick.features.party.PartyModule;
import laststick.features.party.TableParties;
import laststick.features.play.PlayModule;
import laststick.features.players.PlayersModule;
import laststick.features.practice.PracticeMatches;
import laststick.features.puzzle.DailyPuzzle;
import laststick.features.puzzle.PuzzleModule;
import laststick.features.review.PastMatches;
import laststick.features.review.ReviewModule;
import laststick.features.rush.RushAtTable;
import laststick.features.rush.RushModule;
import laststick.features.settings.SettingsModule;
import laststick.features.sharing.PerfectWins;
import laststick.features.sharing.Sharing;
import laststick.features.tournament.BracketsAtTable;
import laststick.features.tournament.TournamentListener;
import laststick.features.tournament.TournamentModule;
import laststick.platform.CommandSpec;
import laststick.platform.Event;
import laststick.platform.Inbox;
import laststick.platform.Platform;
import laststick.runtime.delivery.Delivery;
import laststick.runtime.delivery.DeliveryEvent;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Database;
import laststick.runtime.store.Store;
import laststick.runtime.timers.Timers;
import laststick.table.BracketScreen;
import laststick.table.FriendScreens;
import laststick.table.LadderScreens;
import laststick.table.OwnerLinks;
import laststick.table.Page;
import laststick.table.PageSession;
import laststick.table.PartyScreens;
import laststick.table.PuzzleScreen;
import laststick.table.RecordScreen;
import laststick.table.ShareScreen;
import laststick.table.SoloScreens;
import laststick.table.TableModule;

/** Wires the features together by hand. The loops and the source of chance are passed in, so that tests can own them. */
final class Core {
    private final Services services;
    private final PlayModule play;
    private final EventDispatcher dispatcher;
    private final TableModule tables;
    private final BackgroundTasks background;

    Core(
            Database database,
            List<? extends Platform> chatPlatforms,
            LastStick.Config config,
            Loop forStore,
            Loop forDelivery,
            RandomGenerator random) {
        SteadyLoop storeLoop = new SteadyLoop(forStore);
        Loop deliveryLoop = storeLoop.beside(forDelivery);
        List<Platform> platforms = new ArrayList<>(chatPlatforms);
        if (config.table() != null) {
            platforms.add(TableModule.platform());
        }
        Store store = new Store(database, storeLoop);
        Delivery delivery = new Delivery(
                store, deliveryLoop, platforms, random, config.throttle(), config.pressToCard(), this::report);
        services = new Services(
                store, delivery, new Timers(store, storeLoop, platforms), new Routes(), new Hooks(), random);
        services.hooks().onPurge(SeenEvents::purge);

        SettingsModule settings = new SettingsModule(services, config.rules());
        PlayersModule players = new PlayersModule(services, settings);
        ModerationModule.register(services, settings, players);
        Notice notice = new Notice(services);
        // Before the games, so that a notice that is being written is never taken for a move or a code.
        OwnerTools ownerTools = OwnerModule.register(services, settings, notice, config.owners());
        Games games = new Games(services);
        JoinCodes codes =
                new JoinCodes(services, config.table(), config.outsiders().seatsVisitors());
        play = new PlayModule(services, settings, players, games, config.flourishes());
        HelpModule.register(services, settings, games.presence(), notice::line);
        TournamentListener honours = HonoursModule.register(services, settings, players);
        TournamentModule.register(services, settings, players, play, games, honours);
        TableParties parties = PartyModule.register(services, settings, players, play, games, codes);
        PracticeMatches practice = new PracticeMatches(services, settings.policy(), play.matches(), play.opener());
        Sharing sharing = new Sharing(services, settings.policy());
        RushAtTable rushes = RushModule.register(services, players, games, codes, sharing);
        PerfectWins.register(sharing, play.matches());
        // The order is that of their buttons on a finished match's card.
        DailyPuzzle puzzle =
                PuzzleModule.register(services, settings, players, practice, play.matches(), games, sharing);
        PastMatches past = ReviewModule.register(services, practice, play.matches());
        LadderAtTable ladder = LadderModule.register(services, players, practice, games, sharing);
        Searches searches = MatchmakingModule.register(
                services, players, play, config.outsiders().strangers());
        LobbyModule.Offers offers = LobbyModule.register(services, settings, players, play, codes);

        AccessModule.register(
                services, settings.chats(), ownerTools, config.outsiders().approvedOnly());
        dispatcher = new EventDispatcher(services, settings.chats(), storeLoop, config.throttle());
        tables = new TableModule(
                services,
                settings,
                players,
                play,
                games,
                offers.challenges(),
                config.table(),
                config.flourishes(),
                storeLoop,
                dispatcher,
                dispatcher::allowsAtTable);
        tables.show(notice);
        FriendScreens.register(tables, services, codes, offers.invitations(), searches);
        PartyScreens.register(tables, parties, codes, services.hooks());
        BracketsAtTable brackets =
                new BracketsAtTable(play.matches(), settings.chats().restrictions());
        BracketScreen.register(tables, brackets, games.presence(), services.hooks());
        LadderScreens.register(tables, ladder);
        PuzzleScreen.register(tables, puzzle);
        ShareScreen.register(tables, sharing);
        RecordScreen.register(tables, players, past);
        SoloScreens.register(tables, rushes, codes);
        background = new BackgroundTasks(services, storeLoop);
        background.start();
    }

    private void report(DeliveryEvent event) {
        dispatcher.accept(event);
    }

    /** For the adapters. What a page does says nothing about its player's platform, so it goes straight in. */
    Inbox inbox() {
        return event -> {
            if (event instanceof Event.Act act) {
                services.timers()
                        .uptime()
                        .someoneActedOn(act.interaction().place().platform());
            }
            return dispatcher.accept(event);
        };
    }

    PageSession connect(Page page) {
        return tables.connect(page);
    }

    OwnerLinks ownerLinks() {
        return tables.ownerLinks();
    }

    Store store() {
        return services.store();
    }

    Timers timers() {
        return services.timers();
    }

    List<CommandSpec> commands() {
        return services.routes().specs();
    }

    LastStick.Vitals vitals() {
        PlayModule.Figures figures = play.figures();
        return new LastStick.Vitals(
                services.store().healthy(),
                dispatcher.presses(),
                figures.live(),
                figures.cacheHits(),
                figures.cacheMisses(),
                background.viewsBehind());
    }

    long refusedCards() {
        return services.delivery().refusals();
    }

    /** Takes nothing new, and hurries out what has been committed. */
    void drain() {
        dispatcher.close();
        services.timers().stop();
        services.delivery().drain();
    }

    boolean isIdle() {
        return dispatcher.isIdle() && services.delivery().isIdle();
    }
}
