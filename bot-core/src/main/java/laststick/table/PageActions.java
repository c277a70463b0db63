package laststick.table;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import laststick.chat.Button;
import laststick.chat.Event;
import laststick.chat.Place;
import laststick.delivery.View;
import laststick.lobby.NamedChallenges;
import laststick.match.Both;
import laststick.match.Match;
import laststick.match.Player;
import laststick.match.Seat;
import laststick.match.Setup;
import laststick.match.Term;
import laststick.match.Terms;
import laststick.options.Options;
import laststick.play.Matches;
import laststick.play.Play;
import laststick.play.TablePlay;
import laststick.players.Players;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.settings.Denial;
import laststick.settings.Rulebook;
import laststick.store.Tx;

/** Handles what a page does, inside the dispatcher's transaction: it opens a match, or acts in one. */
record PageActions(
        Kit kit, Rulebook rulebook, Players players, Play play, NamedChallenges challenges, Viewers viewers) {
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
                            there -> show(
                                    there,
                                    from,
                                    challenges
                                            .accept(there, asked.match(), asked.step())
                                            .flatMap(match -> play.matches().find(tx, match.id()))));
        }
    }

    private Optional<Match> start(Request request, PageRequest asked) {
        Tx tx = request.tx();
        String typed = asked.options().entrySet().stream()
                .map(option -> option.getKey() + "=" + option.getValue())
                .collect(Collectors.joining(" "));
        return rulebook.apply(request, typed, rulebook.forNewcomers(tx, request.place()))
                .flatMap(choices -> {
                    Setup setup = setup(request, choices.resolve(), asked.mode().equals("two"));
                    Optional<Denial> denial = play.admission().check(request, setup);
                    if (denial.isPresent()) {
                        request.tell(denial.get());
                        return Optional.empty();
                    }
                    players.people().enrol(tx, request.person());
                    Matches matches = play.matches();
                    matches.open(tx, Match.on(setup, matches.deal(setup.options()), tx.now()), Set.of());
                    return matches.find(tx, setup.id());
                });
    }

    /** Two players at one screen are one person in both seats, whose match counts for nothing. */
    private Setup setup(Request request, Options options, boolean two) {
        Both<Player> seated = two
                ? Both.from(seat ->
                        new Player.Human(request.personId(), request.ownWords().plain("table." + seat.code())))
                : new Both<>(Player.Human.of(request.person()), Player.Other.BOT);
        Terms terms = two ? Terms.of(Term.REMATCH) : Terms.of(Term.COUNTED, Term.REMATCH, Term.HINTS, Term.UNDO);
        return new Setup(kit.newId(), options, terms, seated, null, "");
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
        View card = kit.views().of(request.tx(), match.id()).stream()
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
                card.spot().privately());
        kit.routes().find(press).orElseThrow().handler().accept(as(request, press));
    }
}
