package laststick.players;

import java.util.function.BiConsumer;
import java.util.function.Function;
import laststick.chat.CommandSpec;
import laststick.chat.Text;
import laststick.routing.CommandRoute;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.routing.Routes;
import laststick.settings.Chats;
import laststick.settings.Settings;

/** Wires up coins, records and ratings, and registers {@code /stats}, {@code /top} and {@code /forget}. */
public final class Players {
    private final People people = new People();
    private final Members members;
    private final Results results;
    private final Stats stats;

    public Players(Kit kit, Settings settings) {
        this(kit, settings.chats());
        settings.addTypedTool(Leaderboard.FEATURE, new Leaderboard(settings.chats())::typed);
    }

    /** Without the typed way to reset a leaderboard. */
    public Players(Kit kit, Chats chats) {
        members = new Members(kit.store(), chats);
        results = new Results(people, members);
        kit.hooks().onAct(members::acted);
        kit.hooks().onLeave(members::left);
        stats = new Stats(people, chats);
        Leaderboard leaderboard = new Leaderboard(chats);
        ForgetCommand forgetting = new ForgetCommand(kit);

        Routes routes = kit.routes();
        routes.command(
                CommandRoute.of("stats", CommandSpec.Listing.ORDINARY, (request, command) -> stats.show(request)));
        routes.command(
                CommandRoute.of("top", CommandSpec.Listing.PROMINENT, (request, command) -> leaderboard.show(request))
                        .evenAnonymously());
        routes.command(
                CommandRoute.of("forget", CommandSpec.Listing.ORDINARY, (request, command) -> forgetting.ask(request)));
        routes.menuButton("stats", stats::show);
        routes.adminButtons(Leaderboard.FEATURE, leaderboard::press);
        routes.buttons(ForgetCommand.FEATURE, forgetting::press);

        kit.hooks().addAdminTool(new Hooks.AdminTool("top.reset", Leaderboard.FEATURE, Leaderboard.ASK_RESET));
        kit.hooks().onPurge(Ratings::purge);
        kit.hooks().onForget(Hooks.ForgetStep.ERASE, (tx, person) -> {
            Ratings.forget(tx, person.id());
            Records.forget(tx, person.id());
            people.forget(tx, person.id());
            members.recheck(person.id());
        });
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
}
