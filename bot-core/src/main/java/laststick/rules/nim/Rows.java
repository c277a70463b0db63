package laststick.rules.nim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/** How many sticks lie in each row, from A on. An emptied row keeps its place. */
public record Rows(List<Integer> counts) {
    public static final int MOST_ROWS = 5;
    /** The longest row whose every take fits on one line of buttons. */
    public static final int LONGEST_UNCAPPED = 7;

    public static final int LONGEST = 21;
    public static final Rows CLASSIC = of(1, 3, 5, 7);

    public Rows {
        counts = List.copyOf(counts);
    }

    public static Rows of(Integer... counts) {
        return new Rows(List.of(counts));
    }

    /** Reads what {@link #toString} writes. */
    public static Rows parse(String sizes) {
        return new Rows(
                Arrays.stream(sizes.split("-", -1)).map(Integer::valueOf).toList());
    }

    public static String letter(int row) {
        return String.valueOf((char) ('A' + row));
    }

    public int size() {
        return counts.size();
    }

    /** The sticks in a row, and none in a row that does not exist. */
    public int at(int row) {
        return row >= 0 && row < size() ? counts.get(row) : 0;
    }

    public int total() {
        int total = 0;
        for (int count : counts) {
            total += count;
        }
        return total;
    }

    public boolean isEmpty() {
        return total() == 0;
    }

    /** The first of the longest rows. */
    public int longest() {
        return counts.indexOf(Collections.max(counts));
    }

    public Rows with(int row, int sticks) {
        List<Integer> changed = new ArrayList<>(counts);
        changed.set(row, sticks);
        return new Rows(changed);
    }

    /** As people write it: {@code 3-4-5}. */
    @Override
    public String toString() {
        StringJoiner sizes = new StringJoiner("-");
        counts.forEach(count -> sizes.add(count.toString()));
        return sizes.toString();
    }
}
