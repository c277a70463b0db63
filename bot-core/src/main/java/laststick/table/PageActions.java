package laststick.table;

import java.util.Optional;
import java.util.stream.Collectors;
import laststick.features.game.Game;
import laststick.features.game.Games;
import laststick.features.lobby.NamedChallenges;
import laststick.features.play.NewMatch;
import laststick.features.play.PlayModule;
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
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Handles a page's tap, inside the dispatcher's transaction: it opens a match, or acts in a game. */
record PageActions(Services services, ChatPolicy policy, PlayModule play, Games games, NamedChallenges challenges) {

    void handle(Request request, Event.Tap tap) {
        PageInteraction from = (PageInteraction) tap.interaction();
        switch (tap.request().type()) {
            case "start" -> show(request, from, start(request, tap.request()));
            case "accept", "decline" -> answerChallenge(request, from, tap.request());
            default -> finish(request, from, act(request, tap.request()), "");
        }
    }

    private static void finish(Request request, PageInteraction from, boolean changed, String opened) {
        request.tx().afterCommit(() -> from.result = new PageInteraction.Result(changed, opened));
    }

    private void show(Request request, PageInteraction from, Optional<Match> opened) {
        String id = opened.map(Match::id).orElse("");
        opened.ifPresent(match -> from.viewer.session.show(request.tx(), from.viewer, id));
        finish(request, from, opened.isPresent(), id);
    }

    /** It is answered in its own chat, whose bars, hidden names and limits therefore hold. */
    private void answerChallenge(Request request, PageInteraction from, PageRequest asked) {
        Tx tx = request.tx();
        Place chat = challenges.placeOf(tx, request.person(), asked.match()).orElse(null);
        finish(request, from, false, "");
        if (chat == null) {
            request.tell("offer.gone");
        } else if (asked.type().equals("decline")) {
            challenges.decline(tx, asked.match());
            finish(request, from, true, "");
        } else {
            Event.Tap inChat = new Event.Tap(new PageInteraction(from.viewer, asked, chat), asked);
            services.hooks()
                    .pass(
                            new Request(tx, inChat, request.reply(), false, request.ownWords(), request.sharedWords()),
                            there -> show(there, from, challenges.accept(there, asked.match(), asked.step())));
        }
    }

    private Optional<Match> start(Request request, PageRequest asked) {
        Tx tx = request.tx();
        String typed = asked.options().entrySet().stream()
                .map(option -> option.getKey() + "=" + option.getValue())
                .collect(Collectors.joining(" "));
        return policy.apply(request, typed, policy.forNewcomers(tx, request.place()))
                .flatMap(choices -> {
                    Setup setup = setup(request, choices.resolve(), asked.mode().equals("two"));
                    Match match = Match.on(setup, play.matches().deal(setup.options()), tx.now());
                    return play.opener().open(request, NewMatch.of(match)).ifRefused(request::tell);
                });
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
