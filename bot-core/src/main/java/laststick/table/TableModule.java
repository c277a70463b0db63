package laststick.table;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import laststick.base.Loop;
import laststick.features.game.Games;
import laststick.features.lobby.NamedChallenges;
import laststick.features.owner.Notice;
import laststick.features.play.MatchService;
import laststick.features.play.PlayModule;
import laststick.features.players.PlayersModule;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.SettingsModule;
import laststick.platform.CommandSpec;
import laststick.platform.Inbox;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Platform;
import laststick.runtime.routing.CommandRoute;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Store;
import laststick.runtime.store.StoreException;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** Wires up the web table, registers {@code /table} and the Table button, and is where an adapter brings its pages. */
public final class TableModule {
    /** How many pages may be open at once. */
    public static final int MOST_PAGES = ViewerIndex.MOST_SIGNED_IN + ViewerIndex.MOST_ANONYMOUS;

    /** Anyone can make up a key or a link, so looking those up gets only a small share of the store's queue. */
    static final int MOST_LOOKUPS = 128;

    private static final List<String> PAGE_LINES = List.of(
            "table.",
            "button.",
            "move.",
            "turn.",
            "board.",
            "legend.",
            "lesson.",
            "ready.",
            "resign.",
            "result.",
            "duel.",
            "party.button.",
            "party.last",
            "tournament.button.",
            "player.forgotten",
            "refusal.beaten",
            "review.title");

    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(2);

    private final Services services;
    private final ChatRepository chats;
    private final MatchService matches;
    private final Loop loop;
    private final PageRoutes pageRoutes = new PageRoutes();
    private final TapSender taps;
    private final Predicate<PersonId> throttle;
    private final Viewers viewers;
    private final HomeScreen home;
    private final SignIns signIns;
    private final Visitors visitors;
    private final OwnerName ownerName;
    private final Semaphore lookups = new Semaphore(MOST_LOOKUPS);
    private final Map<Words, PageMessages.Words> lines = new ConcurrentHashMap<>();

    /**
     * @param address the page's, or null if no table is served. Stored links must then still be erased.
     * @param loop the store's
     * @param inbox the dispatcher that presses go through
     * @param throttle counts a request that is no press against its person, and tells whether it may go on
     */
    public TableModule(
            Services services,
            SettingsModule settings,
            PlayersModule players,
            PlayModule play,
            Games games,
            NamedChallenges challenges,
            @Nullable URI address,
            boolean flourishes,
            Loop loop,
            Inbox inbox,
            Predicate<PersonId> throttle) {
        this.services = services;
        this.chats = settings.chats();
        this.loop = loop;
        this.taps = new TapSender(inbox, pageRoutes);
        this.throttle = throttle;
        this.matches = play.matches();
        home = new HomeScreen(settings.policy(), players.people(), pageRoutes, new Agendas(games, challenges));
        viewers = new Viewers(services, loop, games, home, !flourishes);
        signIns = new SignIns(services.random(), viewers);
        visitors = new Visitors(services, games);
        ownerName = new OwnerName(players.people());
        services.hooks().onPurge(tx -> SignIns.purge(tx, visitors::timeIsUp));
        services.hooks().onForgetOrShutOut(Hooks.ForgetStep.ERASE, (tx, person) -> SignIns.forget(tx, person.id()));
        if (address == null) {
            return;
        }
        WaysToTheTable entrances =
                new WaysToTheTable(address.toString(), services.delivery(), viewers, pageRoutes, signIns);
        new PageActions(services, settings.policy(), play, games, challenges).register(pageRoutes);
        games.presence().connect(viewers, entrances::button);
        services.hooks().onAct(viewers::acted);
        services.hooks().onChallenge(viewers::challengeChanged);
        services.hooks().onForget(Hooks.ForgetStep.WITHDRAW, (tx, person) -> viewers.forget(tx, person.id()));
        services.hooks()
                .onShutOut(
                        Hooks.ForgetStep.WITHDRAW,
                        (tx, person) ->
                                refusalOf(tx, person.id()).ifPresent(why -> viewers.turnOut(tx, person.id(), why)));
        refreshAfterDoubts(0);
        Routes routes = services.routes();
        routes.taps(taps::handle);
        routes.buttons(WaysToTheTable.NAME, (request, data) -> entrances.open(request, data.id()));
        routes.link(WaysToTheTable.NAME, entrances::open);
        routes.command(CommandRoute.of(
                WaysToTheTable.NAME, CommandSpec.Listing.DIRECT, (request, command) -> entrances.open(request, "")));
    }

    /** Stands for the pages among the platforms. The local player belongs to it, and it shows no cards. */
    public static Platform platform() {
        return new TablePlatform();
    }

    /** Begins with a page that has just connected, and has yet to sign in. */
    public PageSession connect(Page page) {
        return new PageSession(this, page);
    }

    /** Has every Home show the owner's notice, and follow its changes. */
    public void show(Notice notice) {
        home.showNotice(notice::words);
        notice.onChange(viewers::refreshHomes);
    }

    public OwnerLinks ownerLinks() {
        return new OwnerLinks(services.store(), loop, signIns);
    }

    /** A commit whose answer was lost may have been stored, with no page told of it. */
    private void refreshAfterDoubts(long settled) {
        loop.after(BETWEEN_LOOKS, () -> {
            long doubts = services.store().failures(StoreException.Kind.UNCONFIRMED);
            if (doubts == settled) {
                refreshAfterDoubts(settled);
            } else {
                services.store()
                        .submit(
                                tx -> {
                                    viewers.refreshAll(tx);
                                    tx.afterCommit(() -> refreshAfterDoubts(doubts));
                                },
                                () -> refreshAfterDoubts(settled));
            }
        });
    }

    /** @param browser the language for someone whose own is not known */
    Viewer viewerOf(Tx tx, PageSession session, Identity identity, Words browser) {
        Person given = identity.person();
        Person person = new Person(
                given.id(),
                given.id().equals(Identity.LOCAL_PLAYER) ? ownerName.in(tx, browser) : given.name(),
                given.username(),
                requireNonNullElse(given.language(), browser.code()));
        return new Viewer(
                session,
                identity.as(person),
                identity.isAnonymous() ? browser : chats.wordsOf(tx, person).atTable());
    }

    PageMessages.Words linesOf(Words words) {
        return lines.computeIfAbsent(
                words, unused -> new PageMessages.Words(words.code(), words.linesUnder(PAGE_LINES)));
    }

    /** Why the person may not use the bot at all. */
    Optional<PageRejection> refusalOf(Tx tx, PersonId person) {
        return services.hooks().gate().refusal(tx, person).map(refusal -> switch (refusal) {
            case BLOCKED -> PageRejection.BLOCKED;
            case OUTSIDER -> PageRejection.OUTSIDER;
        });
    }

    boolean allows(PersonId person) {
        return throttle.test(person);
    }

    PageRoutes routes() {
        return pageRoutes;
    }

    TapSender taps() {
        return taps;
    }

    HomeScreen home() {
        return home;
    }

    Viewers viewers() {
        return viewers;
    }

    MatchService matches() {
        return matches;
    }

    Semaphore lookups() {
        return lookups;
    }

    SignIns signIns() {
        return signIns;
    }

    Visitors visitors() {
        return visitors;
    }

    OwnerName ownerName() {
        return ownerName;
    }

    Store store() {
        return services.store();
    }

    Loop loop() {
        return loop;
    }

    Instant now() {
        return loop.instant();
    }

    void onStoreThread(Runnable task) {
        loop.execute(task);
    }
}
