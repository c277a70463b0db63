package laststick.features.practice;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import laststick.features.play.Admission;
import laststick.features.play.MatchService;
import laststick.features.players.PersonRepository;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.PolicyDenial;
import laststick.rules.match.Board;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.MatchPolicy;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.match.Setup;
import laststick.rules.nim.Level;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rules;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.delivery.Audience;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Opens a position to be played privately against Perfect: uncounted, with no Hint, Undo or fuse. */
public record PracticeMatches(
        Services services, ChatPolicy policy, PersonRepository people, MatchService matches, Admission admission) {
    /** The person is to move in the position. The origin tells its trims what it is. */
    public record Task(Position position, Rules rules, String origin) {}

    /** Opens the task in a new message. */
    public Optional<Match> post(Request request, Task task) {
        Optional<Match> made = make(request, task);
        made.ifPresent(match -> {
            matches.place(request.tx(), match, request.ownTarget(Audience.RED));
            matches.open(request.tx(), match, Set.of());
        });
        return made;
    }

    /** Opens the task on the pressed message, unless that has become a match already. */
    public void replacePressed(Request request, Task task) {
        make(request, task).ifPresent(match -> {
            if (matches.placeOver(request, match, request.ownTarget(Audience.RED))) {
                matches.open(request.tx(), match, Set.of());
            } else {
                request.tell("refusal.old");
            }
        });
    }

    /** Opens a task on the pressed card of the person's own finished practice. The card then is no longer that one's. */
    public void followUp(Request request, String matchId, Function<Match, Task> next) {
        Tx tx = request.tx();
        Match over = matches.find(tx, matchId)
                .filter(match -> match.has(MatchFlag.PRACTICE) && match.isOver())
                .orElse(null);
        if (over == null) {
            request.tell("button.unknown");
            return;
        }
        if (over.setup().seatOf(request.personId()).isEmpty()) {
            request.tell("button.notyours");
            return;
        }
        services.views()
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
        ResolvedOptions options = PartialOptions.NONE
                .with(Option.LAST, task.rules().lastWins() ? "wins" : "loses")
                .with(Option.TAKE, task.rules().capped() ? "three" : "row")
                .with(Option.ROWS, position.rows().toString())
                .with(Option.PASS, position.moverHasToken() || position.rivalHasToken() ? "on" : "off")
                .with(Option.BOARDS, "1")
                .with(Option.STARTS, "me")
                .with(Option.LEVEL, Level.PERFECT.code())
                .with(
                        Option.TAPS,
                        policy.defaults(request.tx(), request.place()).orDefault(Option.TAPS))
                .resolve();
        PerSeat<Player> players = new PerSeat<>(Player.Human.of(request.person()), Player.Other.BOT);
        Setup setup =
                new Setup(services.newId(), options, MatchPolicy.of(MatchFlag.PRACTICE), players, null, task.origin());
        Optional<PolicyDenial> denial = admission.check(request, setup);
        denial.ifPresent(request::tell);
        return denial.isPresent()
                ? Optional.empty()
                : Optional.of(Match.on(setup, Board.fresh(position, Seat.RED), request.now()));
    }
}
