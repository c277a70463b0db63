package laststick.learn;

import laststick.chat.CommandSpec;
import laststick.play.Matches;
import laststick.play.Play;
import laststick.players.Players;
import laststick.players.TopPage;
import laststick.routing.CommandRoute;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Routes;
import laststick.settings.Settings;

/** Wires up the lessons, the daily puzzle, the rush and Review, and registers their commands and buttons. */
public final class Learn {
    private Learn() {}

    public static void register(Kit kit, Settings settings, Players players, Play play) {
        Matches matches = play.matches();
        PrivateReplies privacy = new PrivateReplies(kit.delivery());
        PracticeMatches practice =
                new PracticeMatches(kit, settings.rulebook(), players.people(), matches, play.admission());
        Lessons lessons = new Lessons(privacy);
        Puzzles puzzles = new Puzzles(privacy, practice, players.people());
        PuzzleSharing sharing = new PuzzleSharing(kit.delivery(), settings.rulebook());
        Retries retries = new Retries(kit.store(), practice, matches);
        Reviews reviews = new Reviews(kit.views(), privacy, matches, retries);

        Rushes.register(kit, privacy, players);
        kit.timers().uptime().onOutageEnded(MissedDays::excuse);
        kit.timers().uptime().onDeadlinesMoved(MissedDays::takeBackFutureDays);

        Routes routes = kit.routes();
        routes.command(
                CommandRoute.of(Lessons.NAME, CommandSpec.Listing.ORDINARY, (request, command) -> lessons.open(request))
                        .evenAnonymously());
        routes.command(
                CommandRoute.of(Puzzles.NAME, CommandSpec.Listing.ORDINARY, (request, command) -> puzzles.open(request))
                        .evenAnonymously());
        routes.menuButton(Lessons.NAME, lessons::open);
        routes.menuButton(Puzzles.NAME, puzzles::open);
        routes.link(Lessons.NAME, (request, rest) -> lessons.open(request));
        routes.link(Puzzles.NAME, (request, rest) -> puzzles.open(request));
        History history = new History(privacy, matches);
        routes.command(
                CommandRoute.of(History.NAME, CommandSpec.Listing.ORDINARY, (request, command) -> history.open(request))
                        .evenAnonymously());
        routes.link(History.NAME, (request, rest) -> history.open(request));
        routes.link(Reviews.NAME, reviews::open);
        routes.buttons(Lessons.NAME, lessons::press);
        routes.buttons(Puzzles.NAME, puzzles::press);
        routes.buttons(PuzzleSharing.NAME, sharing::press);
        routes.buttons(Retries.NAME, retries::press);
        routes.buttons(Reviews.NAME, reviews::press);

        DailyPosts daily = new DailyPosts(kit, settings.chats());
        settings.onChange(daily::settingsChanged);
        matches.onEnd(daily::matchEnded);
        kit.views().register(DailyPosts.OWNER, daily);
        kit.timers().register(DailyPosts.OWNER, daily::post);

        matches.addTrim(Puzzles::trim);
        matches.addTrim((tx, match, spot) -> Retries.trim(match, spot));
        matches.addTrim((tx, match, spot) -> Reviews.trim(match, spot));
        matches.addTrim((tx, match, spot) -> Lessons.trim(match, spot));
        matches.onResult(puzzles::book);
        players.addStatsLine(Puzzles::statsLine);
        players.addTopPage(new TopPage(Puzzles.NAME, 40, "top.puzzle", PuzzleBoard::page));
        players.members().onListed((tx, person) -> PuzzleBoard.solved(tx, person, tx.today()));
        kit.hooks().onPurge(PuzzleBoard::purge);
        kit.hooks().onForget(Hooks.ForgetStep.ERASE, (tx, person) -> PuzzleTable.forget(tx, person.id()));
    }
}
