package laststick.features.lobby;

import java.util.List;
import laststick.features.play.PlayModule;
import laststick.features.players.PersonRepository;
import laststick.features.players.PlayersModule;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.SettingsModule;
import laststick.platform.Abilities;
import laststick.platform.CommandSpec;
import laststick.platform.Event;
import laststick.platform.Friend;
import laststick.rules.options.Option;
import laststick.runtime.routing.CommandRoute;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Signatures;

/** Wires up the ways into a match, and sends {@code /play} and {@code /challenge} to whichever is meant. */
public final class LobbyModule {
    /** Someone who presses a button cannot be asked to type away a default that does not suit a duel. */
    static final String DUEL_AT_ONE_TAP = "duel=on take=row";

    private final BotMatches bots;
    private final Challenges challenges;
    private final Invitations invitations;

    private LobbyModule(BotMatches bots, Challenges challenges, Invitations invitations) {
        this.bots = bots;
        this.challenges = challenges;
        this.invitations = invitations;
    }

    /** What the table lists and answers. */
    public record Offers(NamedChallenges challenges, Invitations invitations) {}

    public static Offers register(
            Services services, SettingsModule settings, PlayersModule players, PlayModule play, JoinCodes codes) {
        ChatPolicy policy = settings.policy();
        PersonRepository people = players.people();
        WinnerQueues queues = new WinnerQueues(services, settings.chats());
        OfferService offers = new OfferService(services, people, policy, codes, queues);
        MatchFactory factory = new MatchFactory(
                services, settings.chats(), players.results(), play.matches(), play.admission(), play.presence());
        BotMatches bots = new BotMatches(policy, offers, factory, play.opener(), play.admission());
        SpentPings pings = new SpentPings(players.traces());
        Challenges challenges = new Challenges(
                services.views(),
                settings.chats(),
                policy,
                offers,
                factory,
                play.matches(),
                play.opener(),
                play.admission(),
                pings);
        Invitations invitations = new Invitations(services, policy, offers, play);
        OfferPresses presses = new OfferPresses(services.views(), offers, policy, bots, challenges);
        InlineChallenges inline =
                new InlineChallenges(policy, people, offers, presses, new Signatures(services.random()));

        services.views().register(OfferService.OWNER, offers);
        services.timers().register(OfferService.OWNER, offers::lapse);
        offers.expiry().keepCardsTrue();
        services.hooks().onForgetOrShutOut(Hooks.ForgetStep.WITHDRAW, (tx, person) -> {
            pings.keep(tx, person);
            queues.forget(tx, person);
            offers.forget(tx, person);
        });
        services.hooks().onPurge(offers.purge());
        services.hooks().onBar(offers::barred);
        settings.addTypedTool(OfferCard.CANCEL, offers::cancelChallenges);

        Routes routes = services.routes();
        routes.buttons(OfferCard.FEATURE, presses::press);
        routes.adminButtons(OfferCard.FEATURE + ":" + OfferCard.CANCEL, presses::press);
        routes.buttons(InlineChallenges.FEATURE, inline::press);

        routes.search(inline::search);

        codes.add(invitations);
        routes.link(JoinCodes.LINK, codes::join);
        routes.typed(codes::joinIfCode);
        routes.menuButton("bot", bots::startFromMenu);
        routes.menuButton("play", bots::chooseLevel);
        routes.menuButton("invite", request -> invitations.invite(request, ""));
        new LobbyModule(bots, challenges, invitations).register(routes, codes);
        WinnerChallenges winners =
                new WinnerChallenges(settings.chats(), people, play.admission(), play.matches(), challenges, queues);
        NextChallenger next = new NextChallenger(
                services, settings.chats(), policy, play.admission(), play.matches(), challenges, queues);
        routes.buttons(WinnerQueue.NAME, winners::press);
        play.matches().addExtras(winners::extras);
        play.matches().onEnd(winners::ended);
        services.timers().register(WinnerQueue.NAME, next::onTimer);
        services.hooks().onLeave(queues::left);
        return new Offers(new NamedChallenges(offers, challenges), invitations);
    }

    private void register(Routes routes, JoinCodes codes) {
        routes.menuButton("open", request -> challengeFromMenu(request, ""));
        routes.menuButton("duel", this::duelFromMenu);
        routes.menuButton("friendduel", request -> challengeFromMenu(request, DUEL_AT_ONE_TAP));
        routes.menuButton("botduel", this::duelTheBot);
        routes.command(CommandRoute.of("play", CommandSpec.Listing.LEADING, this::play)
                .withOptions()
                .withFriend());
        routes.command(CommandRoute.of("challenge", CommandSpec.Listing.LEADING, this::challenge)
                .withFriend()
                .withOptions(Option.LEVEL)
                .inPersonMenu("command.challenge.menu"));
        routes.command(CommandRoute.of("duel", CommandSpec.Listing.ORDINARY, this::duel)
                .withFriend()
                .withOptions(Option.DUEL, Option.ROWS, Option.STARTS, Option.TAKE));
        routes.command(CommandRoute.of(
                        "invite",
                        CommandSpec.Listing.ORDINARY,
                        (request, command) -> invitations.invite(request, command.arguments()))
                .withOptions(Option.LEVEL));
        routes.command(CommandRoute.of(
                        "join",
                        CommandSpec.Listing.ORDINARY,
                        (request, command) -> codes.join(request, command.arguments()))
                .withField("code", CommandSpec.Kind.BARE, List.of()));
    }

    private void play(Request request, Event.Command command) {
        if (command.friend() == null) {
            bots.command(request, command.arguments());
        } else {
            challenge(request, command);
        }
    }

    private void duel(Request request, Event.Command command) {
        // Where options are fields, this command has none for the take.
        String duel = request.reply().has(Abilities.Trait.COMMAND_FIELDS) ? DUEL_AT_ONE_TAP : "duel=on";
        String typed = duel + " " + command.arguments();
        if (request.place().isDirect() && command.friend() == null) {
            bots.command(request, typed);
        } else {
            challenge(request, new Event.Command(command.interaction(), command.name(), typed, command.friend()));
        }
    }

    private void duelFromMenu(Request request) {
        if (request.place().isDirect()) {
            bots.startDuel(request);
        } else {
            challengeFromMenu(request, DUEL_AT_ONE_TAP);
        }
    }

    /** Its buttons are on private cards, so a made-up one must not fill a group with matches. */
    private void duelTheBot(Request request) {
        if (request.place().isDirect() || request.reply().isPrivate()) {
            bots.startDuel(request);
        } else {
            request.tell("button.unknown");
        }
    }

    private void challenge(Request request, Event.Command command) {
        Friend friend = command.friend();
        if (friend == Friend.Robot.THIS_BOT) {
            bots.command(request, command.arguments());
        } else if (friend == Friend.Robot.ANOTHER_BOT) {
            request.tell("challenge.robot");
        } else if (nobodyWouldSee(request)) {
            invitations.invite(request, command.arguments());
        } else if (friend instanceof Friend.Known known) {
            challenges.command(request, command.arguments(), Invitee.of(known.person()));
        } else {
            challenges.command(
                    request,
                    command.arguments(),
                    friend instanceof Friend.ByUsername named ? Invitee.byUsername(named.username()) : null);
        }
    }

    private void challengeFromMenu(Request request, String typed) {
        if (nobodyWouldSee(request)) {
            invitations.invite(request, typed);
        } else if (request.reply().isPrivate()) {
            // The menu may be a private message, which cannot be made public.
            challenges.command(request, typed, null);
        } else {
            challenges.openOver(request, typed);
        }
    }

    private static boolean nobodyWouldSee(Request request) {
        return request.place().isDirect() || request.act().interaction().privateOnly();
    }
}
