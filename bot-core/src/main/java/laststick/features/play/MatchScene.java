package laststick.features.play;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import laststick.features.game.SceneButtons;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Board;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Phase;
import laststick.rules.match.Seat;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.options.ResolvedOptions;
import org.jspecify.annotations.Nullable;

/**
 * Describes a match as a {@link Scene}. It holds only values, so it can be drawn on any thread.
 *
 * @param own the seats that are played from this card or page
 * @param table the button that opens the table, if one is served and this is a card
 */
record MatchScene(MatchText said, List<Seat> own, CardExtras extras, Optional<Button> table) {

    /** @param limit when whoever is awaited forfeits */
    Scene forPage(Instant now, @Nullable Move hint, Optional<Instant> limit) {
        return at(now, hint, limit, caption());
    }

    /** A card's own text is its caption, so only the outcome is worded again. */
    Scene forCard(Instant now, @Nullable Move hint, Optional<Instant> limit) {
        return at(now, hint, limit, new Scene.Caption("", "", List.of(), outcome()));
    }

    private String outcome() {
        return said.match().isOver() ? ResultLines.headline(said).plain() : "";
    }

    private Scene at(Instant now, @Nullable Move hint, Optional<Instant> limit, Scene.Caption caption) {
        Match match = said.match();
        Move lift = match.turn().lift();
        ResolvedOptions options = match.options();
        return new Scene(
                match.id(),
                match.step(),
                stage(),
                new Scene.Terms(
                        match.rules().lastWins(),
                        match.rules().mostFrom(Rows.LONGEST),
                        options.boards() / 2 + 1,
                        options.duel(),
                        options.level().code()),
                Arrays.stream(Seat.values()).map(this::participant).toList(),
                own.stream().map(Seat::index).toList(),
                match.boards().stream().map(this::layout).toList(),
                nextRows(),
                new Scene.Turn(
                        match.toAct().map(Seat::index).orElse(null),
                        lift == null ? null : SceneButtons.pick(lift),
                        hint == null ? null : SceneButtons.pick(hint),
                        match.fuse()
                                .map(fuse -> Scene.Fuse.of(fuse, match.turn().fuseUntil(), now))
                                .orElse(null),
                        limit.map(end -> Scene.millisUntil(end, now)).orElse(null)),
                match.winner().map(Seat::index).orElse(null),
                caption,
                new MatchActions(match, said.words(), own, hint).with(extras, table));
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

    private Scene.Participant participant(Seat seat) {
        Match match = said.match();
        String level = match.setup().isBot(seat)
                ? RuleWords.level(said.words(), match.options().level())
                : null;
        return new Scene.Participant(said.name(seat).plain(), level, match.hasAgreed(seat));
    }

    private Scene.Layout layout(Board board) {
        List<Scene.Played> moves = new ArrayList<>();
        for (Board.Played played : board.moves()) {
            Scene.Pick pick = SceneButtons.pick(played.move());
            moves.add(new Scene.Played(
                    pick.row(), pick.count(), board.moverOf(moves.size()).index(), played.byFuse()));
        }
        Position opening = board.opening();
        return new Scene.Layout(
                opening.rows().counts(),
                Arrays.stream(Seat.values())
                        .filter(seat -> seat == board.starter() ? opening.moverHasToken() : opening.rivalHasToken())
                        .map(Seat::index)
                        .toList(),
                board.starter().index(),
                moves,
                board.winner(said.match().rules()).map(Seat::index).orElse(null));
    }

    private @Nullable List<Integer> nextRows() {
        Phase phase = said.match().phase();
        if (phase instanceof Phase.Racing race) {
            return race.opening().rows().counts();
        }
        return phase instanceof Phase.Choosing choosing
                ? choosing.opening().rows().counts()
                : null;
    }

    private Scene.Caption caption() {
        Match match = said.match();
        List<Text> notes = new ArrayList<>();
        if (match.isOver()) {
            notes.add(ResultLines.of(said));
        } else if (match.isPlaying() && match.board().position().passSaves(match.rules())) {
            notes.add(said.words().text("turn.cornered"));
        }
        notes.add(match.isOver() ? Text.EMPTY : said.away());
        notes.add(said.duelNotes());
        notes.add(match.isOver() || match.boards().isEmpty() ? said.series() : Text.EMPTY);
        notes.add(extras.note());
        String outcome = outcome();
        return new Scene.Caption(
                RuleWords.oneLine(extras.title()),
                match.has(MatchFlag.PRACTICE)
                        ? RuleWords.ofPosition(said.words(), match.options())
                        : RuleWords.oneLine(said.heading()),
                Text.lines(notes)
                        .plain()
                        .lines()
                        .filter(line -> match.winner().isEmpty() || !line.equals(outcome))
                        .toList(),
                outcome);
    }
}
