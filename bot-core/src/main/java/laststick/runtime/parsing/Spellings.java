package laststick.runtime.parsing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import laststick.rules.nim.Rows;
import laststick.rules.options.Option;

/** The ways in which people write each key and value. Every word here is in lower case, without accents. */
final class Spellings {
    private static final Pattern SIZES = Pattern.compile("[0-9]+(?:[-/][0-9]+)*");

    private static final Map<String, Option> OTHER_KEYS = Map.of(
            "row", Option.ROWS,
            "layout", Option.ROWS,
            "board", Option.BOARDS,
            "timer", Option.FUSE,
            "tap", Option.TAPS,
            "start", Option.STARTS,
            "difficulty", Option.LEVEL);

    /** What is written as several words, rewritten as keys and values. */
    private static final List<Map.Entry<Pattern, String>> PHRASES = List.of(
            phrase("(?:boards ?[=:] ?)?(?:best[ -]?of|bo)[ =:-]*([0-9]+)", "boards=$1"),
            phrase("single board", "single"),
            phrase("last[ -]stick", "last"),
            phrase("pass[ -]token", "pass"),
            phrase("(?<![=:] ?)no[ -]?(pass|fuse)", "$1=off"),
            phrase("(?<![=:] ?)(one|two)[ -]taps?(?! ?[=:])", "taps=$1"),
            phrase("(?:rows ?[=:] ?)?21[ -]?sticks", "rows=21 take=three"),
            phrase("(?<![=:] ?)(random|classic) rows(?! ?[=:])", "$1"),
            phrase("([0-9]+) ?(?:s|secs?|seconds?)", "$1s"));

    private Spellings() {}

    private static Map.Entry<Pattern, String> phrase(String words, String meaning) {
        return Map.entry(Pattern.compile("\\b" + words + "\\b"), meaning);
    }

    static String withoutPhrases(String text) {
        String plain = text;
        for (Map.Entry<Pattern, String> phrase : PHRASES) {
            plain = phrase.getKey().matcher(plain).replaceAll(phrase.getValue());
        }
        return plain;
    }

    static Optional<Option> key(String word) {
        return Option.named(word).or(() -> Optional.ofNullable(OTHER_KEYS.get(word)));
    }

    static boolean isSizes(String word) {
        return SIZES.matcher(word).matches();
    }

    /** The option that a word belongs to when it stands alone, if there is only one. */
    static Optional<Option> keyOfBare(String word) {
        return Optional.ofNullable(
                switch (word) {
                    case "misere", "loses", "wins" -> Option.LAST;
                    case "classic", "random" -> Option.ROWS;
                    case "single" -> Option.BOARDS;
                    case "12s", "30s", "60s" -> Option.FUSE;
                    case "coin", "me", "rival" -> Option.STARTS;
                    default -> Option.LEVEL.choices().contains(word) ? Option.LEVEL : null;
                });
    }

    /** The value in its stored spelling. */
    static Optional<String> value(Option option, String word) {
        if (option == Option.ROWS && isSizes(word)) {
            return sizes(word);
        }
        String value = switch (option.key() + "=" + OnOffWords.spelling(word)) {
            case "last=lose", "last=misere" -> "loses";
            case "last=win" -> "wins";
            case "boards=single", "boards=one" -> "1";
            case "boards=three" -> "3";
            case "boards=five" -> "5";
            case "take=3" -> "three";
            case "take=all", "take=any" -> "row";
            case "pass=1" -> "on";
            case "pass=0", "fuse=0" -> "off";
            case "fuse=on", "fuse=12s" -> "12";
            case "fuse=30s" -> "30";
            case "fuse=60s" -> "60";
            case "taps=1" -> "one";
            case "taps=2" -> "two";
            case "starts=random", "starts=toss" -> "coin";
            case "starts=bot", "starts=friend", "starts=opponent" -> "rival";
            default -> OnOffWords.spelling(word);
        };
        return Optional.of(value).filter(option.choices()::contains);
    }

    private static Optional<String> sizes(String word) {
        List<Integer> counts = new ArrayList<>();
        for (String digits : word.split("[-/]", -1)) {
            int count = digits.length() > 2 ? 0 : Integer.parseInt(digits);
            if (count < 1 || count > Rows.LONGEST || counts.size() == Rows.MOST_ROWS) {
                return Optional.empty();
            }
            counts.add(count);
        }
        Rows rows = new Rows(counts);
        return Optional.of(rows.equals(Rows.CLASSIC) ? "classic" : rows.toString());
    }
}
