package laststick.table;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.stream.Collectors;
import laststick.features.lobby.NamedChallenges;
import laststick.features.play.NewMatch;
import laststick.features.play.PlayModule;
import laststick.features.play.TablePlay;
import laststick.features.players.PlayersModule;
import laststick.features.settings.ChatPolicy;
import laststick.platform.Button;
import laststick.platform.Event;
import laststick.platform.Place;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.MatchPolicy;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.match.Setup;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Handles what a page does, inside the dispatcher's transaction: it opens a match, or acts in one. */
record PageActions(
        Services services,
        ChatPolicy policy,
        PlayersModule players,
        PlayModule play,
        NamedChallenges challenges,
        Viewers viewers) {
    /** The {@link ButtonData#feature} under which a page's requests are routed. */
    static final String FEATURE = "page";

    void handle(Request asked) {
        if (!(asked.act().interaction() instanceof PageInteraction from)) {
            asked.tell("button.unknown");
            return;
        }
        Request request = as(asked, asked.press());
        switch (from.request.type()) {
            case "start" -> show(request, from, start(request, from.request));
            case "accept", "decline" -> answerChallenge(request, from);
            default -> finish(request, from, act(request, from.request, from.viewer), "");
        }
    }

    /** The request as that press, to be answered in the table's wording. */
    private static Request as(Request request, Event.Press press) {
        return new Request(
                request.tx(),
                press,
                request.reply(),
                false,
                request.ownWords().atTable(),
                request.sharedWords().atTable());
    }

    private static void finish(Request request, PageInteraction from, boolean changed, String opened) {
        request.tx().afterCommit(() -> from.result = new PageInteraction.Result(changed, opened));
    }

    private void show(Request request, PageInteraction from, Optional<Match> opened) {
        opened.ifPresent(match -> viewers.show(request.tx(), from.viewer, match));
        finish(request, from, opened.isPresent(), opened.map(Match::id).orElse(""));
    }

    /** It is answered in its own chat, whose bars, hidden names and limits therefore hold. */
    private void answerChallenge(Request request, PageInteraction from) {
        Tx tx = request.tx();
        PageRequest asked = from.request;
        Place chat = challenges.placeOf(tx, request.person(), asked.match()).orElse(null);
        finish(request, from, false, "");
        if (chat == null) {
            request.tell("offer.gone");
        } else if (asked.type().equals("decline")) {
            challenges.decline(tx, asked.match());
            finish(request, from, true, "");
        } else {
            Event.Press press = new Event.Press(
                    new PageInteraction(from.viewer, asked, chat),
                    request.press().data(),
                    "",
                    false);
            players.gate()
                    .pass(
                            as(request, press),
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
    private boolean act(Request request, PageRequest asked, Viewer viewer) {
        Tx tx = request.tx();
        TablePlay table = play.atTable();
        Match match = table.latest(tx, asked.match()).orElse(null);
        Seat seat = Seat.of(asked.seat());
        if (match == null || !match.id().equals(asked.match())) {
            request.tell("refusal.over");
            return false;
        }
        if (!match.setup().seatsOf(request.personId()).contains(seat)) {
            request.tell("page.seat");
            return false;
        }
        if (asked.action().equals("extra")) {
            Scenes.extras(match, table.caption(tx, match, viewer.words, false)).stream()
                    .filter(button -> button.target().equals(asked.extra()))
                    .findFirst()
                    .ifPresentOrElse(
                            button -> pressOnCard(request, match, button), () -> request.tell("refusal.offered"));
        } else {
            table.act(request, match, seat, asked.step(), asked.action(), asked.row(), asked.count());
        }
        return !table.latest(tx, match.id()).equals(Optional.of(match));
    }

    /** Another feature's button follows a match up on its card, so it is pressed there, and the page follows. */
    private void pressOnCard(Request request, Match match, Button button) {
        View card = services.views().of(request.tx(), match.id()).stream()
                .filter(view -> view.address() != null)
                .findFirst()
                .orElse(null);
        if (card == null) {
            request.tell("refusal.offered");
            return;
        }
        PageInteraction from = (PageInteraction) request.act().interaction();
        Event.Press press = new Event.Press(
                new PageInteraction(from.viewer, from.request, card.place()),
                button.target(),
                requireNonNull(card.address()),
                card.target().privately());
        services.routes().find(press).orElseThrow().handler().accept(as(request, press));
    }
}
