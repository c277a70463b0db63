package laststick.features.play;

import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import laststick.platform.Scene;
import laststick.rules.match.Board;
import laststick.rules.match.Match;
import laststick.rules.match.Phase;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.nim.Move;
import laststick.rules.nim.Rows;
import org.jspecify.annotations.Nullable;

/** Gives a match's facts as a {@link Scene}, for adapters that draw a board of their own. */
record MatchScene(MatchText said) {
    /** @param fuseEnd null if no fuse is burning */
    Scene of(List<Scene.Control> controls, @Nullable Instant fuseEnd, Scene.@Nullable Countdown limit) {
        Match match = said.match();
        Board board = shownBoard();
        return new Scene(
                stage(),
                rowsOf(board),
                take(match.turn().lift()),
                lastMoveOn(board),
                match.toAct().map(MatchScene::colour).orElse(null),
                player(Seat.RED, board),
                player(Seat.BLUE, board),
                match.rules().lastWins(),
                deadline(fuseEnd, limit),
                match.isOver() ? result() : null,
                controls);
    }

    /** A board with nobody to move, as the 3-2-1 and the flare show it. The 3-2-1 of a duel has none. */
    Scene animating(@Nullable Board board) {
        return new Scene(
                Scene.Stage.ANIMATING,
                rowsOf(board),
                null,
                lastMoveOn(board),
                null,
                player(Seat.RED, board),
                player(Seat.BLUE, board),
                said.match().rules().lastWins(),
                null,
                null,
                List.of());
    }

    static Scene.@Nullable Take take(@Nullable Move move) {
        return move instanceof Move.Take take ? new Scene.Take(take.row(), take.count()) : null;
    }

    /** There is none before a duel's rows are dealt, or if a match ended before its first board was opened. */
    private @Nullable Board shownBoard() {
        Match match = said.match();
        if (match.phase() instanceof Phase.Choosing choosing) {
            return Board.fresh(choosing.opening(), choosing.chooser());
        }
        if (match.phase() instanceof Phase.Racing race) {
            return Board.fresh(race.opening(), Seat.RED);
        }
        return match.boards().isEmpty() || match.isPreparing() ? null : match.board();
    }

    private Scene.Stage stage() {
        Match match = said.match();
        if (match.phase() instanceof Phase.Choosing) {
            return Scene.Stage.CHOOSING;
        }
        if (match.isPreparing() || match.isRacing()) {
            return match.isRacing() ? Scene.Stage.RACING : Scene.Stage.PREPARING;
        }
        return match.isOver() ? Scene.Stage.OVER : match.isPlaying() ? Scene.Stage.PLAYING : Scene.Stage.GATHERING;
    }

    private static List<Scene.Row> rowsOf(@Nullable Board board) {
        if (board == null) {
            return List.of();
        }
        Rows left = board.position().rows();
        return IntStream.range(0, left.size())
                .mapToObj(row ->
                        new Scene.Row(left.at(row), board.opening().rows().at(row)))
                .toList();
    }

    private static Scene.@Nullable LastMove lastMoveOn(@Nullable Board board) {
        if (board == null || board.moves().isEmpty()) {
            return null;
        }
        int index = board.moves().size() - 1;
        Board.Played played = board.moves().get(index);
        return new Scene.LastMove(colour(board.moverOf(index)), take(played.move()), played.byFuse());
    }

    private Scene.Participant player(Seat seat, @Nullable Board board) {
        Match match = said.match();
        return new Scene.Participant(
                said.fullName(seat).plain(),
                match.setup().human(seat).map(Player.Human::id).orElse(null),
                match.setup().isBot(seat),
                match.score(seat),
                board == null ? 0 : board.dish(seat),
                board != null && board.holdsToken(seat));
    }

    private Scene.@Nullable Countdown deadline(@Nullable Instant fuseEnd, Scene.@Nullable Countdown limit) {
        return fuseEnd != null && (limit == null || fuseEnd.isBefore(limit.endsAt()))
                ? new Scene.Countdown(fuseEnd, said.match().fuse().orElseThrow())
                : limit;
    }

    private Scene.FinalResult result() {
        return new Scene.FinalResult(
                said.match().winner().map(MatchScene::colour).orElse(null), ResultLines.headline(said));
    }

    private static Scene.Colour colour(Seat seat) {
        return seat == Seat.RED ? Scene.Colour.RED : Scene.Colour.BLUE;
    }
}
