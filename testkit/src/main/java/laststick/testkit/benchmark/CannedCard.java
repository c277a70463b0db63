package laststick.testkit.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One of the cards that a baseline shows in a circle. They are made once, and are as large as those of a real board from
 * which one stick is taken at a time.
 *
 * @param rows the buttons' labels
 */
record CannedCard(int step, String text, List<List<String>> rows) {
    private static final int[] OPENING = {1, 3, 5, 7};
    private static final int STICKS = 16;
    private static final String BEFORE_STEP = "1:m:0123456789ab:";

    /** Text between the two marks of a pair is bold, or code. */
    record Markup(String bold, String endBold, String code, String endCode) {}

    static List<CannedCard> all(Markup markup) {
        return IntStream.range(0, STICKS).mapToObj(step -> at(step, markup)).toList();
    }

    /** Which card follows a press. */
    static int after(String data) {
        return (Integer.parseInt(data, BEFORE_STEP.length(), data.lastIndexOf(':'), 10) + 1) % STICKS;
    }

    String data(String label) {
        return BEFORE_STEP + step + ":" + label;
    }

    private static CannedCard at(int step, Markup markup) {
        StringBuilder text = new StringBuilder(markup.bold + "Last stick loses" + markup.endBold);
        text.append(" · best of 3 · board 1\n🔴 Ada 0 – 0 Ben 🔷\n\n");
        List<List<String>> rows = new ArrayList<>();
        int toTake = step;
        for (int row = 0; row < OPENING.length; row++) {
            String letter = Character.toString('A' + row);
            int gone = Math.min(toTake, OPENING[row]);
            int left = OPENING[row] - gone;
            toTake -= gone;
            text.append(markup.code + letter + " " + left + markup.endCode);
            text.append("  " + "📍".repeat(left) + "▫️".repeat(gone) + "\n");
            if (left > 0) {
                rows.add(IntStream.rangeClosed(1, left)
                        .mapToObj(count -> letter + count)
                        .toList());
            }
        }
        text.append(step % 2 == 0 ? "\n🔷 Ben took 1 from A.\n▶ Ada" : "\n🔴 Ada took 1 from A.\n▶ Ben");
        text.append(" to move\n🔴 took 0 🎟   🔷 took 0 🎟");
        rows.add(List.of("Pass", "Resign", "?"));
        return new CannedCard(step, text.toString(), rows);
    }
}
