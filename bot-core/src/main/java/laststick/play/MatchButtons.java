package laststick.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import laststick.chat.Button;
import laststick.chat.ButtonRow;
import laststick.delivery.Audience;
import laststick.match.Match;
import laststick.match.Phase;
import laststick.match.Seat;
import laststick.match.Term;
import laststick.nim.Move;
import laststick.nim.Position;
import laststick.nim.Rows;
import laststick.routing.ButtonData;
import laststick.text.Words;
import org.jspecify.annotations.Nullable;

/** The buttons of a match card. Only what is legal has one. */
final class MatchButtons {
    private final Match match;
    private final Words words;
    private final ButtonData data;

    MatchButtons(Match match, Words words) {
        this.match = match;
        this.words = words;
        this.data = ButtonData.of(Action.FEATURE, match.id(), match.step());
    }

    /** @param ringed the move that a hint points to */
    List<ButtonRow> rows(Audience audience, @Nullable Move ringed, List<Button> trim) {
        if (match.isOver()) {
            return List.of(ButtonRow.of(afterTheEnd()), ButtonRow.of(trim));
        }
        List<ButtonRow> rows = new ArrayList<>();
        List<Button> controls = new ArrayList<>();
        if (match.isPlaying()) {
            rows.addAll(takes(ringed));
            controls.addAll(turnControls(ringed));
        } else if (match.phase() instanceof Phase.Choosing) {
            rows.add(ButtonRow.of(button(Action.I_START), button(Action.RIVAL_STARTS)));
        } else if (Arrays.stream(Seat.values())
                .noneMatch(seat -> Seating.own(seat) == audience && match.hasAgreed(seat))) {
            rows.add(ButtonRow.of(button(Action.READY).styled(Button.Style.SUCCESS)));
        }
        if (Arrays.stream(Seat.values())
                .anyMatch(seat -> match.canClaim(seat) && audience != Seating.own(seat.rival()))) {
            rows.add(ButtonRow.of(button(Action.CLAIM).styled(Button.Style.SUCCESS)));
        }
        controls.add(button(Action.RESIGN));
        controls.add(data.button("?", Action.HELP.code()));
        rows.add(ButtonRow.of(controls));
        rows.add(ButtonRow.of(trim));
        return rows;
    }

    private List<ButtonRow> takes(@Nullable Move ringed) {
        Rows sticks = match.board().position().rows();
        List<ButtonRow> rows = new ArrayList<>();
        for (int row = 0; row < sticks.size(); row++) {
            List<Button> buttons = new ArrayList<>();
            for (int count = 1; count <= match.rules().mostFrom(sticks.at(row)); count++) {
                Move.Take take = new Move.Take(row, count);
                buttons.add(move(take, take.code(), ringed));
            }
            rows.add(new ButtonRow(buttons, words.plain("button.row", Rows.letter(row))));
        }
        if (match.options().twoTaps()) {
            // They are there before anything is lifted, since in a busy group a lift may show in the toast alone.
            Button.Style style = match.turn().lift() == null ? Button.Style.PLAIN : Button.Style.SUCCESS;
            rows.add(ButtonRow.of(button(Action.TAKE).styled(style), button(Action.PUT_BACK)));
        }
        return rows;
    }

    private List<Button> turnControls(@Nullable Move ringed) {
        List<Button> controls = new ArrayList<>();
        Position position = match.board().position();
        if (position.moverHasToken()) {
            Button pass = move(Move.PASS, words.plain("button.pass"), ringed);
            controls.add(position.cornered(match.rules()) ? pass.styled(Button.Style.SUCCESS) : pass);
        }
        if (match.has(Term.HINTS)) {
            controls.add(data.button(words.plain("button.hint", Hints.PRICE), Action.HINT.code()));
        }
        if (match.canUndo(Seat.RED)) {
            controls.add(button(Action.UNDO));
        }
        return controls;
    }

    private List<Button> afterTheEnd() {
        List<Button> buttons = new ArrayList<>();
        if (Rematches.offersRematch(match)) {
            buttons.add(button(Action.REMATCH).styled(Button.Style.PRIMARY));
        }
        if (Rematches.nextLevel(match).isPresent()) {
            buttons.add(button(Action.NEXT_LEVEL).styled(Button.Style.SUCCESS));
        }
        return buttons;
    }

    private Button move(Move move, String label, @Nullable Move ringed) {
        if (move.equals(ringed)) {
            return data.button("⭕ " + label, move.code()).styled(Button.Style.SUCCESS);
        }
        return move.equals(match.turn().lift())
                ? data.button("⬆️ " + label, move.code()).styled(Button.Style.PRIMARY)
                : data.button(label, move.code());
    }

    private Button button(Action action) {
        return data.button(words.plain("button." + action.name().toLowerCase(Locale.ROOT)), action.code());
    }
}
