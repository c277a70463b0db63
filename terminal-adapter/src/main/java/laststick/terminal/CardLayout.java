package laststick.terminal;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import laststick.platform.Button;
import laststick.platform.Span;
import laststick.runtime.text.Words;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** Lays a card out as lines no wider than the screen. Where there is room, each row's takes stand beside its sticks. */
record CardLayout(int width, Words words) {
    private static final AttributedStyle PLAIN = AttributedStyle.DEFAULT;
    private static final int GUTTER = 3;

    /** @param chosen the button under the cursor */
    List<AttributedString> lines(PostedCard posted, @Nullable Button chosen, Instant now) {
        List<AttributedStringBuilder> text = new ArrayList<>(List.of(new AttributedStringBuilder()));
        List<AttributedStringBuilder> board = new ArrayList<>();
        for (Span span : posted.card().text().spans()) {
            String[] parts = wording(span, now).split("\n", -1);
            for (int i = 0; i < parts.length; i++) {
                if (i > 0) {
                    text.add(new AttributedStringBuilder());
                }
                AttributedStringBuilder line = text.get(text.size() - 1).append(parts[i], style(span));
                if (span instanceof Span.Icon && !board.contains(line)) {
                    board.add(line);
                }
            }
        }

        List<List<Button>> below = new ArrayList<>(posted.buttonLines());
        Map<Integer, List<Button>> takes = new HashMap<>();
        below.forEach(line -> posted.takeOf(line.get(0)).ifPresent(take -> takes.put(take.row(), line)));
        int column = GUTTER
                + board.stream()
                        .mapToInt(AttributedStringBuilder::columnLength)
                        .max()
                        .orElse(0);
        // Each button is counted with room for a mark, so that lifting does not move them all.
        int widest = takes.values().stream()
                .mapToInt(line -> "[A1] ".length() * line.size() + 3)
                .max()
                .orElse(0);
        if (column + widest <= width
                && posted.scene()
                        .filter(scene -> scene.rows().size() == board.size())
                        .isPresent()) {
            takes.forEach((row, line) -> {
                AttributedStringBuilder sticks = board.get(row);
                sticks.append(" ".repeat(column - sticks.columnLength()), PLAIN);
                line.forEach(button -> sticks.append(draw(button, chosen)).append(" ", PLAIN));
                sticks.setLength(sticks.length() - 1);
                below.remove(line);
            });
        }

        List<AttributedString> lines = new ArrayList<>();
        text.forEach(line -> lines.addAll(wrap(line.toAttributedString())));
        lines.add(AttributedString.EMPTY);
        below.forEach(line -> lines.addAll(buttons(line, chosen)));
        return lines;
    }

    /** The index of the line with the chosen button, or past the last line if there is none. */
    static int lineOfCursor(List<AttributedString> lines) {
        return (int) lines.stream()
                .takeWhile(line -> IntStream.range(0, line.length())
                        .noneMatch(i -> line.styleAt(i).equals(line.styleAt(i).inverse())))
                .count();
    }

    private String wording(Span span, Instant now) {
        if (span instanceof Span.Icon icon) {
            // Terminals disagree on how wide the card's own two are, which would push the buttons about.
            return switch (icon.kind()) {
                case LIFTED -> "🔼";
                case GONE -> "· ";
                default -> icon.plain();
            };
        }
        return (span instanceof Span.Moment moment ? words.moment(moment.at(), now) : span).plain();
    }

    private List<AttributedString> buttons(List<Button> buttons, @Nullable Button chosen) {
        List<AttributedString> lines = new ArrayList<>();
        AttributedStringBuilder line = new AttributedStringBuilder();
        for (Button button : buttons) {
            AttributedString drawn = draw(button, chosen);
            if (line.length() > 0 && line.columnLength() + 1 + drawn.columnLength() > width) {
                lines.addAll(wrap(line.toAttributedString()));
                line = new AttributedStringBuilder();
            }
            line.append(line.length() == 0 ? "" : " ", PLAIN).append(drawn);
        }
        lines.addAll(wrap(line.toAttributedString()));
        return lines;
    }

    /** The chosen button has its own brackets, so that nothing rests on colour. */
    private static AttributedString draw(Button button, @Nullable Button chosen) {
        return button.equals(chosen)
                ? new AttributedString(">" + button.label() + "<", style(button).inverse())
                : new AttributedString("[" + button.label() + "]", style(button));
    }

    private static AttributedStyle style(Span span) {
        if (span instanceof Span.Moment) {
            return PLAIN.bold().foreground(AttributedStyle.RED);
        }
        return span instanceof Span.Bold ? PLAIN.bold() : PLAIN;
    }

    private static AttributedStyle style(Button button) {
        return switch (button.style()) {
            case PRIMARY -> PLAIN.foreground(AttributedStyle.CYAN);
            case SUCCESS -> PLAIN.foreground(AttributedStyle.GREEN);
            case DANGER -> PLAIN.foreground(AttributedStyle.RED);
            case LINK -> PLAIN.underline();
            default -> PLAIN;
        };
    }

    /** The latest notice, or an empty line in its place, and then the keys. */
    List<AttributedString> footer(String notice, String keys) {
        List<AttributedString> lines = new ArrayList<>();
        for (String line : (notice.isEmpty() ? "" : "» " + notice).split("\n", -1)) {
            lines.addAll(wrap(new AttributedString(line, PLAIN.foreground(AttributedStyle.YELLOW))));
        }
        lines.addAll(wrap(new AttributedString(keys, PLAIN.faint())));
        return lines;
    }

    private List<AttributedString> wrap(AttributedString line) {
        List<AttributedString> lines = new ArrayList<>();
        AttributedString rest = line;
        while (rest.columnLength() > width) {
            int fits = Math.max(1, rest.columnSubSequence(0, width).length());
            int space = rest.toString().lastIndexOf(' ', fits);
            lines.add(rest.subSequence(0, space > 0 ? space : fits));
            rest = rest.subSequence(space > 0 ? space + 1 : fits, rest.length());
        }
        lines.add(rest);
        return lines;
    }
}
