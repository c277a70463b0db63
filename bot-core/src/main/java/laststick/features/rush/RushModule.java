package laststick.features.rush;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import laststick.features.game.Game;
import laststick.features.game.Games;
import laststick.features.game.TurnClock;
import laststick.features.lobby.JoinCodes;
import laststick.features.players.PlayersModule;
import laststick.features.players.StatsQuery;
import laststick.features.players.TopPage;
import laststick.features.practice.PrivateReplies;
import laststick.features.sharing.Sharing;
import laststick.platform.CommandSpec;
import laststick.platform.Text;
import laststick.rules.rush.Rush;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.CommandRoute;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.routing.SubjectPurge;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;

/** Handles {@code /rush} and its buttons, and erases runs that are old or asked to be forgotten. */
public record RushModule(Services services, PrivateReplies privacy, RushGames games, Dares dares) {
    private static final Duration KEPT_FOR = Duration.ofDays(2);
    /** A run that began at the last moment still shows both scores. */
    private static final Duration DARES_KEPT_FOR = Dare.OPEN_FOR.plus(KEPT_FOR);

    public static RushAtTable register(
            Services services, PlayersModule players, Games all, JoinCodes codes, Sharing sharing) {
        PrivateReplies privacy = new PrivateReplies(services.delivery());
        DareScores scores = new DareScores(services, players.people());
        Dares dares = new Dares(services, codes, privacy, scores);
        RushRunner runner = new RushRunner(services, all.presence(), scores);
        TurnClock clock = new TurnClock(services, all.presence(), Rush.NAME, runner);
        RushGames games = new RushGames(services, players.people(), runner, clock);
        RushModule rushes = new RushModule(services, privacy, games, dares);
        all.add(games);
        services.views().register(Rush.NAME, new RushViewOwner(services, runner, clock));
        services.views().register(Dare.NAME, scores);
        codes.add(dares);
        sharing.add(Rush.NAME, Rush.NAME, RushSharing::boast);
        players.addStatsLine(RushModule::statsLine);
        players.addTopPage(new TopPage(Rush.NAME, 30, "menu.rush", RushLeaderboard::page, RushLeaderboard::placeOf));
        players.members().onListed(RushLeaderboard::copy);

        Routes routes = services.routes();
        routes.command(
                CommandRoute.of(Rush.NAME, CommandSpec.Listing.ORDINARY, (request, command) -> rushes.open(request))
                        .evenAnonymously());
        routes.menuButton(Rush.NAME, rushes::open);
        routes.link(Rush.NAME, rushes::follow);
        routes.buttons(Dare.NAME, dares::press);
        routes.buttons(Rush.NAME, rushes::press);

        services.hooks()
                .onPurge(new SubjectPurge(
                        services.views(), KEPT_FOR, RushRepository::idleSince, RushRepository::delete));
        services.hooks()
                .onPurge(new SubjectPurge(
                        services.views(), DARES_KEPT_FOR, DareRepository::madeBefore, DareRepository::delete));
        services.hooks()
                .onPurge(new SubjectPurge(
                        services.views(), DARES_KEPT_FOR, DareRepository::runsBefore, DareRepository::deleteRuns));
        services.hooks().onForget(Hooks.ForgetStep.ERASE, (tx, person) -> RushRepository.deleteBest(tx, person.id()));
        services.hooks().onForgetOrShutOut(Hooks.ForgetStep.ERASE, (tx, person) -> {
            RushRepository.of(tx, person.id()).ifPresent(rush -> rushes.delete(tx, rush.id()));
            dares.forget(tx, person.id());
        });
        return new RushAtTable(games, dares);
    }

    private void follow(Request request, String dare) {
        if (dare.isEmpty()) {
            open(request);
        } else {
            dares.show(request, dare);
        }
    }

    /** Shows the way in, or posts again the run that is going on. */
    private void open(Request request) {
        Tx tx = request.tx();
        privacy.inPrivate(request, Rush.NAME, "", () -> {
            List<Game> running = games.liveOf(tx, request.personId());
            running.forEach(run -> run.postAgain(request));
            if (running.isEmpty()) {
                request.reply().say(RushCard.intro(request.words(), RushRepository.best(tx, request.personId())));
            }
        });
    }

    private void press(Request request, ButtonData data) {
        Optional<Rush> latest = RushRepository.of(request.tx(), request.personId());
        if (!request.place().isDirect() && !request.press().ephemeral()) {
            request.tell("button.unknown");
        } else if (!data.action().equals(RushCard.GO) && !data.action().equals(DareCard.TAKE_UP)) {
            latest.filter(rush -> rush.id().equals(data.id()) && !rush.isOver())
                    .ifPresentOrElse(rush -> answer(request, data, rush), () -> request.tell("rush.over"));
        } else if (latest.filter(rush -> !rush.isOver()).isPresent()) {
            request.tell("rush.running");
        } else if (data.action().equals(RushCard.GO)) {
            go(request, latest, games.freshDeal());
        } else {
            dares.allowed(request, data.id()).ifPresent(dare -> go(request, latest, dare.deal()));
        }
    }

    /** The pressed message becomes the run's card. An earlier result elsewhere stays as it is. */
    private void go(Request request, Optional<Rush> before, Rush.Deal deal) {
        Tx tx = request.tx();
        ViewService views = services.views();
        String id = before.map(Rush::id).orElseGet(services::newId);
        boolean onItsCard = views.of(tx, id).stream()
                .anyMatch(view ->
                        view.isIn(request.place()) && request.press().address().equals(view.address()));
        if (onItsCard) {
            views.pressed(tx, id, request.press());
        } else {
            views.deleteAll(tx, id);
            if (views.addOver(tx, Rush.NAME, id, request.ownTarget(Audience.RED), request.press())
                    .isEmpty()) {
                request.tell("menu.used");
                return;
            }
        }
        games.begin(request, id, before, deal);
    }

    private void answer(Request request, ButtonData data, Rush rush) {
        Tx tx = request.tx();
        if (data.step() > rush.step()) {
            services.views().correct(tx, request.press());
        }
        if (data.step() == rush.step()
                && services.views().pressed(tx, rush.id(), request.press()).isEmpty()) {
            request.tell("rush.running");
        } else {
            games.answer(request, rush, data.step(), data.action());
        }
    }

    private static Later<Text> statsLine(StatsQuery request) {
        return RushRepository.askBest(request.tx(), request.personId())
                .map(best -> best > 0 ? request.words().text("rush.stats", best) : Text.EMPTY);
    }

    private void delete(Tx tx, String id) {
        services.views().deleteAll(tx, id);
        RushRepository.delete(tx, List.of(id));
    }
}
