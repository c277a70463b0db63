package laststick.learn;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import laststick.chat.CommandSpec;
import laststick.chat.Text;
import laststick.delivery.Audience;
import laststick.delivery.Views;
import laststick.nim.Move;
import laststick.nim.Position;
import laststick.players.People;
import laststick.players.Players;
import laststick.players.TopPage;
import laststick.routing.ButtonData;
import laststick.routing.CommandRoute;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.routing.Routes;
import laststick.routing.SubjectPurge;
import laststick.store.Tx;

/** Handles {@code /rush} and its buttons, and erases runs that are old or asked to be forgotten. */
record Rushes(Kit kit, PrivateReplies privacy, People people, RushClock clock) {
    private static final Duration KEPT_FOR = Duration.ofDays(2);

    static void register(Kit kit, PrivateReplies privacy, Players players) {
        RushClock clock = new RushClock(kit);
        Rushes rushes = new Rushes(kit, privacy, players.people(), clock);
        kit.views().register(Rush.NAME, clock);
        kit.timers().register(Rush.NAME, clock::look);
        players.addStatsLine(Rushes::statsLine);
        players.addTopPage(new TopPage(Rush.NAME, 30, "menu.rush", RushBoard::page));
        players.members().onListed(RushBoard::copy);

        Routes routes = kit.routes();
        routes.command(
                CommandRoute.of(Rush.NAME, CommandSpec.Listing.ORDINARY, (request, command) -> rushes.open(request))
                        .evenAnonymously());
        routes.menuButton(Rush.NAME, rushes::open);
        routes.link(Rush.NAME, (request, rest) -> rushes.open(request));
        routes.buttons(Rush.NAME, rushes::press);

        kit.hooks().onStart(clock::stopAll);
        kit.hooks().onPurge(new SubjectPurge(kit.views(), KEPT_FOR, RushTable::idleSince, RushTable::delete));
        kit.hooks().onForget(Hooks.ForgetStep.ERASE, (tx, person) -> {
            RushTable.of(tx, person.id()).ifPresent(rush -> rushes.delete(tx, rush.id()));
            RushTable.deleteBest(tx, person.id());
        });
    }

    /** Shows the way in, or posts again the run that is going on. */
    private void open(Request request) {
        Tx tx = request.tx();
        Views views = kit.views();
        privacy.inPrivate(
                request,
                Rush.NAME,
                "",
                () -> RushTable.of(tx, request.personId())
                        .filter(rush -> !rush.isOver())
                        .ifPresentOrElse(
                                rush -> {
                                    views.of(tx, rush.id()).forEach(view -> views.retire(tx, view));
                                    views.redraw(
                                            tx, views.add(tx, Rush.NAME, rush.id(), request.ownSpot(Audience.RED)));
                                },
                                () -> request.reply()
                                        .say(RushCard.intro(request.words(), RushTable.best(tx, request.personId())))));
    }

    private void press(Request request, ButtonData data) {
        Optional<Rush> latest = RushTable.of(request.tx(), request.personId());
        if (!request.place().isDirect() && !request.press().fleeting()) {
            request.tell("button.unknown");
        } else if (!data.action().equals(RushCard.GO)) {
            latest.filter(rush -> rush.id().equals(data.id()) && !rush.isOver())
                    .ifPresentOrElse(rush -> answer(request, data, rush), () -> request.tell("rush.over"));
        } else if (latest.filter(rush -> !rush.isOver()).isPresent()) {
            request.tell("rush.running");
        } else {
            go(request, latest);
        }
    }

    /** The pressed message becomes the run's card. An earlier result elsewhere stays as it is. */
    private void go(Request request, Optional<Rush> before) {
        Tx tx = request.tx();
        Views views = kit.views();
        String id = before.map(Rush::id).orElseGet(kit::newId);
        boolean onItsCard = views.of(tx, id).stream()
                .anyMatch(view ->
                        view.isIn(request.place()) && request.press().address().equals(view.address()));
        if (onItsCard) {
            views.pressed(tx, id, request.press());
        } else {
            views.deleteAll(tx, id);
            if (views.addOver(tx, Rush.NAME, id, request.ownSpot(Audience.RED), request.press())
                    .isEmpty()) {
                request.tell("menu.used");
                return;
            }
        }
        people.enrol(tx, request.person());
        int step = before.map(rush -> rush.step() + 1).orElse(0);
        clock.advance(
                tx, Rush.begin(id, request.personId(), step, RushTable.best(tx, request.personId()), kit.random()));
    }

    private void answer(Request request, ButtonData data, Rush rush) {
        Tx tx = request.tx();
        if (data.step() != rush.step()) {
            if (data.step() > rush.step()) {
                kit.views().correct(tx, request.press());
            }
            request.tell("refusal.old");
        } else if (kit.views().pressed(tx, rush.id(), request.press()).isEmpty()) {
            request.tell("rush.running");
        } else if (Move.parse(data.action()).orElse(null) instanceof Move.Take take
                && Position.opening(rush.rows(), false).allows(take, Rush.RULES)) {
            clock.advance(tx, clock.sparingBreaks(tx, rush).answer(take, tx.now(), kit.random()));
        } else {
            request.tell("refusal.take");
        }
    }

    private static Text statsLine(Request request) {
        int best = RushTable.best(request.tx(), request.personId());
        return best > 0 ? request.words().text("rush.stats", best) : Text.EMPTY;
    }

    private void delete(Tx tx, String id) {
        kit.views().deleteAll(tx, id);
        RushTable.delete(tx, List.of(id));
    }
}
