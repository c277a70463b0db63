package laststick.lobby;

import java.util.List;
import laststick.chat.CommandSpec;
import laststick.chat.Event;
import laststick.chat.Friend;
import laststick.play.Play;
import laststick.players.People;
import laststick.players.Players;
import laststick.routing.CommandRoute;
import laststick.routing.Hooks;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.routing.Routes;
import laststick.settings.Rulebook;
import laststick.settings.Settings;
import laststick.store.Signatures;

/** Wires up the ways into a match, and sends {@code /play} and {@code /challenge} to whichever is meant. */
public final class Lobby {
    /** Someone who presses a button cannot be asked to type away a default that does not suit a duel. */
    static final String DUEL_AT_ONE_TAP = "duel=on take=row";

    private final BotMatches bots;
    private final Challenges challenges;
    private final Invitations invitations;

    private Lobby(BotMatches bots, Challenges challenges, Invitations invitations) {
        this.bots = bots;
        this.challenges = challenges;
        this.invitations = invitations;
    }

    /** Registers the ways into a match, {@code /find} only if {@code strangers} may meet. */
    public static NamedChallenges register(Kit kit, Settings settings, Players players, Play play, boolean strangers) {

        Rulebook rulebook = settings.rulebook();
        People people = players.people();
        Offers offers = new Offers(kit, people, rulebook);
        MatchFactory factory = new MatchFactory(
                kit, settings.chats(), players.results(), play.matches(), play.admission(), play.atTable());
        BotMatches bots = new BotMatches(rulebook, people, offers, factory, play.matches(), play.admission());
        SpentPings pings = new SpentPings(players.traces());
        Challenges challenges = new Challenges(
                kit.views(),
                settings.chats(),
                rulebook,
                people,
                offers,
                factory,
                play.matches(),
                play.admission(),
                pings);
        Invitations invitations = new Invitations(kit, rulebook, people, offers, play);
        OfferPresses presses = new OfferPresses(kit.views(), offers, rulebook, bots, challenges);
        InlineChallenges inline =
                new InlineChallenges(rulebook, people, offers, presses, new Signatures(kit.store(), kit.random()));

        kit.views().register(Offers.OWNER, offers);
        kit.timers().register(Offers.OWNER, offers::lapse);
        offers.expiry().keepCardsTrue();
        kit.hooks().onForget(Hooks.ForgetStep.WITHDRAW, (tx, person) -> {
            pings.keep(tx, person);
            offers.forget(tx, person);
        });
        kit.hooks().onPurge(offers.purge());
        kit.hooks().onBar(offers::barred);
        settings.addTypedTool(OfferCard.CANCEL, offers::cancelChallenges);

        Routes routes = kit.routes();
        routes.buttons(OfferCard.FEATURE, presses::press);
        routes.adminButtons(OfferCard.FEATURE + ":" + OfferCard.CANCEL, presses::press);
        routes.buttons(InlineChallenges.FEATURE, inline::press);

        routes.search(inline::search);

        routes.link(Invitations.LINK, invitations::join);
        routes.typed(invitations::joinIfCode);
        routes.menuButton("bot", bots::startFromMenu);
        routes.menuButton("play", bots::chooseLevel);
        routes.menuButton("invite", request -> invitations.invite(request, ""));
        new Lobby(bots, challenges, invitations).register(routes);
        StrangerMatches strangerMatches = new StrangerMatches(kit, play.matches());
        play.admission().require(strangerMatches::check);
        new Searches(kit, people, play.admission(), strangerMatches, strangers).register();
        routes.buttons(
                WinnerChallenges.FEATURE, new WinnerChallenges(settings.chats(), play.matches(), challenges)::press);
        play.matches().addTrim((tx, match, spot) -> StrangerMatches.trim(match, spot));
        play.matches().addTrim((tx, match, spot) -> WinnerChallenges.trim(match, spot));
        return new NamedChallenges(offers, challenges);
    }

    private void register(Routes routes) {
        routes.menuButton("open", request -> challengeFromMenu(request, ""));
        routes.menuButton("duel", this::duelFromMenu);
        routes.menuButton("botduel", this::duelTheBot);
        routes.command(CommandRoute.of("play", CommandSpec.Listing.PROMINENT, this::play)
                .withOptions()
                .withFriend());
        routes.command(CommandRoute.of("challenge", CommandSpec.Listing.PROMINENT, this::challenge)
                .withFriend()
                .withOptions()
                .inPersonMenu("command.challenge.menu"));
        routes.command(CommandRoute.of("duel", CommandSpec.Listing.ORDINARY, this::duel)
                .withFriend()
                .withOptions());
        routes.command(CommandRoute.of(
                        "invite",
                        CommandSpec.Listing.ORDINARY,
                        (request, command) -> invitations.invite(request, command.arguments()))
                .withOptions());
        routes.command(CommandRoute.of(
                        "join",
                        CommandSpec.Listing.ORDINARY,
                        (request, command) -> invitations.join(request, command.arguments()))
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
        String typed = "duel=on " + command.arguments();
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
