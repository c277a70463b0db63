package laststick.features.puzzle;

import laststick.features.game.Games;
import laststick.features.play.MatchService;
import laststick.features.players.PlayersModule;
import laststick.features.players.TopPage;
import laststick.features.practice.PracticeMatches;
import laststick.features.practice.PrivateReplies;
import laststick.features.settings.SettingsModule;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;

/** Wires up {@code /puzzle} and the daily post. */
public final class PuzzleModule {
    private PuzzleModule() {}

    public static DailyPuzzle register(
            Services services,
            SettingsModule settings,
            PlayersModule players,
            PracticeMatches practice,
            MatchService matches,
            Games games) {
        PrivateReplies privacy = new PrivateReplies(services.delivery());
        Puzzles puzzles = new Puzzles(privacy, practice, players.people(), games);
        PuzzleSharing sharing = new PuzzleSharing(services.delivery(), settings.policy());
        services.timers().uptime().onOutageEnded(MissedDays::excuse);
        services.timers().uptime().onDeadlinesMoved(MissedDays::takeBackFutureDays);

        Routes routes = services.routes();
        routes.screen(Puzzles.NAME, puzzles::open);
        routes.menuButton(Puzzles.NAME, puzzles::open);
        routes.buttons(Puzzles.NAME, puzzles::press);
        routes.buttons(PuzzleSharing.NAME, sharing::press);
        DailyPosts daily = new DailyPosts(services, settings.chats());
        settings.onChange(daily::settingsChanged);
        matches.onEnd(daily::matchEnded);
        services.views().register(DailyPosts.OWNER, daily);
        services.timers().register(DailyPosts.OWNER, daily::post);
        matches.addExtras(puzzles::extras);
        matches.onResult(puzzles::book);
        players.addStatsLine(Puzzles::statsLine);
        players.addTopPage(
                new TopPage(Puzzles.NAME, 40, "top.puzzle", PuzzleLeaderboard::page, PuzzleLeaderboard::placeOf));
        players.members().onListed((tx, person) -> PuzzleLeaderboard.solved(tx, person, tx.today()));
        services.hooks().onPurge(PuzzleLeaderboard::purge);
        services.hooks().onForget(Hooks.ForgetStep.ERASE, (tx, person) -> PuzzleRepository.forget(tx, person.id()));
        return new DailyPuzzle(puzzles, services.delivery());
    }
}
