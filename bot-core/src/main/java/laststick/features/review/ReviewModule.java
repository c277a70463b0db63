package laststick.features.review;

import laststick.features.play.MatchService;
import laststick.features.practice.PracticeMatches;
import laststick.features.practice.PrivateReplies;
import laststick.platform.CommandSpec;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;

/** Wires up {@code /history}, Review and Retry. */
public final class ReviewModule {
    private ReviewModule() {}

    public static PastMatches register(Services services, PracticeMatches practice, MatchService matches) {
        PrivateReplies privacy = new PrivateReplies(services.delivery());
        Retries retries = new Retries(services.store(), practice, matches);
        Reviews reviews = new Reviews(services.views(), privacy, matches, retries);

        Routes routes = services.routes();
        History history = new History(privacy, matches);
        routes.screen(History.NAME, CommandSpec.Listing.ORDINARY, history::open);
        routes.link(Reviews.NAME, reviews::open);
        routes.buttons(Retries.NAME, retries::press);
        routes.buttons(Reviews.NAME, reviews::press);
        matches.addExtras((tx, match, target) -> retries.extras(match, target));
        matches.addExtras((tx, match, target) -> Reviews.extras(match, target));
        return new PastMatches(history, practice);
    }
}
