package laststick;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Span;

/** The tighter of Telegram's and Discord's limits on one message, so that a card that passes fits on both. */
public final class CardLimits {
    public static final int LONGEST_NOTICE = 200;

    /** Discord's 4000, less room for the escapes and mentions that its adapter adds. */
    private static final int LONGEST_TEXT = 3000;

    private static final int MOST_MARKED_SPANS = 100;
    private static final int MOST_COMPONENTS = 40;
    private static final int LONGEST_LABEL = 38;

    private CardLimits() {}

    public static List<String> brokenBy(Card card) {
        List<String> broken = new ArrayList<>();
        String text = card.text().plain();
        if (text.isBlank() || text.length() > LONGEST_TEXT) {
            broken.add("a text of " + text.length());
        }
        if (card.text().spans().stream()
                        .filter(span -> !(span instanceof Span.Plain || span instanceof Span.Icon))
                        .count()
                > MOST_MARKED_SPANS) {
            broken.add("too many entities");
        }
        int components = 2;
        Set<String> targets = new HashSet<>();
        for (ButtonRow row : card.rows()) {
            int size = row.buttons().size();
            components += row.menuTitle() == null ? size + (size + 4) / 5 : 2;
            if (size > 8) {
                broken.add("a row of " + size);
            }
            for (Button button : row.buttons()) {
                boolean fits = switch (button.style()) {
                    case LINK, MINI_APP -> button.target().length() <= 512;
                    case COPY -> button.target().length() <= 256;
                    default -> button.target().getBytes(UTF_8).length <= 64;
                };
                if (!fits
                        || !targets.add(button.target())
                        || button.label().isBlank()
                        || button.label().length() > LONGEST_LABEL) {
                    broken.add(button.toString());
                }
            }
        }
        if (components > MOST_COMPONENTS) {
            broken.add(components + " components");
        }
        return broken.stream().map(what -> what + " on: " + text).toList();
    }
}
