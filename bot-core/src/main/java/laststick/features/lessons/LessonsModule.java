package laststick.features.lessons;

import laststick.features.play.MatchService;
import laststick.features.practice.PrivateReplies;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;

/** Wires up {@code /learn}. */
public final class LessonsModule {
    private LessonsModule() {}

    public static void register(Services services, MatchService matches) {
        PrivateReplies privacy = new PrivateReplies(services.delivery());
        Lessons lessons = new Lessons(privacy);
        Routes routes = services.routes();
        routes.screen(Lessons.NAME, lessons::open);
        routes.menuButton(Lessons.NAME, lessons::open);
        routes.buttons(Lessons.NAME, lessons::press);
        matches.addExtras((tx, match, target) -> Lessons.extras(match, target));
    }
}
