package laststick.features.ladder;

import laststick.features.game.Games;
import laststick.features.play.MatchService;
import laststick.features.players.PlayersModule;
import laststick.features.players.StatsQuery;
import laststick.features.players.TopPage;
import laststick.features.practice.PracticeMatches;
import laststick.features.practice.PrivateReplies;
import laststick.features.sharing.Sharing;
import laststick.platform.Text;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Later;

/** Wires up {@code /learn}, and has the ladder hear of every win against the bot and every score in the rush. */
public final class LadderModule {
    private LadderModule() {}

    public static LadderAtTable register(
            Services services, PlayersModule players, PracticeMatches practice, Games games, Sharing sharing) {
        MatchService matches = practice.matches();
        Awards awards = new Awards(players.people());
        RungMatches boards = new RungMatches(services, practice.policy(), matches, practice.opener(), practice);
        LadderPresses presses =
                new LadderPresses(services.views(), new PrivateReplies(services.delivery()), games, boards, awards);

        Routes routes = services.routes();
        routes.screen(LadderCards.NAME, presses::open);
        routes.menuButton(LadderCards.NAME, presses::open);
        routes.buttons(LadderCards.NAME, presses::press);
        matches.addExtras(new LadderExtras(boards));
        matches.onResult(awards::matchEnded);
        services.hooks().onRushScore(awards::rushScored);
        services.hooks().onForget(Hooks.ForgetStep.ERASE, (tx, person) -> RungRepository.forget(tx, person.id()));

        sharing.add(ChapterSharing.KIND, LadderCards.NAME, ChapterSharing::boast);
        players.addStatsLine(LadderModule::statsLine);
        players.addMemberLine(LadderModule::statsLine);
        players.addTopPage(
                new TopPage("ladder", 45, "button.ladder", LadderLeaderboard::page, LadderLeaderboard::placeOf));
        players.members().onListed(LadderLeaderboard::copy);
        return new LadderAtTable(boards, awards);
    }

    private static Later<Text> statsLine(StatsQuery query) {
        return RungRepository.ask(query.tx(), query.personId())
                .map(Progress::total)
                .map(stars -> stars > 0 ? query.words().text("stats.ladder", stars) : Text.EMPTY);
    }
}
