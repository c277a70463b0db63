package laststick.table;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import laststick.chat.Button;
import laststick.chat.Event;
import laststick.delivery.View;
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
import laststick.players.People;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.settings.Denial;
import laststick.settings.Rulebook;
import laststick.store.Tx;

/** Handles what a page does, inside the dispatcher's transaction: it opens a match, or acts in one. */
record PageActions(Kit kit, Rulebook rulebook, People people, Play play, Viewers viewers) {
    /** The {@link ButtonData#feature} under which a page's requests are routed. */
    static final String FEATURE = "page";

    void handle(Request request) {
        if (!(request.act().interaction() instanceof PageInteraction from)) {
            request.tell("button.unknown");
            return;
        }
        PageInteraction.Result result = from.request.type().equals("start")
                ? start(request, from.request)
                        .map(match -> {
                            viewers.show(request.tx(), from.viewer, match);
                            return new PageInteraction.Result(true, match.id());
                        })
                        .orElse(new PageInteraction.Result(false, ""))
                : new PageInteraction.Result(act(request, from.request, from.viewer), "");
        request.tx().afterCommit(() -> from.result = result);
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
                    people.enrol(tx, request.person());
                    Matches matches = play.matches();
                    matches.open(tx, Match.on(setup, matches.deal(setup.options()), tx.now()), Set.of());
                    return matches.find(tx, setup.id());
                });
    }

    /** Two players at one screen are one person in both seats, whose match counts for nothing. */
    private Setup setup(Request request, Options options, boolean two) {
        Both<Player> players = two
                ? Both.from(seat ->
                        new Player.Human(request.personId(), request.ownWords().plain("table." + seat.code())))
                : new Both<>(Player.Human.of(request.person()), Player.Other.BOT);
        Terms terms = two ? Terms.of(Term.REMATCH) : Terms.of(Term.COUNTED, Term.REMATCH, Term.HINTS, Term.UNDO);
        return new Setup(kit.newId(), options, terms, players, null, "");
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
            Scenes.extras(match, table.caption(tx, match, viewer.words)).stream()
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
        kit.routes()
                .find(press)
                .orElseThrow()
                .handler()
                .accept(new Request(
                        request.tx(), press, request.reply(), false, request.ownWords(), request.sharedWords()));
    }
}
