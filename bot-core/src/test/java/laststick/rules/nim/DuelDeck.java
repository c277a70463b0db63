package laststick.rules.nim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;

/**
 * Builds the deck in {@code duel-rows.txt}, by adding whichever of a few random layouts least helps the rules of thumb that
 * have done best so far.
 */
final class DuelDeck {
    private static final int FEWEST_STICKS = 12;
    private static final int DECK_SIZE = 1500;
    private static final int CANDIDATES = 8;

    /** A rule of thumb is one of so many ways to choose a row, with one of so many ways to choose how many to take. */
    private static final int ROW_CHOICES = 56;

    private static final int COUNT_CHOICES = 19;

    private DuelDeck() {}

    static List<Rows> build() {
        RandomGenerator random = new Random(1901);
        List<Rows> deck = new ArrayList<>();
        int[] wins = new int[ROW_CHOICES * COUNT_CHOICES];
        while (deck.size() < DECK_SIZE) {
            Rows hardest = Rows.CLASSIC;
            int least = Integer.MAX_VALUE;
            for (int i = 0; i < CANDIDATES; i++) {
                Rows rows = winnable(random);
                int most = 0;
                for (int rule : workingRules(rows)) {
                    most = Math.max(most, wins[rule]);
                }
                if (most < least) {
                    hardest = rows;
                    least = most;
                }
            }
            deck.add(hardest);
            workingRules(hardest).forEach(rule -> wins[rule]++);
        }
        return List.copyOf(deck);
    }

    private static Rows winnable(RandomGenerator random) {
        Rows rows = RandomRows.any(random);
        return rows.total() >= FEWEST_STICKS && nimSum(rows) != 0 ? rows : winnable(random);
    }

    /** With this many sticks, the winning takes are those that bring it to zero, whatever the last stick does. */
    private static int nimSum(Rows rows) {
        int sum = 0;
        for (int size : rows.counts()) {
            sum ^= size;
        }
        return sum;
    }

    /** The numbers of the rules of thumb that find a winning take. */
    private static List<Integer> workingRules(Rows rows) {
        List<Integer> working = new ArrayList<>();
        int[] sizes = temptingRows(rows.counts());
        int sum = nimSum(rows);
        for (int size = 1; size <= Rows.LONGEST_UNCAPPED; size++) {
            if ((size ^ sum) > size || !rows.counts().contains(size)) {
                continue;
            }
            int[] counts = temptingCounts(rows, size);
            for (int count = 0; count < COUNT_CHOICES; count++) {
                boolean wins = size - Math.max(1, Math.min(size, counts[count])) == (size ^ sum);
                for (int row = 0; wins && row < ROW_CHOICES; row++) {
                    if (sizes[row] == size) {
                        working.add(row * COUNT_CHOICES + count);
                    }
                }
            }
        }
        return working;
    }

    /** The sizes of the rows that stand out by their place or length, among all, the odd, the even, and those without a twin. */
    private static int[] temptingRows(List<Integer> all) {
        int[] sizes = new int[ROW_CHOICES];
        int next = 0;
        for (int kind = 0; kind < 4; kind++) {
            int[] some = new int[all.size()];
            int found = 0;
            for (int size : all) {
                if (kind == 0 || (kind == 3 ? Collections.frequency(all, size) : size + kind) % 2 == 1) {
                    some[found++] = size;
                }
            }
            for (int pass = 0; pass < 2; pass++) {
                for (int index : new int[] {0, 1, 2, found / 2, found - 3, found - 2, found - 1}) {
                    sizes[next++] = found == 0 ? all.get(0) : some[Math.max(0, Math.min(found - 1, index))];
                }
                Arrays.sort(some, 0, found);
            }
        }
        return sizes;
    }

    /** Halving, levelling with a shorter row, making the total even, and taking or leaving a fixed number. */
    private static int[] temptingCounts(Rows rows, int size) {
        int nextShorter = 0;
        for (int other : rows.counts()) {
            nextShorter = other < size ? Math.max(nextShorter, other) : nextShorter;
        }
        int[] special = {
            size / 2, (size + 1) / 2, size - nextShorter, size - Collections.min(rows.counts()), 2 - rows.total() % 2
        };
        int[] counts = Arrays.copyOf(special, COUNT_CHOICES);
        for (int n = 1; n <= Rows.LONGEST_UNCAPPED; n++) {
            counts[COUNT_CHOICES - 2 * n] = n;
            counts[COUNT_CHOICES - 2 * n + 1] = size - n;
        }
        return counts;
    }
}
