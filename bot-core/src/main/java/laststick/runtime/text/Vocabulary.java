package laststick.runtime.text;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Reads the lines of a language that list words which people may type. */
public final class Vocabulary {
    private Vocabulary() {}

    /** In lower case, without accents, and with single spaces, as typed words are compared. */
    public static String fold(String typed) {
        return Normalizer.normalize(typed, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\s\\p{Z}]+", " ")
                .strip();
    }

    /** The folded entries of a line that parts them with commas. */
    public static List<String> of(Words words, String key) {
        return Arrays.stream(words.plain(key).split(",", -1))
                .map(Vocabulary::fold)
                .toList();
    }

    /** Whether the line lists the word in any language. */
    public static boolean lists(String key, String typed) {
        return Languages.all().stream().anyMatch(words -> of(words, key).contains(fold(typed)));
    }
}
