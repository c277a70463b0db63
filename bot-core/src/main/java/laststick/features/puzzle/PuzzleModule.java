package laststick.features.puzzle;

import laststick.features.game.Games;
import laststick.features.play.MatchService;
import laststick.features.players.PlayersModule;
import laststick.features.players.TopPage;
import laststick.features.practice.PracticeMatches;
import laststick.features.practice.PrivateReplies;
import laststick.features.settings.SettingsModule;
import laststick.features.sharing.Sharing;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;

/** Wires up {@code /puzzle}, its reminders and the daily post. */
public final class PuzzleModule {
    private PuzzleModule() {}

    public static DailyPuzzle register(
            Services services,
            SettingsModule settings,
            PlayersModule players,
            PracticeMatches practice,
            MatchService matches,
            Games games,
            Sharing sharing) {
        PrivateReplies privacy = new PrivateReplies(services.delivery());
        PuzzleReminders reminders = new PuzzleReminders(services, settings.chats());
        Puzzles puzzles = new Puzzles(privacy, practice, players.people(), games, reminders);
        services.timers().uptime().onOutageEnded(MissedDays::excuse);
        services.timers().uptime().onDeadlinesMoved(MissedDays::takeBackFutureDays);

        Routes routes = services.routes();
        routes.screen(Puzzles.NAME, puzzles::open);
        routes.menuButton(Puzzles.NAME, puzzles::open);
        routes.buttons(Puzzles.NAME, puzzles::press);
        sharing.add(PuzzleSharing.KIND, Puzzles.NAME, PuzzleSharing::boast);
        routes.buttons(PuzzleReminders.NAME, reminders::press);
        services.views().register(PuzzleReminders.NAME, reminders);
        services.timers().register(PuzzleReminders.NAME, reminders::due);
        services.hooks().onForgetOrShutOut(Hooks.ForgetStep.WITHDRAW, (tx, person) -> reminders.stop(tx, person.id()));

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
        return new DailyPuzzle(puzzles, sharing);
    }
}
