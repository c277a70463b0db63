package laststick.features.party;

import java.time.Duration;
import laststick.features.play.PlayModule;
import laststick.features.players.PlayersModule;
import laststick.features.settings.SettingsModule;
import laststick.platform.CommandSpec;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.runtime.routing.CommandRoute;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.routing.SubjectPurge;
import laststick.runtime.store.Tx;

/** Wires up parties, registers {@code /party}, and erases what is old or asked to be forgotten. */
public final class PartyModule {
    private static final Duration KEPT_FOR = Duration.ofDays(2);

    private PartyModule() {}

    public static void register(Services services, SettingsModule settings, PlayersModule players, PlayModule play) {
        PartyRepository table = new PartyRepository(services.store());
        PartyRunner runner = new PartyRunner(services, settings.chats(), table);
        PartyDeadlines deadlines = new PartyDeadlines(services, table, runner);
        PartySignUps signUps = new PartySignUps(services, settings.policy(), play.admission(), players, table, runner);
        OwnParties own = new OwnParties(table, runner, signUps);
        play.admission().include(own);
        players.addStatsLine(PartyModule::statsLine);
        services.views().register(StoredParty.OWNER, deadlines);
        services.timers().register(StoredParty.OWNER, deadlines::look);
        runner.expiry().keepCardsTrue();

        Routes routes = services.routes();
        routes.command(CommandRoute.of(
                        "party",
                        CommandSpec.Listing.ORDINARY,
                        (request, command) -> signUps.command(request, command.arguments()))
                .askingAdmin()
                .evenAnonymously());
        routes.menuButton("party", signUps::fromMenu);
        routes.buttons(PartyCard.PLAYER, new PartyPresses(services, runner, signUps)::press);
        routes.adminButtons(PartyCard.HOST, signUps::pressHost);
        routes.buttons(OwnParties.FEATURE, own::press);

        Hooks hooks = services.hooks();
        hooks.onStart(deadlines::resetClocks);
        hooks.onLeave(runner::leftGroup);
        hooks.onForget(Hooks.ForgetStep.RESIGN, (tx, person) -> forget(tx, runner, person.id()));
        hooks.onForget(Hooks.ForgetStep.ERASE, (tx, person) -> PartyRepository.deleteTally(tx, person.id()));
        hooks.onPurge(new SubjectPurge(services.views(), KEPT_FOR, table::endedBefore, table::delete));
    }

    private static Text statsLine(Request request) {
        return PartyRepository.tally(request.tx(), request.personId())
                .map(tally -> request.words().text("party.stats", tally.won(), tally.played()))
                .orElse(Text.EMPTY);
    }

    private static void forget(Tx tx, PartyRunner runner, PersonId person) {
        PartyRepository table = runner.table();
        table.liveOf(tx, person).forEach(stored -> runner.leave(tx, stored, person));
        // These cards, without the name, replace the ones above before either has left.
        table.forget(tx, person).forEach(id -> runner.redraw(tx, id));
    }
}
