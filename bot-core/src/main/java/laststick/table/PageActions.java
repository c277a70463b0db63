package laststick.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import laststick.features.game.Game;
import laststick.features.game.Games;
import laststick.features.lobby.NamedChallenges;
import laststick.features.play.NewMatch;
import laststick.features.play.PlayModule;
import laststick.features.players.Records;
import laststick.features.settings.ChatPolicy;
import laststick.platform.Event;
import laststick.platform.PageRequest;
import laststick.platform.Place;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.MatchPolicy;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Player;
import laststick.rules.match.Setup;
import laststick.rules.options.PartialOptions;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.table.PageRoutes.Done;

/** Handles the taps that open a match, answer a challenge, or act in a game. */
record PageActions(Services services, ChatPolicy policy, PlayModule play, Games games, NamedChallenges challenges) {

    void register(PageRoutes routes) {
        routes.tap(
                "start",
                (request, viewer, asked) -> Done.opening(start(request, asked).map(Match::id)));
        routes.tap("accept", this::answerChallenge);
        routes.tap("decline", this::answerChallenge);
        routes.tap("act", (request, viewer, asked) -> new Done(act(request, asked), null));
        routes.openToVisitors("act");
    }

    /** It is answered in its own chat, whose bars, hidden names and limits therefore hold. */
    private Done answerChallenge(Request request, Viewer viewer, PageRequest asked) {
        Tx tx = request.tx();
        Place chat = challenges.placeOf(tx, request.person(), asked.match()).orElse(null);
        if (chat == null) {
            request.tell("offer.gone");
            return Done.NOTHING;
        }
        if (asked.type().equals("decline")) {
            challenges.decline(tx, asked.match());
            return new Done(true, null);
        }
        Event.Tap inChat = new Event.Tap(new PageInteraction(viewer, asked, chat), asked);
        List<Match> opened = new ArrayList<>();
        services.hooks()
                .passInChat(
                        new Request(tx, inChat, request.reply(), false, request.ownWords(), request.sharedWords()),
                        there -> challenges
                                .accept(there, asked.match(), asked.step())
                                .ifPresent(opened::add));
        return Done.opening(opened.stream().findFirst().map(Match::id));
    }

    private Optional<Match> start(Request request, PageRequest asked) {
        Tx tx = request.tx();
        PartialOptions defaults = Records.atNextLevel(tx, request.personId(), policy.defaults(tx, request.place()));
        return policy.apply(request, typedOptions(asked), defaults).flatMap(choices -> {
            Setup setup = setup(request, choices.resolve(), asked.text().equals("two"));
            Match match = Match.on(setup, play.matches().deal(setup.options()), tx.now());
            return play.opener().open(request, NewMatch.of(match)).ifRefused(request::tell);
        });
    }

    /** As they would follow a command. */
    static String typedOptions(PageRequest asked) {
        return asked.options().entrySet().stream()
                .map(option -> option.getKey() + "=" + option.getValue())
                .collect(Collectors.joining(" "));
    }

    /** Two players at one screen are one person in both seats, whose match counts for nothing. */
    private Setup setup(Request request, ResolvedOptions options, boolean two) {
        PerSeat<Player> seated = two
                ? PerSeat.from(seat ->
                        new Player.Human(request.personId(), request.ownWords().plain("table." + seat.code())))
                : new PerSeat<>(Player.Human.of(request.person()), Player.Other.BOT);
        MatchPolicy terms = two
                ? MatchPolicy.of(MatchFlag.REMATCH)
                : MatchPolicy.of(MatchFlag.COUNTED, MatchFlag.REMATCH, MatchFlag.HINTS, MatchFlag.UNDO);
        return new Setup(services.newId(), options, terms, seated, null, "");
    }

    /** Tells whether anything changed. */
    private boolean act(Request request, PageRequest asked) {
        Game game = games.latest(request.tx(), asked.match()).orElse(null);
        if (game == null || !game.id().equals(asked.match())) {
            request.tell("refusal.over");
            return false;
        }
        if (!game.seatsOf(request.personId()).contains(asked.seat())) {
            request.tell("page.seat");
            return false;
        }
        game.act(request, asked);
        return !games.latest(request.tx(), game.id()).equals(Optional.of(game));
    }
}
