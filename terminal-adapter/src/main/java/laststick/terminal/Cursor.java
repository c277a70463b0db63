package laststick.terminal;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import laststick.platform.Button;
import laststick.platform.Scene;

/** The button that Enter would press. It stays with its button while the card changes under it. */
final class Cursor {
    private String words = "";
    private List<Integer> shape = List.of();
    private int index;

    /** Its place among all the card's buttons, in reading order. */
    int on(PostedCard posted) {
        List<String> labels = labels(posted);
        boolean sameShape = shape.equals(shapeOf(posted));
        // A button that changes its label when pressed, as a rule's does, keeps its place.
        if (sameShape && (!labels.contains(words) || labels.get(index).equals(words))) {
            return index;
        }
        return Math.max(0, labels.indexOf(words));
    }

    void moveTo(PostedCard posted, int target) {
        List<String> labels = labels(posted);
        if (!labels.isEmpty()) {
            index = Math.floorMod(target, labels.size());
            words = labels.get(index);
            shape = shapeOf(posted);
        }
    }

    void moveSideways(PostedCard posted, int step) {
        moveTo(posted, on(posted) + step);
    }

    void moveRows(PostedCard posted, int step) {
        List<Integer> widths = shapeOf(posted);
        if (widths.isEmpty()) {
            return;
        }
        int row = 0;
        int column = on(posted);
        while (column >= widths.get(row)) {
            column -= widths.get(row++);
        }
        row = Math.floorMod(row + step, widths.size());
        int before = widths.stream().limit(row).mapToInt(Integer::intValue).sum();
        moveTo(posted, before + Math.min(column, widths.get(row) - 1));
    }

    /** Goes to the first button that starts with the character. On a take, a digit stays in the row: c, 2 is C2. */
    void jump(PostedCard posted, char typed) {
        List<Button> buttons = posted.buttons();
        Optional<Scene.Pick> take = buttons.isEmpty() || !Character.isDigit(typed)
                ? Optional.empty()
                : posted.takeOf(buttons.get(on(posted)))
                        .map(here -> new Scene.Pick(here.row(), Character.digit(typed, 10)));
        IntStream.range(0, buttons.size())
                .filter(i -> take.isPresent()
                        ? posted.takeOf(buttons.get(i)).equals(take)
                        : ButtonNames.words(buttons.get(i).label()).startsWith(String.valueOf(typed)))
                .findFirst()
                .ifPresent(found -> moveTo(posted, found));
    }

    private static List<String> labels(PostedCard posted) {
        return posted.buttons().stream()
                .map(button -> ButtonNames.words(button.label()))
                .toList();
    }

    private static List<Integer> shapeOf(PostedCard posted) {
        return posted.buttonLines().stream().map(List::size).toList();
    }
}
