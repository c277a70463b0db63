package laststick.terminal;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import laststick.platform.Button;

/** Finds a button by what someone would call it. */
final class ButtonNames {
    private static final Pattern DECORATION = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern HIDDEN = Pattern.compile("[\\p{Cf}\\p{Cc}\\p{Z}\\uFE0F\\[\\]\"']+");
    private static final Pattern SPACED_TAKE = Pattern.compile("^([a-e]) (?=\\d+$)");

    private ButtonNames() {}

    /** A label's words in lower case, without emoji or punctuation. One that has no words keeps its symbols. */
    static String words(String label) {
        String words = DECORATION.matcher(label).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
        return words.isEmpty()
                ? HIDDEN.matcher(label).replaceAll("")
                : SPACED_TAKE.matcher(words).replaceFirst("$1");
    }

    /** The button with this label or these words, else the only one that starts with them or holds them. */
    static Optional<Button> find(String typed, List<Button> buttons) {
        String wanted = words(typed);
        return only(buttons, label -> label.equals(typed.strip()))
                .or(() -> only(buttons, label -> words(label).equals(wanted)))
                .or(() -> only(buttons, label -> words(label).startsWith(wanted + " ")))
                .or(() -> only(buttons, label -> (" " + words(label) + " ").contains(" " + wanted + " ")));
    }

    private static Optional<Button> only(List<Button> buttons, Predicate<String> fits) {
        List<Button> found =
                buttons.stream().filter(button -> fits.test(button.label())).toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }
}
