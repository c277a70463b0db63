package laststick.features.tournament;

import static java.util.Objects.requireNonNull;

import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.features.tournament.TimePart.Clock;
import laststick.features.tournament.TimePart.DayPart;
import laststick.features.tournament.TimePart.DaysAhead;
import laststick.features.tournament.TimePart.Mark;
import laststick.features.tournament.TimePart.Weekday;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Vocabulary;
import laststick.runtime.text.Words;

/** One language's words for times: those of its file, and the JDK's names of days and months. */
final class TimeWords {
    /** The lines whose entries mean something by themselves. */
    private static final Map<String, List<TimePart>> PHRASES = Map.ofEntries(
            Map.entry("typed.in", List.of(Mark.IN)),
            Map.entry("typed.every", List.of(Mark.EVERY)),
            Map.entry("typed.this", List.of(Mark.THIS)),
            Map.entry("typed.next", List.of(Mark.NEXT)),
            Map.entry("typed.nextweek", List.of(Mark.NEXTWEEK)),
            Map.entry("typed.filler", List.of(Mark.FILLER)),
            Map.entry("typed.today", List.of(new DaysAhead(0))),
            Map.entry("typed.tonight", List.of(new DaysAhead(0), DayPart.NIGHT)),
            Map.entry("typed.tomorrow", List.of(new DaysAhead(1))),
            Map.entry("typed.overmorrow", List.of(new DaysAhead(2))),
            Map.entry("typed.noon", List.of(Clock.exactly(12, 0))),
            Map.entry("typed.midnight", List.of(Clock.exactly(0, 0), DayPart.NIGHT)),
            Map.entry("typed.dawn", List.of(DayPart.DAWN)),
            Map.entry("typed.morning", List.of(DayPart.MORNING)),
            Map.entry("typed.afternoon", List.of(DayPart.AFTERNOON)),
            Map.entry("typed.evening", List.of(DayPart.EVENING)),
            Map.entry("typed.night", List.of(DayPart.NIGHT)));

    private static final List<String> OTHER_LINES = List.of(
            "typed.one",
            "typed.seconds",
            "typed.minutes",
            "typed.hours",
            "typed.days",
            "typed.weeks",
            "typed.date",
            "typed.oclock",
            "typed.vague",
            "typed.shifting",
            "typed.contests");
    private static final Pattern LIST_NAME = Pattern.compile("(?<!\\\\)[A-Z]{2,}");
    private static final String EDGE = "(?:(?<!\\p{L})|(?!\\p{L}))(?:(?<![\\d.:])|(?!\\d))(?:(?<!\\d)|(?![:./]\\d))";
    private static final Map<Words, TimeWords> ALL = new ConcurrentHashMap<>();

    private final Map<String, String> lists = new HashMap<>();
    private final Map<String, List<TimePart>> meanings = new HashMap<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<String, Integer> months = new HashMap<>();
    private final boolean tellsTimeInHours;

    /** Bounded, since the shapes are the scanner's own. */
    private final Map<String, Pattern> patterns = new ConcurrentHashMap<>();

    private TimeWords(Words words) {
        Locale locale = Locale.forLanguageTag(words.code());
        Stream.concat(PHRASES.keySet().stream(), OTHER_LINES.stream())
                .forEach(key ->
                        list(key.substring(key.indexOf('.') + 1).toUpperCase(Locale.ROOT), Vocabulary.of(words, key)));
        PHRASES.forEach((key, parts) -> Vocabulary.of(words, key).forEach(phrase -> meanings.put(phrase, parts)));
        withMinutes(words, "typed.fractions", TimePart.Fraction::new);
        withMinutes(words, "typed.waits", minutes -> new TimePart.Wait(minutes, ChronoUnit.MINUTES));
        for (DayOfWeek day : DayOfWeek.values()) {
            List<String> names = names(style -> day.getDisplayName(style, locale));
            names.addAll(entry(words, "typed.weekdays", day.getValue()));
            list(day.name(), names);
            entry(words, "typed.weekdays.every", day.getValue())
                    .forEach(name -> meanings.put(name, List.of(new Weekday(day), Mark.EVERY)));
            names.forEach(name -> meanings.put(name, List.of(new Weekday(day))));
        }
        for (Month month : Month.values()) {
            int number = month.getValue();
            names(style -> month.getDisplayName(style, locale)).forEach(name -> months.put(name, number));
            entry(words, "typed.numbers", number).forEach(name -> numbers.put(name, number));
        }
        list("PHRASES", meanings.keySet());
        list("NUMBERS", numbers.keySet());
        list("MONTHS", months.keySet());
        tellsTimeInHours =
                Vocabulary.of(words, "typed.oclock").stream().anyMatch(Vocabulary.of(words, "typed.hours")::contains);
    }

    static TimeWords of(Words words) {
        return ALL.computeIfAbsent(words, TimeWords::new);
    }

    static List<TimeWords> all() {
        return Languages.all().stream().map(TimeWords::of).toList();
    }

    /**
     * A regular expression in which a name in capitals, such as {@code HOURS} or {@code FRIDAY}, stands for any word of that
     * list. It cuts no word or number in two.
     */
    Pattern pattern(String shape) {
        return patterns.computeIfAbsent(shape, unused -> {
            String filled =
                    LIST_NAME.matcher(shape).replaceAll(name -> Matcher.quoteReplacement(lists.get(name.group())));
            return Pattern.compile(EDGE + "(?:" + filled + ")" + EDGE);
        });
    }

    /** Empty for a phrase that means nothing by itself. */
    List<TimePart> meaning(String phrase) {
        return meanings.getOrDefault(phrase, List.of());
    }

    /** Digits, or one of {@code NUMBERS}. */
    int number(String word) {
        Integer spelt = numbers.get(word);
        return spelt == null ? Integer.parseInt(word) : spelt;
    }

    int month(String name) {
        return requireNonNull(months.get(name));
    }

    /** Whether the word for "o'clock" is also the one for hours, as in {@code 19h}. */
    boolean tellsTimeInHours() {
        return tellsTimeInHours;
    }

    Stream<String> namesOfDays() {
        return meanings.keySet().stream().filter(this::isDay);
    }

    boolean isDay(String phrase) {
        return meaning(phrase).stream().anyMatch(part -> part instanceof Weekday || part instanceof DaysAhead);
    }

    private void withMinutes(Words words, String key, IntFunction<TimePart> part) {
        for (String entry : Vocabulary.of(words, key)) {
            String[] halves = entry.split("=", 2);
            meanings.put(halves[0], List.of(part.apply(Integer.parseInt(halves[1]))));
        }
    }

    private void list(String name, Collection<String> words) {
        lists.put(
                name,
                words.stream()
                        .distinct()
                        .sorted(Comparator.comparingInt(String::length).reversed())
                        .map(Pattern::quote)
                        .collect(Collectors.joining("|", "(?:", ")")));
    }

    /** The spellings in a line's entry, counted from 1. */
    private static List<String> entry(Words words, String key, int number) {
        return List.of(Vocabulary.of(words, key).get(number - 1).split(" ", -1));
    }

    private static List<String> names(Function<TextStyle, String> name) {
        return Stream.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT, TextStyle.SHORT_STANDALONE)
                .map(style -> Vocabulary.fold(name.apply(style)))
                .flatMap(folded -> Stream.of(folded, folded.replace(".", "")))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
