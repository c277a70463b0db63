package laststick.party;

import java.time.Duration;
import laststick.chat.CommandSpec;
import laststick.chat.PersonId;
import laststick.chat.Text;
import laststick.play.Play;
import laststick.players.Players;
import laststick.routing.CommandRoute;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.routing.Routes;
import laststick.routing.SubjectPurge;
import laststick.settings.Settings;
import laststick.store.Tx;

/** Wires up parties, registers {@code /party}, and erases what is old or asked to be forgotten. */
public final class Parties {
    private static final Duration KEPT_FOR = Duration.ofDays(2);

    private Parties() {}

    public static void register(Kit kit, Settings settings, Players players, Play play) {
        PartyTable table = new PartyTable(kit.store());
        PartyRunner runner = new PartyRunner(kit, settings.chats(), table);
        PartyDeadlines deadlines = new PartyDeadlines(kit, table, runner);
        PartySignUps signUps = new PartySignUps(kit, settings.rulebook(), play.admission(), players, table, runner);
        OwnParties own = new OwnParties(table, runner, signUps);
        play.admission().include(own);
        players.addStatsLine(Parties::statsLine);
        kit.views().register(StoredParty.OWNER, deadlines);
        kit.timers().register(StoredParty.OWNER, deadlines::look);
        runner.expiry().keepCardsTrue();

        Routes routes = kit.routes();
        routes.command(CommandRoute.of(
                        "party",
                        CommandSpec.Listing.ORDINARY,
                        (request, command) -> signUps.command(request, command.arguments()))
                .askingAdmin()
                .evenAnonymously());
        routes.menuButton("party", signUps::fromMenu);
        routes.buttons(PartyCard.PLAYER, new PartyPresses(kit, runner, signUps)::press);
        routes.adminButtons(PartyCard.HOST, signUps::pressHost);
        routes.buttons(OwnParties.FEATURE, own::press);

        Hooks hooks = kit.hooks();
        hooks.onStart(deadlines::refillFuses);
        hooks.onLeave(runner::leftGroup);
        hooks.onForget(Hooks.ForgetStep.RESIGN, (tx, person) -> forget(tx, runner, person.id()));
        hooks.onForget(Hooks.ForgetStep.ERASE, (tx, person) -> PartyTable.deleteTally(tx, person.id()));
        hooks.onPurge(new SubjectPurge(kit.views(), KEPT_FOR, table::endedBefore, table::delete));
    }

    private static Text statsLine(Request request) {
        return PartyTable.tally(request.tx(), request.personId())
                .map(tally -> request.words().text("party.stats", tally.won(), tally.played()))
                .orElse(Text.EMPTY);
    }

    private static void forget(Tx tx, PartyRunner runner, PersonId person) {
        PartyTable table = runner.table();
        table.liveOf(tx, person).forEach(stored -> runner.leave(tx, stored, person));
        // These cards, without the name, replace the ones above before either has left.
        table.forget(tx, person).forEach(id -> runner.redraw(tx, id));
    }
}
