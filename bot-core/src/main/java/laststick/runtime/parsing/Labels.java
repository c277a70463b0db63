package laststick.runtime.parsing;

import java.text.Normalizer;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/** Recognises the labels of the options' buttons, in every language, among typed words. */
final class Labels {
    /** What a label's first words mean, and how many they are. */
    record Found(PartialOptions choices, int length) {}

    /** The label for sizes, without them, stands for the key. */
    static final PartialOptions SIZES_FOLLOW = PartialOptions.NONE.with(Option.ROWS, "");

    private static final int MOST_WORDS = 8;

    /** Accents, and the e that stands in for a German umlaut. */
    private static final Pattern UNSPOKEN = Pattern.compile("\\p{M}|(?<=[aou])e");

    private static final Map<String, PartialOptions> MEANINGS = meanings();

    private Labels() {}

    /** The longest label that these words start with. One that is followed by {@code =} was meant as a key. */
    static Optional<Found> startOf(Collection<String> typed) {
        List<String> words = typed.stream().limit(MOST_WORDS + 1).toList();
        for (int length = Math.min(MOST_WORDS, words.size()); length > 0; length--) {
            PartialOptions meaning = MEANINGS.get(fold(words.subList(0, length)));
            boolean isKey = length < words.size() && words.get(length).matches("[=:]");
            if (meaning != null
                    && !isKey
                    && !fold(List.of(words.get(length - 1))).isEmpty()) {
                return Optional.of(new Found(meaning, length));
            }
        }
        return Optional.empty();
    }

    private static Map<String, PartialOptions> meanings() {
        Map<String, PartialOptions> meanings = new HashMap<>();
        for (Words words : Languages.all()) {
            for (Option option : Option.values()) {
                for (String value : option.choices()) {
                    String label = words.plain(option.labelKey(value), value);
                    add(meanings, label, PartialOptions.NONE.with(option, value));
                    if (option == Option.LEVEL) {
                        add(meanings, words.plain("rule.level", label), PartialOptions.NONE.with(option, value));
                    }
                }
            }
            add(meanings, words.plain("typed.normal"), PartialOptions.stored("level=normal"));
            add(meanings, words.plain("rows.twentyone"), PartialOptions.stored("rows=21 take=three"));
            add(meanings, words.plain("rule.rows.number", ""), SIZES_FOLLOW);
        }
        return meanings;
    }

    /** A label that is also a key, as Duel is, stays a key, which a value may follow. */
    private static void add(Map<String, PartialOptions> meanings, String label, PartialOptions meaning) {
        Collection<String> words = OptionParser.split(label);
        if (Spellings.key(String.join(" ", words)).isEmpty()) {
            meanings.putIfAbsent(fold(words), meaning);
        }
    }

    private static String fold(Collection<String> words) {
        return String.join(
                " ",
                words.stream()
                        .map(word -> Normalizer.normalize(word.replace("ß", "ss"), Normalizer.Form.NFD))
                        .map(word -> UNSPOKEN.matcher(word).replaceAll(""))
                        .filter(word -> !word.matches("[=:-]"))
                        .toList());
    }
}
