package laststick.features.play;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import laststick.features.game.SceneButtons;
import laststick.features.game.TurnClock;
import laststick.platform.Button;
import laststick.platform.Card;
import laststick.platform.PersonId;
import laststick.platform.Scene;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Board;
import laststick.rules.match.Deadline;
import laststick.rules.match.Ending;
import laststick.rules.match.Match;
import laststick.rules.match.Phase;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.nim.Move;
import laststick.rules.nim.Rows;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** Draws a match's card for one view. It holds only values, so it can be drawn on any thread, as the call leaves. */
final class MatchCard {
    private final Match match;
    private final CardTarget target;
    private final CardExtras extras;
    private final Optional<Button> table;
    private final boolean moverCutOff;
    private final @Nullable Instant forfeitAt;
    private final boolean stillClocks;
    private final Words words;
    private final MatchText said;

    /**
     * @param table the button that opens the table, if one is served
     * @param moverCutOff whether the player to act has no card that can be reached
     * @param forfeitAt the end of the limit for Ready or a turn, if there is one and it has begun
     * @param stillClocks whether the reader's app may show a time without counting it down
     */
    MatchCard(
            Match match,
            CardTarget target,
            CardExtras extras,
            Optional<Button> table,
            boolean moverCutOff,
            @Nullable Instant forfeitAt,
            boolean stillClocks) {
        this.forfeitAt = forfeitAt;
        this.moverCutOff = moverCutOff;
        this.stillClocks = stillClocks;
        this.match = match;
        this.target = target;
        this.extras = extras;
        this.table = table;
        this.words = target.words();
        this.said = new MatchText(match, words);
    }

    Card at(Instant now) {
        return ringing(null, now);
    }

    Card ringing(@Nullable Move hint, Instant now) {
        Scene scene = scene(hint, now);
        return new Card(
                Text.paragraphs(head(), body(now), extras.note()),
                SceneButtons.of(scene.actions(), words),
                awaited(),
                scene);
    }

    private Scene scene(@Nullable Move hint, Instant now) {
        List<Seat> own = Arrays.stream(Seat.values())
                .filter(seat -> target.audience() != SeatViews.own(seat.rival()))
                .toList();
        return new MatchScene(said, own, extras, table).forCard(now, hint, limitEnd(now));
    }

    Card countdown(int left) {
        if (match.isPreparing()) {
            return frame(Text.paragraphs(head(), preparing(left + "\uFE0F\u20E3")));
        }
        Text first = words.text(
                "board.countdown",
                left + "\uFE0F\u20E3",
                said.name(match.board().starter()));
        return frame(Text.paragraphs(head(), sticks(false), Text.lines(lastBoard(), first)));
    }

    /** The board that has just ended, before the card goes on to what follows it. */
    Card flare(Match before) {
        Text head = new MatchCard(before, target, extras, table, false, null, stillClocks).head();
        return frame(Text.paragraphs(head, sticks(true), latestMoves()));
    }

    private Card frame(Text text) {
        return new Card(
                text, List.of(), List.of(), scene(null, match.activeAt()).animating());
    }

    private Text head() {
        return Text.lines(said.call(target), extras.title(), said.heading(), said.scoreAndTokens(), said.series());
    }

    private Text body(Instant now) {
        if (match.phase() instanceof Phase.Choosing choosing) {
            Text chooser = Text.of("▶ ").then(words.text("turn.choose", said.name(choosing.chooser())));
            return Text.paragraphs(
                    lastBoard(), Sticks.of(choosing.opening().rows()), Text.lines(chooser, clock(now), said.away()));
        }
        if (match.phase() instanceof Phase.Racing race) {
            return Text.paragraphs(
                    Sticks.of(race.opening().rows()),
                    Text.lines(Text.of("⚡ ").then(words.text("duel.race")), said.botsDelay(), clock(now)),
                    match.boards().isEmpty() ? legend() : Text.EMPTY);
        }
        if (match.isPreparing()) {
            return preparing("👀");
        }
        if (match.isOver()) {
            Text board = match.boards().isEmpty() ? Text.EMPTY : sticks(false);
            return Text.paragraphs(board, Text.lines(firstMover(), ending(), ResultLines.of(said)));
        }
        return match.isPlaying() ? playing(now) : gathering(now);
    }

    private Text preparing(String mark) {
        return Text.paragraphs(
                match.boards().isEmpty() ? words.text("duel.how") : lastBoard(),
                Text.lines(words.text("duel.ready", mark), said.botsDelay()));
    }

    private Text firstMover() {
        return match.boards().isEmpty() ? Text.EMPTY : said.firstMover(match.board());
    }

    private Text gathering(Instant now) {
        List<Text> lines = new ArrayList<>();
        for (Seat seat : Seat.values()) {
            if (!match.setup().isBot(seat)) {
                lines.add(words.text(match.hasAgreed(seat) ? "ready.yes" : "ready.no", said.name(seat)));
            }
        }
        lines.add(clock(now));
        return Text.paragraphs(match.options().duel() ? words.text("duel.how") : Text.EMPTY, Text.lines(lines));
    }

    private Text playing(Instant now) {
        Board board = match.board();
        Seat mover = board.toMove();
        Text turn = words.text(match.botToAct() ? "turn.bot" : "turn.move", said.name(mover));
        Move.Take lift = match.turn().lift();
        boolean cornered = !match.botToAct() && board.position().passSaves(match.rules());
        return Text.paragraphs(
                sticks(false),
                Text.lines(
                        // The card may never have shown how the last board ended: the bot chooses at once.
                        board.moves().size() < 2
                                        && match.setup().againstBot()
                                        && !match.options().duel()
                                ? lastBoard()
                                : Text.EMPTY,
                        firstMover(),
                        latestMoves(),
                        Text.of("▶ ").then(turn),
                        lift == null ? Text.EMPTY : words.text("turn.lifted", lift.count(), Rows.letter(lift.row())),
                        cornered ? words.text("turn.cornered") : Text.EMPTY,
                        clock(now),
                        said.away()),
                legend());
    }

    private Text sticks(boolean ablaze) {
        return Sticks.of(match.board(), match.turn().lift(), ablaze);
    }

    private Text latestMoves() {
        int count = match.boards().isEmpty() ? 0 : match.board().moves().size();
        if (count == 0) {
            return Text.EMPTY;
        }
        Board board = match.board();
        // The bot's reply must not hide that the fuse moved for its rival.
        boolean hidden = count > 1
                && match.setup().againstBot()
                && board.moves().get(count - 2).byFuse();
        return Text.lines(hidden ? said.move(board, count - 2) : Text.EMPTY, said.move(board, count - 1));
    }

    /** How the latest finished board ended. */
    private Text lastBoard() {
        int number = match.score(Seat.RED) + match.score(Seat.BLUE);
        if (number == 0) {
            return Text.EMPTY;
        }
        Board board = match.boards().get(number - 1);
        Text winner = said.name(board.winner(match.rules()).orElseThrow());
        return Text.lines(said.move(board, board.moves().size() - 1), words.text("board.won", winner, number));
    }

    /** Until both have moved, in this match or the one before it on the card. */
    private Text legend() {
        boolean known =
                !match.setup().earlier().last().isEmpty() || (match.movedBy(Seat.RED) && match.movedBy(Seat.BLUE));
        return known ? Text.EMPTY : said.legend();
    }

    /** The last move, and why it ended the match if it did. */
    private Text ending() {
        return match.endedBy(Ending.PLAYED)
                ? latestMoves()
                        .then(" ")
                        .then(words.text(match.rules().lastWins() ? "result.last.wins" : "result.last.loses"))
                : latestMoves();
    }

    /** A limit that has not begun shows as if it did now, like the fuse. */
    private Optional<Instant> limitEnd(Instant now) {
        return Deadline.limitOf(match).map(limit -> requireNonNullElse(forfeitAt, now.plus(limit.length())));
    }

    private Text clock(Instant now) {
        Text fuse = match.fuse()
                .map(length -> moverCutOff
                        ? words.text("turn.cutoff", said.name(match.toAct().orElseThrow()))
                        : TurnClock.fuseLine(words, length, match.turn().fuseUntil(), now, stillClocks))
                .orElse(Text.EMPTY);
        return Text.lines(
                fuse, limitEnd(now).map(end -> limit(words.moment(end, now))).orElse(Text.EMPTY));
    }

    private Text limit(Span end) {
        return stillClocks
                ? words.text(
                        "clock.limit.still",
                        end,
                        Deadline.limitOf(match).orElseThrow().length().toMinutes())
                : words.text("clock.limit", end);
    }

    private List<PersonId> awaited() {
        return Arrays.stream(Seat.values())
                .filter(seat -> match.toAct().map(seat::equals).orElse(match.isRacing() || !match.hasAgreed(seat)))
                .flatMap(seat -> match.setup().human(seat).stream())
                .map(Player.Human::id)
                .toList();
    }
}
