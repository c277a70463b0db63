package laststick.app;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says what an unknown key may have been meant as, and what is allowed. */
final class DidYouMean {
    private DidYouMean() {}

    static String among(String word, List<String> allowed) {
        String nearest = allowed.stream()
                .filter(name -> likeness(word, name) >= 0.5)
                .max(Comparator.comparingDouble(name -> likeness(word, name)))
                .map(name -> "Did you mean \"" + name + "\"? ")
                .orElse("");
        return nearest + "The keys are " + String.join(", ", allowed) + ".";
    }

    /** The share of neighbouring letters that two words have in common. */
    private static double likeness(String one, String other) {
        Set<String> ours = pairs(one);
        Set<String> theirs = pairs(other);
        return 2.0 * ours.stream().filter(theirs::contains).count() / (ours.size() + theirs.size());
    }

    private static Set<String> pairs(String word) {
        String padded = " " + word.toLowerCase(Locale.ROOT) + " ";
        return IntStream.range(1, padded.length())
                .mapToObj(i -> padded.substring(i - 1, i + 1))
                .collect(Collectors.toSet());
    }
}
