package laststick;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import laststick.chat.CommandSpec;
import laststick.chat.Event;
import laststick.chat.Inbox;
import laststick.chat.Platform;
import laststick.delivery.Delivery;
import laststick.delivery.DeliveryEvent;
import laststick.help.Help;
import laststick.learn.Learn;
import laststick.lobby.Lobby;
import laststick.lobby.NamedChallenges;
import laststick.party.Parties;
import laststick.play.Play;
import laststick.players.Players;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Routes;
import laststick.settings.Settings;
import laststick.store.Database;
import laststick.store.Store;
import laststick.table.OwnerLinks;
import laststick.table.Page;
import laststick.table.PageSession;
import laststick.table.Tables;
import laststick.time.Loop;
import laststick.time.SteadyLoop;
import laststick.timers.Timers;
import laststick.tournament.Tournaments;

/** Wires the features together by hand. The loops and the source of chance are passed in, so that tests can own them. */
final class Core {
    private final Kit kit;
    private final Play play;
    private final EventDispatcher dispatcher;
    private final Tables tables;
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
            platforms.add(Tables.platform());
        }
        Store store = new Store(database, storeLoop);
        Delivery delivery = new Delivery(
                store, deliveryLoop, platforms, random, config.throttle(), config.pressToCard(), this::report);
        kit = new Kit(store, delivery, new Timers(store, storeLoop, platforms), new Routes(), new Hooks(), random);
        kit.hooks().onPurge(SeenEvents::purge);

        Settings settings = new Settings(kit, config.rules());
        Players players = new Players(kit, settings);
        play = new Play(kit, settings, players, config.flourishes());
        Help.register(kit, settings.rulebook());
        Tournaments.register(kit, settings, players, play);
        Parties.register(kit, settings, players, play);
        Learn.register(kit, settings, players, play);
        NamedChallenges challenges = Lobby.register(kit, settings, players, play, config.strangers());

        dispatcher = new EventDispatcher(kit, settings.chats(), players.gate(), storeLoop, config.throttle());
        tables = new Tables(
                kit,
                settings,
                players,
                play,
                challenges,
                config.table(),
                config.flourishes(),
                storeLoop,
                dispatcher,
                dispatcher::allowsAtTable);
        background = new BackgroundTasks(kit, storeLoop);
        background.start();
    }

    private void report(DeliveryEvent event) {
        dispatcher.accept(event);
    }

    /** For the adapters. What a page does says nothing about its player's platform, so it goes straight in. */
    Inbox inbox() {
        return event -> {
            if (event instanceof Event.Act act) {
                kit.timers().uptime().someoneActedOn(act.interaction().place().platform());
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
        return kit.store();
    }

    Timers timers() {
        return kit.timers();
    }

    List<CommandSpec> commands() {
        return kit.routes().specs();
    }

    LastStick.Vitals vitals() {
        Play.Figures figures = play.figures();
        return new LastStick.Vitals(
                kit.store().healthy(),
                dispatcher.presses(),
                figures.live(),
                figures.cacheHits(),
                figures.cacheMisses(),
                background.viewsBehind());
    }

    long refusedCards() {
        return kit.delivery().refusals();
    }

    /** Takes nothing new, and hurries out what has been committed. */
    void drain() {
        dispatcher.close();
        kit.timers().stop();
        kit.delivery().drain();
    }

    boolean isIdle() {
        return dispatcher.isIdle() && kit.delivery().isIdle();
    }
}
