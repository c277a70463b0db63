package laststick.runtime.parsing;

import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import laststick.platform.Text;
import laststick.rules.options.Option;
import laststick.rules.options.Parsed;
import laststick.rules.options.PartialOptions;

/**
 * Reads options as people type them: {@code level=hard boards=5}, {@code hard bo5}, {@code Fuse: ON}, {@code misère},
 * {@code 1 3 5 7}. It accepts what has one meaning, a button's label in any language included, and names the first word that has none.
 */
public final class OptionParser {
    public static final int LONGEST_TEXT = 300;
    private static final int LONGEST_QUOTE = 25;

    private static final Pattern ACCENTS_AND_HIDDEN = Pattern.compile("(?<=[a-z])\\p{M}+|[\\p{Cf}\\p{Cs}]");
    private static final Pattern DASHES = Pattern.compile("[\\p{Pd}\\u2212]");
    private static final Pattern GAPS =
            Pattern.compile("(?: [1-6])?★+|[\\p{Z}\\p{Cc},;\\[\\]()\"'“”„‘’«»¡¿·⭐\\uFE0F]+");
    private static final Pattern DECORATION = Pattern.compile("(?<![^ ])-+(?=[a-z])|[.!?]+(?![^ ])");
    private static final Pattern SPACED_DASH = Pattern.compile("(?<=[0-9]) ?- ?(?=[0-9])");
    private static final Pattern WORD = Pattern.compile("[=:]|[^ =:]+");

    private final Deque<String> words;
    private final Set<String> otherKeys;
    private final Map<String, String> others = new LinkedHashMap<>();
    private PartialOptions choices = PartialOptions.NONE;

    private OptionParser(String text, Set<String> otherKeys) {
        this.words = split(text);
        this.otherKeys = otherKeys;
    }

    public static Parsed parse(String text) {
        return parse(text, Set.of());
    }

    /** Also collects one word for each of the caller's own keys. Alone, such a key means {@code on}. */
    public static Parsed parse(String text, Set<String> otherKeys) {
        return text.length() > LONGEST_TEXT
                ? new Parsed.TooLong(LONGEST_TEXT)
                : new OptionParser(text, otherKeys).all();
    }

    /** Reads the value of one option, where the key is known from elsewhere. */
    public static Parsed value(Option option, String text) {
        Parsed parsed = parse(option.key() + "=" + text);
        if (parsed instanceof Parsed.Understood understood
                && understood
                        .choices()
                        .equals(PartialOptions.NONE.with(
                                option, understood.choices().orDefault(option)))) {
            return parsed;
        }
        return parsed instanceof Parsed.TooLong
                ? parsed
                : new Parsed.BadValue(option, quote(String.join(" ", split(text))));
    }

    static Deque<String> split(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
        plain = Normalizer.normalize(ACCENTS_AND_HIDDEN.matcher(plain).replaceAll(""), Normalizer.Form.NFC);
        plain = GAPS.matcher(DASHES.matcher(plain).replaceAll("-")).replaceAll(" ");
        plain = SPACED_DASH.matcher(DECORATION.matcher(plain).replaceAll("")).replaceAll("-");
        Deque<String> words = new ArrayDeque<>();
        WORD.matcher(Spellings.withoutPhrases(plain)).results().forEach(word -> words.add(word.group()));
        return words;
    }

    private Parsed all() {
        while (!words.isEmpty()) {
            Optional<Parsed.Problem> problem =
                    Labels.startOf(words).map(this::labelled).orElseGet(() -> next(words.remove()));
            if (problem.isPresent()) {
                return problem.get();
            }
        }
        return new Parsed.Understood(choices, others);
    }

    private Optional<Parsed.Problem> labelled(Labels.Found label) {
        for (int i = 0; i < label.length(); i++) {
            words.remove();
        }
        if (label.choices().equals(Labels.SIZES_FOLLOW)) {
            return keyed(Option.ROWS);
        }
        return Arrays.stream(Option.values())
                .flatMap(option -> label.choices().get(option).flatMap(value -> set(option, value)).stream())
                .findFirst();
    }

    private Optional<Parsed.Problem> next(String word) {
        if (otherKeys.contains(word)) {
            boolean alone = !skipEquals() && (words.isEmpty() || isKey(words.element()));
            others.put(word, alone ? "on" : quote(OnOffWords.spelling(nextOrEmpty())));
            return Optional.empty();
        }
        Optional<Option> key = Spellings.key(word);
        if (key.isPresent()) {
            return keyed(key.get());
        }
        if (Spellings.isSizes(word)) {
            String sizes = withMoreSizes(word);
            // A lone 3 or 5 could as well be the boards, and a lone 12 the fuse.
            boolean ambiguous = Option.BOARDS.choices().contains(sizes)
                    || Option.FUSE.choices().contains(sizes);
            return ambiguous ? Optional.of(new Parsed.UnknownWord(sizes)) : set(Option.ROWS, sizes);
        }
        Optional<Option> bare = Spellings.keyOfBare(word);
        return bare.isPresent() ? set(bare.get(), word) : Optional.of(new Parsed.UnknownWord(quote(word)));
    }

    private Optional<Parsed.Problem> keyed(Option option) {
        boolean explicit = skipEquals();
        boolean isSwitch = option == Option.FUSE || option == Option.PASS || option == Option.DUEL;
        Optional<Labels.Found> label = Labels.startOf(words);
        if (label.filter(found -> found.choices().get(option).isPresent()).isPresent()) {
            return labelled(label.get());
        }
        if (isSwitch && !explicit && (words.isEmpty() || standsAlone(option, words.element()))) {
            return set(option, "on");
        }
        String value = nextOrEmpty();
        return set(option, option == Option.ROWS && Spellings.isSizes(value) ? withMoreSizes(value) : value);
    }

    private boolean standsAlone(Option after, String word) {
        return Spellings.value(after, word).isEmpty()
                && (isKey(word)
                        || Spellings.keyOfBare(word).isPresent()
                        || Labels.startOf(words).isPresent());
    }

    private boolean isKey(String word) {
        return otherKeys.contains(word) || Spellings.key(word).isPresent();
    }

    private Optional<Parsed.Problem> set(Option option, String word) {
        Optional<String> value = Spellings.value(option, word);
        if (value.isEmpty()) {
            return Optional.of(new Parsed.BadValue(option, quote(word)));
        }
        String earlier = choices.get(option).orElse(value.get());
        if (!earlier.equals(value.get())) {
            return Optional.of(new Parsed.Conflict(option, earlier, value.get()));
        }
        choices = choices.with(option, value.get());
        return Optional.empty();
    }

    private boolean skipEquals() {
        boolean found = false;
        while ("=".equals(words.peek()) || ":".equals(words.peek())) {
            words.remove();
            found = true;
        }
        return found;
    }

    private String nextOrEmpty() {
        return words.isEmpty() ? "" : words.remove();
    }

    private String withMoreSizes(String first) {
        StringBuilder sizes = new StringBuilder(first);
        while (!words.isEmpty() && Spellings.isSizes(words.element())) {
            sizes.append('-').append(words.remove());
        }
        return sizes.toString();
    }

    private static String quote(String word) {
        return Text.shorten(word, LONGEST_QUOTE);
    }
}
