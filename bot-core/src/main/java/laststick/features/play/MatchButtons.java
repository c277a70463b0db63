package laststick.features.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import laststick.platform.Button;
import laststick.platform.Button.Style;
import laststick.platform.ButtonRow;
import laststick.platform.Scene.Control;
import laststick.platform.Scene.Role;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Phase;
import laststick.rules.match.Seat;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.runtime.delivery.Audience;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** The buttons of a match card, in rows and with their roles. Only what is legal has one. */
final class MatchButtons {
    /** In a longer row a phone has no room for a mark beside a take's label. Its colour and the card's words remain. */
    private static final int MOST_MARKED = 4;

    private static final int LONGEST_OF_THREE = 12;

    private final Match match;
    private final Words words;
    private final ButtonData data;
    private final @Nullable Move ringed;
    private final List<ButtonRow> rows = new ArrayList<>();
    private final List<Control> controls = new ArrayList<>();

    /**
     * @param ringed the move that a hint points to
     * @param added the buttons of other features, which come last
     * @param table opens the table, if one is served
     */
    MatchButtons(
            Match match,
            Words words,
            Audience audience,
            @Nullable Move ringed,
            List<Button> added,
            @Nullable Button table) {
        this.match = match;
        this.words = words;
        this.data = ButtonData.of(MatchAction.FEATURE, match.id(), match.step());
        this.ringed = ringed;
        List<Control> toTable = table == null ? List.of() : List.of(new Control(table, Role.TABLE, null, false));
        if (match.isOver()) {
            addRow(afterTheEnd(), null);
        } else {
            addLiveRows(audience, toTable);
        }
        addRow(
                added.stream()
                        .map(button -> new Control(button, Role.OTHER, null, false))
                        .toList(),
                null);
        if (match.isOver()) {
            addRow(toTable, null);
        }
    }

    List<ButtonRow> rows() {
        return rows;
    }

    List<Control> controls() {
        return controls;
    }

    private void addLiveRows(Audience audience, List<Control> toTable) {
        List<Control> last = new ArrayList<>(toTable);
        if (match.isPlaying()) {
            addTakes();
            if (match.has(MatchFlag.HINTS) || !toTable.isEmpty()) {
                // A phone fits three short words to a row, so a long one gets its own.
                Map<Boolean, List<Control>> byLength = turnControls().stream()
                        .collect(Collectors.partitioningBy(
                                control -> control.button().label().length() > LONGEST_OF_THREE));
                new TreeMap<>(byLength).values().forEach(row -> addRow(row, null));
            } else {
                last.addAll(turnControls());
            }
        } else if (match.isRacing()) {
            addTakes();
        } else if (match.phase() instanceof Phase.Choosing) {
            addRow(control(MatchAction.I_START, Style.PLAIN), control(MatchAction.RIVAL_STARTS, Style.PLAIN));
        } else if (!match.isPreparing()
                && Arrays.stream(Seat.values())
                        .noneMatch(seat -> SeatViews.own(seat) == audience && match.hasAgreed(seat))) {
            addRow(control(MatchAction.READY, Style.SUCCESS));
        }
        if (Arrays.stream(Seat.values())
                .anyMatch(seat -> match.canClaim(seat) && audience != SeatViews.own(seat.rival()))) {
            addRow(control(MatchAction.CLAIM, Style.SUCCESS));
        }
        last.add(control(MatchAction.RESIGN, Style.PLAIN));
        // A terminal's cursor rests on the first button, where an Enter meant for the race must not resign.
        last.add(match.isPreparing() ? 0 : last.size(), control(MatchAction.HELP, "?", Style.PLAIN));
        addRow(last, null);
    }

    private void addTakes() {
        Rows sticks = match.openPosition().orElseThrow().rows();
        for (int row = 0; row < sticks.size(); row++) {
            List<Control> takes = new ArrayList<>();
            int most = match.rules().mostFrom(sticks.at(row));
            for (int count = 1; count <= most; count++) {
                Move.Take take = new Move.Take(row, count);
                takes.add(control(take, take.code(), Style.PLAIN, most <= MOST_MARKED));
            }
            addRow(takes, words.plain("button.row", Rows.letter(row)));
        }
        if (match.liftsFirst()) {
            // They are there before anything is lifted, since in a busy group a lift may show in the toast alone.
            Style style = match.turn().lift() == null ? Style.PLAIN : Style.SUCCESS;
            addRow(control(MatchAction.TAKE, style), control(MatchAction.PUT_BACK, Style.PLAIN));
        }
    }

    private List<Control> turnControls() {
        List<Control> row = new ArrayList<>();
        Position position = match.board().position();
        if (position.moverHasToken()) {
            Style style = position.passSaves(match.rules()) ? Style.SUCCESS : Style.PLAIN;
            row.add(control(Move.PASS, words.plain("button.pass"), style, true));
        }
        if (match.has(MatchFlag.HINTS)) {
            row.add(control(MatchAction.HINT, words.plain("button.hint", Hints.PRICE), Style.PLAIN));
        }
        if (match.canUndo(Seat.RED)) {
            row.add(control(MatchAction.UNDO, Style.PLAIN));
        }
        return row;
    }

    private List<Control> afterTheEnd() {
        List<Control> row = new ArrayList<>();
        if (Rematches.offersRematch(match)) {
            row.add(control(MatchAction.REMATCH, Style.PRIMARY));
        }
        if (Rematches.nextLevel(match).isPresent()) {
            row.add(control(MatchAction.NEXT_LEVEL, Style.SUCCESS));
        }
        if (Rematches.easierLevel(match).isPresent()) {
            row.add(control(MatchAction.EASIER, Style.PLAIN));
        }
        if (Rematches.leadsToDuel(match)) {
            row.add(control(MatchAction.DUEL, Style.SUCCESS));
        }
        return row;
    }

    private void addRow(Control... row) {
        addRow(List.of(row), null);
    }

    private void addRow(List<Control> row, @Nullable String menuTitle) {
        List<Button> buttons = new ArrayList<>(row.size());
        for (Control control : row) {
            controls.add(control);
            buttons.add(control.button());
        }
        rows.add(new ButtonRow(buttons, menuTitle));
    }

    private Control control(Move move, String label, Style style, boolean marked) {
        boolean hinted = move.equals(ringed);
        boolean lifted = move.equals(match.turn().lift());
        String mark = hinted ? "⭕ " : lifted ? "⬆️ " : "";
        Button button = data.button(marked ? mark + label : label, turnAction(move.code()))
                .styled(hinted ? Style.SUCCESS : lifted ? Style.PRIMARY : style);
        return new Control(button, move instanceof Move.Take ? Role.PICK : Role.PASS, MatchScene.take(move), hinted);
    }

    private Control control(MatchAction action, Style style) {
        return control(action, words.plain(action.labelKey()), style);
    }

    private Control control(MatchAction action, String label, Style style) {
        String code = action.needsTheTurn() ? turnAction(action.code()) : action.code();
        return new Control(data.button(label, code).styled(style), action.role(), null, false);
    }

    private String turnAction(String code) {
        return match.botToAct() ? MatchAction.BOTS_TURN + code : code;
    }
}
