package laststick.features.coaching;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;

/** Rows written as 4s, 2s and 1s. Under the cap whole fours are dropped, since any take can be topped up to four. */
public record BinaryRows(Rows rows, Rules rules) {
    public static final List<Integer> SIZES = List.of(4, 2, 1);

    /** The sizes of which there is an odd number, largest first. */
    List<Integer> unpaired() {
        return sizesIn(worths().reduce(0, (a, b) -> a ^ b));
    }

    /** The groups of each row, largest first. */
    public List<List<Integer>> groups() {
        return rows.counts().stream().map(count -> sizesIn(worth(count))).toList();
    }

    boolean areAllOnes() {
        return worths().allMatch(worth -> worth <= 1);
    }

    /** A line for each row that has sticks, with a column for each size: {@code C 5 = 4     + 1}. */
    public Text table() {
        int digits = String.valueOf(rows.at(rows.longest())).length();
        return Text.lines(IntStream.range(0, rows.size())
                .filter(row -> rows.at(row) > 0)
                .mapToObj(row -> {
                    String count = String.valueOf(rows.at(row));
                    String head = Rows.letter(row) + " " + count + " ".repeat(digits - count.length());
                    return Text.of(
                            new Span.Code(head + (rules.capped() ? " → " : " = ") + columns(worth(rows.at(row)))));
                })
                .toList());
    }

    /** The same on one line: {@code 1, 2+1, 4+1}. */
    String line() {
        return worths().mapToObj(worth -> worth == 0 ? "0" : join("+", sizesIn(worth)))
                .collect(Collectors.joining(", "));
    }

    static String join(String separator, List<Integer> sizes) {
        return sizes.stream().map(String::valueOf).collect(Collectors.joining(separator));
    }

    private String columns(int worth) {
        StringBuilder line = new StringBuilder();
        for (int size : SIZES.subList(rules.capped() ? 1 : 0, SIZES.size())) {
            boolean has = (worth & size) != 0;
            if (!line.isEmpty()) {
                line.append(has && worth >= 2 * size ? " + " : "   ");
            }
            line.append(has ? String.valueOf(size) : " ");
        }
        return worth == 0
                ? " ".repeat(line.length() - 1) + "0"
                : line.toString().stripTrailing();
    }

    private IntStream worths() {
        return rows.counts().stream().filter(count -> count > 0).mapToInt(this::worth);
    }

    private int worth(int count) {
        return rules.capped() ? count % (Rules.CAP + 1) : count;
    }

    private static List<Integer> sizesIn(int worth) {
        return SIZES.stream().filter(size -> (worth & size) != 0).toList();
    }
}
