package laststick.features.play;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import laststick.features.players.Results;
import laststick.features.settings.RuleWords;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Board;
import laststick.rules.match.IllegalMove;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Phase;
import laststick.rules.match.Player;
import laststick.rules.match.RatingNote;
import laststick.rules.match.Seat;
import laststick.rules.match.Series;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.options.Option;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.text.Words;

/** Words a match's names, score, heading, moves and refusals in one language. */
public record MatchText(Match match, Words words) {
    public static String mark(Seat seat) {
        return seat == Seat.RED ? "🔴" : "🔷";
    }

    /** The name alone, unless it could as well be the rival's. */
    public Text name(Seat seat) {
        boolean shared =
                bareName(seat).plain().equalsIgnoreCase(bareName(seat.rival()).plain());
        return shared ? bareName(seat).then(" " + mark(seat)) : bareName(seat);
    }

    /** For the start of a line, where a name must not pass for a row, a turn or a result. */
    public Text markedName(Seat seat) {
        return Text.of(mark(seat) + " ").then(bareName(seat));
    }

    Text bareName(Seat seat) {
        Player player = match.setup().players().of(seat);
        if (player instanceof Player.Human human) {
            return Text.of(new Span.Name(human.name()));
        }
        return words.text(player == Player.Other.BOT ? "player.bot" : "player.forgotten");
    }

    /** With its level, if it is the bot. */
    public Text fullName(Seat seat) {
        return match.setup().isBot(seat)
                ? words.text(
                        "player.level", RuleWords.level(words, match.options().level()))
                : bareName(seat);
    }

    Text score() {
        return score(" ", " ");
    }

    /** A pass token stands beside whoever holds it. */
    Text scoreAndTokens() {
        return score(token(Seat.RED), token(Seat.BLUE));
    }

    private String token(Seat seat) {
        return match.isPlaying() && match.board().holdsToken(seat) ? " 🎟 " : " ";
    }

    private Text score(String before, String after) {
        String score = before + match.score(Seat.RED) + " – " + match.score(Seat.BLUE) + after;
        return markedName(Seat.RED).then(score).then(fullName(Seat.BLUE)).then(" " + mark(Seat.BLUE));
    }

    /** Tells it apart from other matches. */
    Text summary() {
        return score().then(
                        match.isPlaying()
                                ? RuleWords.DOT + match.board().position().rows()
                                : "");
    }

    Text away() {
        return Text.lines(Arrays.stream(Seat.values())
                .filter(match::isAway)
                .map(seat -> words.text("turn.away", name(seat)))
                .toList());
    }

    /** The running score of a card that has held more than one match. */
    Text series() {
        Series series = Series.including(match);
        return match.setup().earlier().equals(Series.NONE)
                ? Text.EMPTY
                : words.text("match.series", name(Seat.RED), series.red(), series.blue(), name(Seat.BLUE));
    }

    /** Mentions the players who have been called and have not acted, unless the card is in a direct message or their rival's own. */
    Text call(CardTarget target) {
        List<Text> mentions = Arrays.stream(Seat.values())
                .filter(seat -> match.sides().of(seat).called())
                .filter(seat -> !target.place().isDirect() && target.audience() != SeatViews.own(seat.rival()))
                .flatMap(seat -> match.setup().human(seat).stream())
                .map(human -> Text.of(new Span.Mention(human.id(), human.name())))
                .toList();
        return mentions.isEmpty()
                ? Text.EMPTY
                : words.text(match.isOver() ? "match.called" : "match.call", Text.join(", ", mentions));
    }

    Text pairing() {
        return words.text("match.pairing", bareName(Seat.RED), fullName(Seat.BLUE));
    }

    Text heading() {
        boolean between = match.phase() instanceof Phase.Choosing || match.isPreparing() || match.isRacing();
        int board = match.boards().size() + (between ? 1 : 0);
        boolean numbered = match.options().boards() > 1 && board > 0;
        // Who started the first board is no news on a later one, and would read as if it held there too.
        ResolvedOptions options =
                board > 1 ? match.options().with(Option.STARTS, Option.STARTS.byDefault()) : match.options();
        return RuleWords.heading(
                words,
                options,
                bareName(Seat.RED),
                numbered ? RuleWords.DOT + words.plain("heading.board", board) : "",
                headingTellsOfRating() ? List.of(words.text(ratingKey())) : List.of());
    }

    /** Only friends in a group expect a rating, and a result that moved none says why itself. */
    private boolean headingTellsOfRating() {
        RatingNote note = match.ratingNote();
        return match.setup().group() != null
                && !match.setup().againstBot()
                && (!match.has(MatchFlag.RATED) || note == RatingNote.NONE || note == RatingNote.SAME_RIVAL);
    }

    private String ratingKey() {
        if (match.has(MatchFlag.RATED)) {
            return "heading.rated";
        }
        if (match.has(MatchFlag.PAST_DAILY_LIMIT)) {
            return "unrated.limit";
        }
        return Results.isLargeEnough(match.options()) ? "unrated.start" : "unrated.small";
    }

    /** For the table: how a duel goes until its first move, and then who made that. */
    Text duelNotes() {
        if (match.isPlaying()) {
            return firstMover(match.board());
        }
        boolean explained = match.options().duel() && match.boards().isEmpty() && !match.isRacing() && !match.isOver();
        // The countdown leaves time for a few words only.
        String how = match.isPreparing() ? "table.race.how" : "duel.how";
        return Text.lines(explained ? words.text(how) : Text.EMPTY, botsDelay());
    }

    Text botsDelay() {
        return match.setup().againstBot() && (match.isPreparing() || match.isRacing())
                ? words.text("duel.bot", match.options().level().raceDelay().toSeconds())
                : Text.EMPTY;
    }

    /** Who won the race for a duel's board, and how quickly. */
    Text firstMover(Board board) {
        Duration time = board.raceTime();
        return time == null
                ? Text.EMPTY
                : words.text(
                        "duel.first",
                        name(board.starter()),
                        String.format(Locale.forLanguageTag(words.code()), "%.1f", time.toMillis() / 1000.0));
    }

    Text move(Board board, int index) {
        Board.Played played = board.moves().get(index);
        Seat mover = board.moverOf(index);
        if (!(played.move() instanceof Move.Take take)) {
            return words.text("move.pass", name(mover));
        }
        return played.byFuse()
                ? words.text("move.fuse", name(mover), take.count(), Rows.letter(take.row()))
                : words.text("move.take", markedName(mover), take.count(), Rows.letter(take.row()));
    }

    /** What the buttons mean, by one that is on the card and, where the rows allow, does not read like its row's count. */
    Text legend() {
        Rows rows = match.openPosition().map(Position::rows).orElse(Rows.CLASSIC);
        int row = rows.at(2) > 2 ? 2 : rows.longest();
        Move.Take example = new Move.Take(row, rows.at(row) > 2 ? 2 : 1);
        return Text.lines(
                words.text(
                        match.liftsFirst() ? "legend.lift" : "legend.take",
                        example.code(),
                        example.count(),
                        Rows.letter(row)),
                match.options().tokens() && !match.isRacing() ? words.text("legend.token") : Text.EMPTY);
    }

    /** What <b>?</b> tells. */
    Text help() {
        return Text.lines(
                words.text(match.rules().lastWins() ? "legend.wins" : "legend.loses"),
                legend(),
                words.text("legend.rows"));
    }

    Text refusal(IllegalMove refusal) {
        return switch (refusal) {
            case OVER -> words.text("refusal.over");
            case NOT_YOUR_TURN -> words.text("refusal.turn", name(match.toAct().orElseThrow()));
            case OLD_CARD -> words.text("refusal.old");
            case NO_SUCH_TAKE -> words.text("refusal.take");
            case NO_TOKEN -> words.text("refusal.token");
            case NOTHING_LIFTED -> words.text("refusal.lifted");
            case NOTHING_TO_UNDO -> words.text("refusal.undo");
            case ALREADY_AGREED -> words.text("refusal.agreed");
            case RESIGN_TOO_SOON -> words.text("resign.again");
            case NOT_OFFERED -> words.text("refusal.offered");
            case BEATEN -> words.text("refusal.beaten");
            case NO_FIRST_PASS -> words.text("refusal.firstpass");
        };
    }
}
