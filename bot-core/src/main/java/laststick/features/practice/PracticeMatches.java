package laststick.features.practice;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import laststick.features.play.CardExtras;
import laststick.features.play.MatchOpener;
import laststick.features.play.MatchService;
import laststick.features.play.NewMatch;
import laststick.features.play.Placement;
import laststick.features.settings.ChatPolicy;
import laststick.platform.Button;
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
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Opens a position to be played privately against Perfect: uncounted, with no Hint, Undo or fuse. */
public record PracticeMatches(Services services, ChatPolicy policy, MatchService matches, MatchOpener opener) {
    /** The action of the button Try again. */
    public static final String AGAIN = "again";

    /** The person is to move in the position. The origin tells its extras what it is. */
    public record Task(Position position, Rules rules, String origin) {}

    /** Opens the task in a new message. */
    public Optional<Match> post(Request request, Task task) {
        return open(request, NewMatch.of(make(request, task), new Placement.Post(request.ownTarget(Audience.RED))));
    }

    /** Opens the task with no card, for a page to show. */
    public Optional<Match> openAtTable(Request request, Task task) {
        return open(request, NewMatch.of(make(request, task)));
    }

    /** The person's unfinished practice, if it has this origin. */
    public Optional<Match> underWay(Request request, String origin) {
        return matches.liveOf(request.tx(), request.personId()).stream()
                .filter(match -> match.setup().origin().equals(origin))
                .findFirst();
    }

    /** Opens the task on the pressed message, unless that has become a match already. */
    public void replacePressed(Request request, Task task) {
        Placement pressed = new Placement.OnPressed(request.ownTarget(Audience.RED), request.press(), "refusal.old");
        open(request, NewMatch.of(make(request, task), pressed));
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
        if (services.views().pressed(tx, matchId, request.press()).isEmpty()) {
            request.tell("refusal.old");
        } else {
            replace(request, over, next.apply(over));
        }
    }

    /** Try again, for the extras of a finished practice. Its press is for the feature to pass to {@link #followUp}. */
    public CardExtras.Again again(Match over, String feature, Words words, Function<Request, Task> next) {
        Button button = ButtonData.of(feature, over.id(), 0).button(words.plain("button.again"), AGAIN);
        return new CardExtras.Again(
                button.styled(Button.Style.PRIMARY), request -> replace(request, over, next.apply(request)));
    }

    private void replace(Request request, Match over, Task task) {
        List<Placement> cards = services.views().of(request.tx(), over.id()).stream()
                .<Placement>map(card -> new Placement.TakeOver(card, Audience.RED))
                .toList();
        open(request, NewMatch.of(make(request, task), cards).following(over));
    }

    private Optional<Match> open(Request request, NewMatch wanted) {
        return opener.open(request, wanted).ifRefused(request::tell);
    }

    /** The task as a match, for a feature that places its cards itself. */
    public Match make(Request request, Task task) {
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
        return Match.on(setup, Board.fresh(position, Seat.RED), request.now());
    }
}
