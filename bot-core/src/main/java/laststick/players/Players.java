package laststick.players;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import laststick.chat.CommandSpec;
import laststick.chat.Event;
import laststick.chat.Friend;
import laststick.chat.PersonId;
import laststick.chat.Text;
import laststick.routing.CommandRoute;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.routing.Routes;
import laststick.settings.Chats;
import laststick.settings.Settings;
import laststick.store.Signatures;
import laststick.store.Tx;

/** Wires up coins, records and ratings, and registers {@code /stats}, {@code /top} and {@code /forget}. */
public final class Players {
    private final People people = new People();
    private final Members members;
    private final Results results;
    private final Stats stats;
    private final Leaderboard leaderboard;
    private final TopPages pages;
    private final SanctionGate gate;
    private final MemberStats memberStats;
    private final Traces traces;

    public Players(Kit kit, Settings settings) {
        Chats chats = settings.chats();
        traces = new Traces(new Signatures(kit.store(), kit.random()));
        RatedResults rated = new RatedResults(chats.sanctions());
        Seasons seasons = new Seasons(kit.timers());
        Refunds refunds = new Refunds(chats.sanctions(), kit.timers());
        Erasure erasure = new Erasure(chats.sanctions(), rated, traces, kit.timers());
        kit.timers().register(Seasons.TIMER, seasons::sweep);
        kit.timers().register(Refunds.TIMER, refunds::proceed);
        kit.timers().register(Erasure.TIMER, erasure::proceed);
        members = new Members(kit.store(), chats);
        results = new Results(people, rated);
        kit.hooks().onAct(members::acted);
        kit.hooks().onLeave(members::left);
        stats = new Stats(people, chats);
        memberStats = new MemberStats(chats, members);
        leaderboard = new Leaderboard(chats, seasons);
        pages = new TopPages(chats);
        pages.add(new TopPage("rating", 10, "top.rating", Leaderboard::ratings));
        pages.add(new TopPage("month", 20, "top.month", Leaderboard::month));
        Moderation moderation = new Moderation(kit.hooks(), chats.sanctions(), members, refunds, erasure);
        gate = new SanctionGate(kit.hooks(), chats, moderation);
        ForgetCommand forgetting = new ForgetCommand(kit);

        Routes routes = kit.routes();
        routes.command(CommandRoute.of("stats", CommandSpec.Listing.ORDINARY, this::showStats)
                .withField("member", CommandSpec.Kind.PERSON, List.of()));
        routes.command(CommandRoute.of("top", CommandSpec.Listing.PROMINENT, pages::command)
                .evenAnonymously());
        routes.command(
                CommandRoute.of("forget", CommandSpec.Listing.ORDINARY, (request, command) -> forgetting.ask(request)));
        routes.menuButton("stats", stats::show);
        routes.buttons(TopPages.FEATURE, pages::press);
        routes.adminButtons(Leaderboard.FEATURE, leaderboard::press);
        routes.buttons(ForgetCommand.FEATURE, forgetting::press);

        kit.hooks().addAdminTool(new Hooks.AdminTool("top.reset", Leaderboard.FEATURE, Leaderboard.ASK_RESET));
        settings.addTypedTool(Leaderboard.FEATURE, leaderboard::typed);
        new SanctionCommands(chats, members, moderation).register(kit, settings);

        kit.hooks().onPurge(Ratings::purge);
        kit.hooks().onPurge(RatedResults::purge);
        kit.hooks().onPurge(Traces::purge);
        kit.hooks().onPurge(MemberTable::purge);
        kit.hooks().onPurge(Rivalries::purge);
        kit.hooks().onForget(Hooks.ForgetStep.ERASE, (tx, person) -> {
            erasure.begin(tx, person);
            Records.forget(tx, person.id());
            people.forget(tx, person.id());
            members.forget(person.id());
        });
    }

    public Traces traces() {
        return traces;
    }

    public People people() {
        return people;
    }

    public Results results() {
        return results;
    }

    /** Adds a line to {@code /stats}, in {@link Request#words}. An empty one is left out. */
    public void addStatsLine(Function<Request, Text> line) {
        stats.addLine(line);
    }

    /** The hook is given the act of someone who may go by a new name in a group, and our id for that group. */
    public void onRename(BiConsumer<Request, String> hook) {
        members.onRename(hook);
    }

    public SanctionGate gate() {
        return gate;
    }

    public Members members() {
        return members;
    }

    public void addTopPage(TopPage page) {
        pages.add(page);
    }

    /** The hook is given our id for a group whose admin has reset the leaderboard. */
    public void onTopReset(BiConsumer<Tx, String> hook) {
        leaderboard.onReset(hook);
    }

    /** Adds a line to {@code /stats} with a member named, about that member. An empty one is left out. */
    public void addMemberLine(BiFunction<Request, PersonId, Text> line) {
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
