package laststick.features.party;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import laststick.features.game.Games;
import laststick.features.game.TurnClock;
import laststick.features.lobby.JoinCodes;
import laststick.features.play.PlayModule;
import laststick.features.players.PlayersModule;
import laststick.features.players.StatsQuery;
import laststick.features.players.TopPage;
import laststick.features.settings.SettingsModule;
import laststick.platform.CommandSpec;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.runtime.routing.CommandRoute;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.routing.SubjectPurge;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;

/** Wires up parties, registers {@code /party}, and erases what is old or asked to be forgotten. */
public final class PartyModule {
    private static final Duration KEPT_FOR = Duration.ofDays(2);

    private PartyModule() {}

    public static TableParties register(
            Services services,
            SettingsModule settings,
            PlayersModule players,
            PlayModule play,
            Games games,
            JoinCodes codes) {
        PartyRepository parties = new PartyRepository();
        PartyRunner runner = new PartyRunner(services, settings.chats(), parties, games.presence());
        TurnClock clock =
                new TurnClock(services, games.presence(), PartyFuse.OWNER, new PartyFuse(services, parties, runner));
        PartySignUps signUps =
                new PartySignUps(services, settings.policy(), play.admission(), players, parties, runner);
        NextParties next = new NextParties(runner, signUps);
        PartyPresses presses = new PartyPresses(services, runner, signUps, next);
        PartyGames asGames = new PartyGames(parties, runner, signUps, presses, clock);
        games.add(asGames);
        players.addStatsLine(PartyModule::statsLine);
        players.addTopPage(new TopPage("parties", 48, "party.top", PartyLeaderboard::page, PartyLeaderboard::placeOf));
        services.views().register(StoredParty.OWNER, new PartyViewOwner(parties, runner, clock));
        services.timers().register(StoredParty.OWNER, runner::onTimer);
        services.timers().register(UnseenTurns.OWNER, new UnseenTurns(runner, clock)::onTimer);
        runner.expiry().keepCardsTrue();
        TableParties atTable = new TableParties(runner, signUps, next, codes);
        codes.add(atTable);

        Routes routes = services.routes();
        routes.command(CommandRoute.of(
                        "party",
                        CommandSpec.Listing.GROUP,
                        (request, command) -> signUps.command(request, command.arguments()))
                .askingAdmin()
                .evenAnonymously());
        routes.menuButton("party", signUps::fromMenu);
        routes.buttons(PartyCard.PLAYER, presses::press);
        routes.adminButtons(PartyCard.HOST, signUps::pressHost);

        Hooks hooks = services.hooks();
        hooks.onLeave(runner::leftGroup);
        hooks.onShutOut(Hooks.ForgetStep.RESIGN, (tx, person) -> leaveAll(tx, runner, person.id()));
        hooks.onForget(Hooks.ForgetStep.RESIGN, (tx, person) -> forget(tx, runner, person.id()));
        hooks.onForget(Hooks.ForgetStep.ERASE, (tx, person) -> PartyRepository.deleteTally(tx, person.id()));
        hooks.onPurge(new SubjectPurge(services.views(), KEPT_FOR, parties::endedBefore, parties::delete));
        return atTable;
    }

    private static Later<Text> statsLine(StatsQuery request) {
        return PartyRepository.tally(request.tx(), request.personId())
                .map(found -> found.map(tally -> request.words().text("party.stats", tally.won(), tally.played()))
                        .orElse(Text.EMPTY));
    }

    private static void leaveAll(Tx tx, PartyRunner runner, PersonId person) {
        runner.parties().liveOf(tx, person).forEach(stored -> runner.leave(tx, stored, person));
    }

    private static void forget(Tx tx, PartyRunner runner, PersonId person) {
        PartyRepository parties = runner.parties();
        leaveAll(tx, runner, person);
        // These cards, without the name, replace the ones above before either has left.
        for (Map.Entry<String, Boolean> party : parties.forget(tx, person)) {
            if (party.getValue()) {
                runner.redraw(tx, party.getKey());
            }
            runner.presence().changed(tx, party.getKey(), List.of());
        }
    }
}
