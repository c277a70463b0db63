package laststick.rules.nim;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The judge of the solver: tries every move, and shares none of the game's code. */
final class PlainSearch {
    private record State(List<Integer> rows, boolean mine, boolean theirs) {}

    private final boolean lastWins;
    private final int most;
    private final Map<State, Boolean> known = new HashMap<>();

    PlainSearch(Rules rules) {
        lastWins = rules.lastWins();
        most = rules.capped() ? 3 : Integer.MAX_VALUE;
    }

    boolean moverWins(Position position) {
        return wins(position.rows().counts(), position.moverHasToken(), position.rivalHasToken());
    }

    private boolean wins(List<Integer> unsorted, boolean mine, boolean theirs) {
        List<Integer> rows =
                unsorted.stream().filter(count -> count > 0).sorted().toList();
        if (rows.isEmpty()) {
            return !lastWins;
        }
        State state = new State(rows, mine, theirs);
        if (!known.containsKey(state)) {
            boolean wins = mine && !wins(rows, theirs, false);
            for (int row = 0; row < rows.size() && !wins; row++) {
                for (int take = 1; take <= Math.min(most, rows.get(row)) && !wins; take++) {
                    List<Integer> left = new ArrayList<>(rows);
                    left.set(row, rows.get(row) - take);
                    wins = !wins(left, theirs, mine);
                }
            }
            known.put(state, wins);
        }
        return known.get(state);
    }
}
