package laststick.nim;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Draws layouts of three to five rows of 1 to 7. */
public final class RandomRows {
    private static final int FEWEST_ROWS = 3;

    private RandomRows() {}

    /** Left to chance, seven layouts in eight would favour the starter. So the verdict is drawn first. */
    public static Rows fair(Rules rules, RandomGenerator random) {
        boolean forStarter = random.nextBoolean();
        while (true) {
            Rows rows = any(random);
            if (Solver.moverWins(Position.opening(rows, false), rules) == forStarter) {
                return rows;
            }
        }
    }

    static Rows any(RandomGenerator random) {
        List<Integer> counts = new ArrayList<>();
        for (int left = random.nextInt(FEWEST_ROWS, Rows.MOST_ROWS + 1); left > 0; left--) {
            counts.add(random.nextInt(1, Rows.LONGEST_UNCAPPED + 1));
        }
        return new Rows(counts);
    }
}
