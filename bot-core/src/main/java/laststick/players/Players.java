package laststick.players;

import java.util.function.Function;
import laststick.chat.CommandSpec;
import laststick.chat.Text;
import laststick.routing.CommandRoute;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.routing.Routes;
import laststick.settings.Chats;

/** Assembles the feature, and registers {@code /stats}, {@code /top} and {@code /forget}. */
public final class Players {
    private final People people = new People();
    private final Results results = new Results(people);
    private final Stats stats;

    public Players(Kit kit, Chats chats) {
        stats = new Stats(people, chats);
        Leaderboard leaderboard = new Leaderboard(chats);
        Forgetting forgetting = new Forgetting(kit);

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
        routes.buttons(Forgetting.FEATURE, forgetting::press);

        kit.hooks().addAdminTool(new Hooks.AdminTool("top.reset", Leaderboard.FEATURE, Leaderboard.ASK_RESET));
        kit.hooks().onPurge(Ratings::purge);
        kit.hooks().onForget(Hooks.ForgetStep.ERASE, (tx, person) -> {
            Ratings.forget(tx, person.id());
            Records.forget(tx, person.id());
            people.forget(tx, person.id());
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
}
