package laststick.tournament;

import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.text.Languages;
import laststick.text.Vocabulary;
import laststick.text.Words;

/** One language's words for times: those of its file, and the JDK's names of days and months. */
final class TimeWords {
    private static final List<String> LINES = List.of(
            "typed.in",
            "typed.one",
            "typed.half",
            "typed.seconds",
            "typed.minutes",
            "typed.hours",
            "typed.days",
            "typed.weeks",
            "typed.every",
            "typed.next",
            "typed.today",
            "typed.tomorrow",
            "typed.overmorrow",
            "typed.noon",
            "typed.oclock",
            "typed.am",
            "typed.pm",
            "typed.filler");
    private static final Pattern LIST_NAME = Pattern.compile("[A-Z]{2,}");
    private static final Map<Words, TimeWords> ALL = new ConcurrentHashMap<>();

    private final Map<String, String> lists = new HashMap<>();
    private final List<String> days = new ArrayList<>();

    /** Bounded, since the shapes are the reader's own. */
    private final Map<String, Pattern> patterns = new ConcurrentHashMap<>();

    private TimeWords(Words words) {
        Locale locale = Locale.forLanguageTag(words.code());
        for (String key : LINES) {
            list(key.substring(key.indexOf('.') + 1).toUpperCase(Locale.ROOT), Vocabulary.of(words, key));
        }
        days.addAll(Vocabulary.of(words, "typed.tomorrow"));
        List<String> spoken = Vocabulary.of(words, "typed.weekdays");
        for (DayOfWeek day : DayOfWeek.values()) {
            List<String> names = names(style -> day.getDisplayName(style, locale));
            names.addAll(List.of(spoken.get(day.getValue() - 1).split(" ", -1)));
            list(day.name(), names);
            days.addAll(names);
        }
        for (Month month : Month.values()) {
            list(month.name(), names(style -> month.getDisplayName(style, locale)));
        }
    }

    /** The person's own language comes first, since {@code 19h} is a time of day in some and a wait in others. */
    static List<TimeWords> startingWith(Words own) {
        return Stream.concat(Stream.of(own), Languages.all().stream())
                .distinct()
                .map(words -> ALL.computeIfAbsent(words, TimeWords::new))
                .toList();
    }

    /**
     * A regular expression in which a name in capitals, such as {@code HOURS} or {@code FRIDAY}, stands for any word of that
     * list. It cuts no word or number in two.
     */
    Pattern pattern(String shape) {
        return patterns.computeIfAbsent(shape, unused -> {
            String filled =
                    LIST_NAME.matcher(shape).replaceAll(name -> Matcher.quoteReplacement(lists.get(name.group())));
            String edge = "(?:(?<!\\p{L})|(?!\\p{L}))(?:(?<![\\d.:])|(?!\\d))";
            return Pattern.compile(edge + "(?:" + filled + ")" + edge);
        });
    }

    /** Whether the word has a day's first three letters, and about its length. */
    boolean startsLikeADay(String word) {
        return days.stream()
                .anyMatch(day -> day.regionMatches(0, word, 0, 3) && Math.abs(day.length() - word.length()) <= 1);
    }

    private void list(String name, List<String> words) {
        lists.put(
                name,
                words.stream()
                        .distinct()
                        .sorted(Comparator.comparingInt(String::length).reversed())
                        .map(Pattern::quote)
                        .collect(Collectors.joining("|", "(?:", ")")));
    }

    private static List<String> names(Function<TextStyle, String> name) {
        return Stream.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)
                .map(style -> Vocabulary.fold(name.apply(style)))
                .flatMap(folded -> Stream.of(folded, folded.replace(".", "")))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
