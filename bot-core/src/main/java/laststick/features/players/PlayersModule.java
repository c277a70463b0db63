package laststick.features.players;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.SettingsModule;
import laststick.platform.CommandSpec;
import laststick.platform.Event;
import laststick.platform.Friend;
import laststick.platform.Text;
import laststick.runtime.routing.CommandRoute;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Later;
import laststick.runtime.store.Signatures;
import laststick.runtime.store.Tx;

/** Wires up coins, records and ratings, and registers {@code /stats}, {@code /top} and {@code /forget}. */
public final class PlayersModule {
    private final PersonRepository people = new PersonRepository();
    private final Members members;
    private final Results results;
    private final Stats stats;
    private final Leaderboard leaderboard;
    private final TopPages pages;
    private final Pseudonyms pseudonyms;
    private final Erasure erasure;
    private final MemberStats memberStats;
    private final ForgetTraces traces;

    public PlayersModule(Services services, SettingsModule settings) {
        ChatRepository chats = settings.chats();
        Signatures signatures = new Signatures(services.random());
        traces = new ForgetTraces(signatures);
        pseudonyms = new Pseudonyms(signatures);
        RatedResults rated = new RatedResults(pseudonyms);
        Seasons seasons = new Seasons(services.timers());
        erasure = new Erasure(pseudonyms, rated, traces, services.timers());
        services.timers().register(Seasons.TIMER, seasons::sweep);
        services.timers().register(Erasure.TIMER, erasure::proceed);
        members = new Members(services.store(), chats);
        results = new Results(people, rated, chats.restrictions());
        services.hooks().onAct(members::acted);
        services.hooks().onLeave(members::left);
        stats = new Stats(people, chats);
        memberStats = new MemberStats(chats, members);
        leaderboard = new Leaderboard(chats, seasons);
        pages = new TopPages(chats);
        pages.add(new TopPage("rating", 10, "top.rating", Leaderboard::ratings, Ratings::placeOf));
        pages.add(new TopPage("month", 20, "top.month", Leaderboard::month, MemberRepository::placeInMonth));
        ForgetCommand forgetting = new ForgetCommand(services);

        Routes routes = services.routes();
        routes.command(CommandRoute.of("stats", CommandSpec.Listing.DIRECT, this::showStats)
                .withField("member", CommandSpec.Kind.PERSON, List.of()));
        routes.command(CommandRoute.of("top", CommandSpec.Listing.GROUP, pages::command)
                .evenAnonymously());
        routes.command(
                CommandRoute.of("forget", CommandSpec.Listing.ORDINARY, (request, command) -> forgetting.ask(request)));
        routes.menuButton("stats", stats::show);
        routes.buttons(TopPages.FEATURE, pages::press);
        routes.adminButtons(Leaderboard.FEATURE, leaderboard::press);
        routes.buttons(ForgetCommand.FEATURE, forgetting::press);

        services.hooks().addAdminTool(new Hooks.AdminTool("top.reset", Leaderboard.FEATURE, Leaderboard.ASK_RESET));
        settings.addTypedTool(Leaderboard.FEATURE, leaderboard::typed);

        services.hooks().onPurge(Ratings::purge);
        services.hooks().onPurge(RatedResults::purge);
        services.hooks().onPurge(ForgetTraces::purge);
        services.hooks().onPurge(MemberRepository::purge);
        services.hooks().onPurge(Rivalries::purge);
        services.hooks().onForget(Hooks.ForgetStep.ERASE, (tx, person) -> {
            erasure.begin(tx, person);
            Records.forget(tx, person.id());
            people.forget(tx, person.id());
            members.forget(person.id());
        });
    }

    public ForgetTraces traces() {
        return traces;
    }

    public PersonRepository people() {
        return people;
    }

    public Results results() {
        return results;
    }

    /** Adds a line to {@code /stats} and the table's Record. All lines share a round trip, and an empty one is left out. */
    public void addStatsLine(Function<StatsQuery, Later<Text>> line) {
        stats.addLine(line);
    }

    /** The hook is given the act of someone who may go by a new name in a group, and our id for that group. */
    public void onRename(BiConsumer<Request, String> hook) {
        members.onRename(hook);
    }

    public Pseudonyms pseudonyms() {
        return pseudonyms;
    }

    public Erasure erasure() {
        return erasure;
    }

    public Members members() {
        return members;
    }

    public Stats stats() {
        return stats;
    }

    public TopPages topPages() {
        return pages;
    }

    public void addTopPage(TopPage page) {
        pages.add(page);
    }

    /** The hook is given our id for a group whose admin has reset the leaderboard. */
    public void onTopReset(BiConsumer<Tx, String> hook) {
        leaderboard.onReset(hook);
    }

    /** Adds a line to {@code /stats} with a member named, about that member. An empty one is left out. */
    public void addMemberLine(Function<StatsQuery, Later<Text>> line) {
        memberStats.addLine(line);
    }

    /** A reply to one of the bot's cards names the bot, and means nobody else. */
    private void showStats(Request request, Event.Command command) {
        Friend friend = command.friend();
        if (friend == null
                || friend == Friend.Robot.THIS_BOT
                || (friend instanceof Friend.Known known && known.person().id().equals(request.personId()))) {
            stats.show(request);
        } else {
            memberStats.show(request, friend);
        }
    }
}
