package laststick.learn;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import laststick.delivery.Audience;
import laststick.match.Board;
import laststick.match.Both;
import laststick.match.Match;
import laststick.match.Player;
import laststick.match.Seat;
import laststick.match.Setup;
import laststick.match.Term;
import laststick.match.Terms;
import laststick.nim.Level;
import laststick.nim.Position;
import laststick.nim.Rules;
import laststick.options.Choices;
import laststick.options.Option;
import laststick.options.Options;
import laststick.play.Admission;
import laststick.play.Matches;
import laststick.players.People;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.settings.Denial;
import laststick.settings.Rulebook;
import laststick.store.Tx;

/** Opens a position to be played privately against Perfect: uncounted, with no Hint, Undo or fuse. */
record PracticeMatches(Kit kit, Rulebook rulebook, People people, Matches matches, Admission admission) {
    /** The person is to move in the position. The origin tells its trims what it is. */
    record Task(Position position, Rules rules, String origin) {}

    /** Opens the task in a new message. */
    Optional<Match> post(Request request, Task task) {
        Optional<Match> made = make(request, task);
        made.ifPresent(match -> {
            matches.place(request.tx(), match, request.ownSpot(Audience.RED));
            matches.open(request.tx(), match, Set.of());
        });
        return made;
    }

    /** Opens the task on the pressed message, unless that has become a match already. */
    void replacePressed(Request request, Task task) {
        make(request, task).ifPresent(match -> {
            if (matches.placeOver(request, match, request.ownSpot(Audience.RED))) {
                matches.open(request.tx(), match, Set.of());
            } else {
                request.tell("refusal.old");
            }
        });
    }

    /** Opens a task on the pressed card of the person's own finished practice. The card then is no longer that one's. */
    void followUp(Request request, String matchId, Function<Match, Task> next) {
        Tx tx = request.tx();
        Match over = matches.find(tx, matchId)
                .filter(match -> match.has(Term.PRACTICE) && match.isOver())
                .orElse(null);
        if (over == null) {
            request.tell("button.unknown");
            return;
        }
        if (over.setup().seatOf(request.personId()).isEmpty()) {
            request.tell("button.notyours");
            return;
        }
        kit.views()
                .pressed(tx, matchId, request.press())
                .ifPresentOrElse(
                        view -> make(request, next.apply(over)).ifPresent(match -> {
                            matches.placeOn(tx, match, view, Audience.RED);
                            matches.follow(tx, over, match);
                            matches.open(tx, match, Set.of());
                        }),
                        () -> request.tell("refusal.old"));
    }

    /** If the match is not admitted, the person is told why. */
    private Optional<Match> make(Request request, Task task) {
        people.enrol(request.tx(), request.person());
        Position position = task.position();
        Options options = Choices.NONE
                .with(Option.LAST, task.rules().lastWins() ? "wins" : "loses")
                .with(Option.TAKE, task.rules().capped() ? "three" : "row")
                .with(Option.ROWS, position.rows().toString())
                .with(Option.PASS, position.moverHasToken() || position.rivalHasToken() ? "on" : "off")
                .with(Option.BOARDS, "1")
                .with(Option.STARTS, "me")
                .with(Option.LEVEL, Level.PERFECT.code())
                .with(
                        Option.TAPS,
                        rulebook.defaults(request.tx(), request.place()).orDefault(Option.TAPS))
                .resolve();
        Both<Player> players = new Both<>(Player.Human.of(request.person()), Player.Other.BOT);
        Setup setup = new Setup(kit.newId(), options, Terms.of(Term.PRACTICE), players, null, task.origin());
        Optional<Denial> denial = admission.check(request, setup);
        denial.ifPresent(request::tell);
        return denial.isPresent()
                ? Optional.empty()
                : Optional.of(Match.on(setup, Board.fresh(position, Seat.RED), request.now()));
    }
}
