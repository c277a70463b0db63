package laststick.features.lessons;

import laststick.features.play.MatchService;
import laststick.features.practice.PrivateReplies;
import laststick.platform.CommandSpec;
import laststick.runtime.routing.CommandRoute;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;

/** Wires up {@code /learn}. */
public final class LessonsModule {
    private LessonsModule() {}

    public static void register(Services services, MatchService matches) {
        PrivateReplies privacy = new PrivateReplies(services.delivery());
        Lessons lessons = new Lessons(privacy);
        Routes routes = services.routes();
        routes.command(
                CommandRoute.of(Lessons.NAME, CommandSpec.Listing.ORDINARY, (request, command) -> lessons.open(request))
                        .evenAnonymously());
        routes.menuButton(Lessons.NAME, lessons::open);
        routes.link(Lessons.NAME, (request, rest) -> lessons.open(request));
        routes.buttons(Lessons.NAME, lessons::press);
        matches.addExtras((tx, match, target) -> Lessons.extras(match, target));
    }
}
