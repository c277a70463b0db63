package laststick.terminal;

import java.util.List;
import java.util.stream.IntStream;

/** The button that Enter would press. It stays with its button while the card changes under it. */
final class Cursor {
    private String words = "";
    private List<Integer> shape = List.of();
    private int index;

    /** Its place among all the card's buttons, in reading order. */
    int on(Message message) {
        List<String> labels = labels(message);
        boolean sameShape = shape.equals(shapeOf(message));
        // A button that changes its label when pressed, as a rule's does, keeps its place.
        if (sameShape && (!labels.contains(words) || labels.get(index).equals(words))) {
            return index;
        }
        return Math.max(0, labels.indexOf(words));
    }

    void moveTo(Message message, int target) {
        List<String> labels = labels(message);
        if (!labels.isEmpty()) {
            index = Math.floorMod(target, labels.size());
            words = labels.get(index);
            shape = shapeOf(message);
        }
    }

    void moveSideways(Message message, int step) {
        moveTo(message, on(message) + step);
    }

    void moveRows(Message message, int step) {
        List<Integer> widths = shapeOf(message);
        if (widths.isEmpty()) {
            return;
        }
        int row = 0;
        int column = on(message);
        while (column >= widths.get(row)) {
            column -= widths.get(row++);
        }
        row = Math.floorMod(row + step, widths.size());
        int before = widths.stream().limit(row).mapToInt(Integer::intValue).sum();
        moveTo(message, before + Math.min(column, widths.get(row) - 1));
    }

    /** Goes to the first button that starts with the character. On a take, a digit stays in the row: c, 2 is C2. */
    void jump(Message message, char typed) {
        List<String> labels = labels(message);
        String here = labels.isEmpty() ? "" : labels.get(on(message));
        String row = Character.isDigit(typed) && here.matches("[a-e]\\d+") ? here.substring(0, 1) : "";
        IntStream.range(0, labels.size())
                .filter(i -> labels.get(i).startsWith(row + typed))
                .findFirst()
                .ifPresent(found -> moveTo(message, found));
    }

    private static List<String> labels(Message message) {
        return message.buttons().stream()
                .map(button -> Labels.words(button.label()))
                .toList();
    }

    private static List<Integer> shapeOf(Message message) {
        return message.card().rows().stream().map(row -> row.buttons().size()).toList();
    }
}
