package laststick.features.game;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.platform.ButtonRow;
import laststick.platform.Scene;
import laststick.platform.Scene.Action;
import laststick.platform.Scene.Role;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.text.Words;

/** Makes the actions that take sticks, and lays a scene's actions out as the rows of a card. */
public final class SceneButtons {
    private static final int LONGEST_OF_THREE = 12;

    /** The rows below the takes, from the top. */
    private enum Below {
        LIFT,
        TURN,
        LONG_WORDS,
        WAYS_ON,
        CLAIM,
        FOOT,
        ADDED,
        LAST;

        static final List<Below> ORDER = List.of(values());
    }

    private SceneButtons() {}

    /** An action for every take. Its label and its button's action are the take's code. */
    public static List<Action> picks(Rows rows, Rules rules, ButtonData data, List<Integer> seats) {
        return Position.opening(rows, false).takes(rules).stream()
                .map(take ->
                        new Action(take.code(), data.button(take.code(), take.code()), Role.PICK, seats, pick(take)))
                .toList();
    }

    public static Scene.Pick pick(Move move) {
        return move instanceof Move.Take take ? new Scene.Pick(take.row(), take.count()) : new Scene.Pick(0, 0);
    }

    /** Only what somebody may do has a button. */
    public static List<ButtonRow> of(List<Action> actions, Words words) {
        Set<Role> roles = actions.stream().map(Action::role).collect(Collectors.toSet());
        Map<Integer, List<Action>> rows = actions.stream()
                .filter(action -> action.role().onCards()
                        && !(action.role() == Role.AID && action.seats().isEmpty()))
                .collect(Collectors.groupingBy(action -> rowOf(action, roles), TreeMap::new, Collectors.toList()));
        return rows.values().stream()
                .flatMap(SceneButtons::withinAPhone)
                .map(row -> {
                    Scene.Pick pick = row.get(0).pick();
                    return new ButtonRow(
                            row.stream().map(Action::button).toList(),
                            pick == null ? null : words.plain("button.row", Rows.letter(pick.row())));
                })
                .toList();
    }

    /** What other features add has long labels, of which a phone fits two to a row. */
    private static Stream<List<Action>> withinAPhone(List<Action> row) {
        return row.size() > 2 && row.get(2).role() == Role.ADDED
                ? Stream.concat(Stream.of(row.subList(0, 2)), withinAPhone(row.subList(2, row.size())))
                : Stream.of(row);
    }

    private static int rowOf(Action action, Set<Role> all) {
        Below below = switch (action.role()) {
            case PICK, TAKE, PUT_BACK -> Below.LIFT;
            // A lone Pass is not worth a row, unless Table has taken its room. A phone fits three short words to a row.
            case PASS, AID ->
                !all.contains(Role.AID) && !all.contains(Role.TABLE)
                        ? Below.FOOT
                        : action.label().length() > LONGEST_OF_THREE ? Below.LONG_WORDS : Below.TURN;
            case MAIN, MINOR -> Below.WAYS_ON;
            case CLAIM -> Below.CLAIM;
            case RESIGN, FOOT -> Below.FOOT;
            case ADDED, AGAIN, ONWARD, PLACE, ABOVE, REVIEW -> Below.ADDED;
            case TABLE -> all.contains(Role.RESIGN) ? Below.FOOT : Below.LAST;
        };
        return action.pick() == null
                ? Rows.MOST_ROWS + Below.ORDER.indexOf(below)
                : action.pick().row();
    }
}
