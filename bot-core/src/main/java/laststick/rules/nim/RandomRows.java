package laststick.rules.nim;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Draws layouts whose rows hold 1 to 7 sticks. */
public final class RandomRows {
    private static final int FEWEST_ROWS = 3;

    private RandomRows() {}

    /** Three to five rows. Left to chance, seven layouts in eight would favour the starter. So the verdict is drawn first. */
    public static Rows fair(Rules rules, RandomGenerator random) {
        boolean forStarter = random.nextBoolean();
        while (true) {
            Rows rows = any(random);
            if (Solver.moverWins(Position.opening(rows, false), rules) == forStarter) {
                return rows;
            }
        }
    }

    /** So many rows, with so many sticks in all. */
    public static Rows ofTotal(int count, int total, RandomGenerator random) {
        if (total < count || total > count * Rows.LONGEST_UNCAPPED) {
            throw new IllegalArgumentException(count + " rows cannot hold " + total + " sticks");
        }
        while (true) {
            Rows rows = any(count, random);
            if (rows.total() == total) {
                return rows;
            }
        }
    }

    static Rows any(RandomGenerator random) {
        return any(random.nextInt(FEWEST_ROWS, Rows.MOST_ROWS + 1), random);
    }

    private static Rows any(int count, RandomGenerator random) {
        List<Integer> counts = new ArrayList<>();
        for (int left = count; left > 0; left--) {
            counts.add(random.nextInt(1, Rows.LONGEST_UNCAPPED + 1));
        }
        return new Rows(counts);
    }
}
