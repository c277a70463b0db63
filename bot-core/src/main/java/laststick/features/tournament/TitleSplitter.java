package laststick.features.tournament;

import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.features.settings.Zones;
import laststick.features.tournament.TimeReader.Reading;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Vocabulary;

/**
 * Tells a title without quotes from the start time around it. The time takes all the words that it can, and the title is the
 * run that is left. Where a word could belong to either, it is reported rather than placed.
 */
final class TitleSplitter {
    private static final int MOST_WORDS_IN_A_TIME = 16;
    private static final int MOST_WORDS_IN_A_TITLE = 20;
    private static final Pattern LIKE_A_TIME =
            Pattern.compile("\\d[:./-]\\d|\\d ?(?:[hmd]|[ap]\\.?m|h\\d\\d)\\b|(?<!\\p{L})[-+@] ?\\d|\\+\\d|\\w/\\w+_");
    private static final String NUMBER_IN_A_TIME =
            "\\d+ ?(?:OCLOCK|MINUTES|HOURS|DAYS|WEEKS)|(?:IN|at|um|las|as|в) \\d\\d?"
                    + "|\\d\\d?\\p{L}{0,2}\\.? (?:FILLER )?MONTHS|MONTHS \\d\\d?";

    /** @param doubtful words that could be a time, a day or a zone as well as the title's */
    record Split(String title, List<Reading> readings, Optional<String> doubtful) {}

    private final List<String> words;
    private final TimeWords own;
    private final ZonedDateTime now;
    private final boolean weekly;

    TitleSplitter(List<String> words, TimeWords own, ZonedDateTime now, boolean weekly) {
        this.words = words;
        this.own = own;
        this.now = now;
        this.weekly = weekly;
    }

    /** @param announced the index of the word that followed {@code title=}, or -1 */
    Split split(int announced) {
        int size = words.size();
        for (int length = Math.max(announced < 0 ? 0 : 1, size - MOST_WORDS_IN_A_TIME); length < size; length++) {
            for (int from = 0; from <= (length == 0 ? 0 : size - length); from++) {
                boolean possible = (announced < 0 || from == announced) && fitsATitle(from, from + length);
                List<Reading> readings = possible ? without(from, from + length) : List.of();
                if (!readings.isEmpty()) {
                    return around(from, from + length, readings, announced >= 0);
                }
            }
        }
        return new Split(
                title(0, size),
                List.of(),
                fitsATitle(0, size) ? doubtWithin(announced == 0 ? 1 : 0, size, List.of()) : Optional.empty());
    }

    /** With room to spare, so that a title which is just too long is told so. Reading every longer run would hold others up. */
    private boolean fitsATitle(int from, int to) {
        return to - from <= MOST_WORDS_IN_A_TITLE;
    }

    private Split around(int from, int to, List<Reading> readings, boolean announced) {
        if (from == to && !PlanParser.isSwitch(words.get(0))) {
            return new Split("", readings, Optional.empty());
        }
        Optional<String> doubt = doubtWithin(announced ? from + 1 : from, to, readings);
        if (from < to) {
            doubt = doubt.or(() -> shifting(from, to))
                    .or(() -> placeIn(upToANumber(to, 1)))
                    .or(() -> announced ? Optional.empty() : placeIn(upToANumber(from - 1, -1)))
                    .or(() -> announced ? Optional.empty() : unknownPlace(from, to));
        }
        int start = from;
        if (from > 0 && !announced && mayLeadATitle(from, to)) {
            // "Friday Cup friday 19:00" is safe, as the first word changes nothing. "Friday Cup 19:00" is not.
            start = isSame(without(0, to), readings) ? 0 : from;
            doubt = start == 0 ? doubt : doubt.or(() -> Optional.of(words.get(from - 1)));
        }
        int end = to;
        while (end < words.size() && mayEndATitle(words.get(end)) && isSame(without(start, end + 1), readings)) {
            end++;
        }
        return new Split(title(start, end), readings, doubt);
    }

    private List<Reading> without(int from, int to) {
        String time = Stream.concat(words.subList(0, from).stream(), words.subList(to, words.size()).stream())
                .filter(word -> !PlanParser.isSwitch(word))
                .collect(Collectors.joining(" "));
        return time.isEmpty() ? List.of() : TimeReader.read(time, own, now, weekly);
    }

    private static boolean isSame(List<Reading> one, List<Reading> other) {
        return one.stream()
                .map(Reading::schedule)
                .toList()
                .equals(other.stream().map(Reading::schedule).toList());
    }

    private String title(int from, int to) {
        List<String> run = words.subList(from, to);
        return run.stream().allMatch(word -> PlanParser.isSwitch(word) || word.matches("[-–—,·|]"))
                ? ""
                : String.join(" ", run).replaceFirst("[ ,:–—-]+$", "");
    }

    /** Whether the word before the title may be its first, as in "24h Cup" or "Friday Cup 19:00". */
    private boolean mayLeadATitle(int from, int to) {
        String word = words.get(from - 1);
        return (from == 1 && word.matches("\\d+\\p{L}"))
                || (to < words.size() && word.matches("\\p{Lu}\\p{Ll}*|\\d+(st|nd|rd|th|\\.)?"));
    }

    /** As in "Game Night friday 19:00". */
    private static boolean mayEndATitle(String word) {
        return word.matches("\\p{Lu}\\p{Ll}*")
                && (PlanParser.isSwitch(word) || isA("MORNING|AFTERNOON|EVENING|NIGHT", word));
    }

    private Optional<String> doubtWithin(int from, int to, List<Reading> readings) {
        List<String> run = words.subList(Math.min(from, to), to);
        String whole = String.join(" ", run);
        String text = TimeScanner.tidy(whole);
        boolean dated = readings.stream().anyMatch(Reading::dated);
        boolean likeATime = LIKE_A_TIME.matcher(text).find()
                || TimeWords.all().stream()
                        .anyMatch(language ->
                                language.pattern(NUMBER_IN_A_TIME).matcher(text).find()
                                        || (!text.isEmpty()
                                                && !TimeScanner.scan(language, text, now.toLocalDate())
                                                        .isEmpty()));
        return likeATime
                ? Optional.of(whole)
                : firstPhrase(run, phrase -> couldBeAPart(phrase, dated, !readings.isEmpty()));
    }

    private boolean couldBeAPart(String phrase, boolean dated, boolean timed) {
        String word = TimeScanner.tidy(phrase).replaceFirst("\\.$", "");
        List<TimeWords> familiar = List.of(own, TimeWords.of(Languages.english()));
        // Short forms of other languages' days are everyday words: do, so, mar, ter.
        return Stream.of(word.split("/", -1))
                        .anyMatch(each -> (each.length() > 3 ? TimeWords.all() : familiar)
                                .stream().anyMatch(language -> language.isDay(each)))
                || (timed && !dated && isA("NEXT|MONTHS|WEEKS|DAYS", word))
                || isA("NOON|MIDNIGHT|NEXTWEEK|VAGUE", word)
                || (word.length() > 3 && isA("EVERY", word))
                || Zones.couldName(word)
                || (timed && (phrase.matches("\\(?[A-Z]{1,4}T\\)?,?") || Vocabulary.lists("typed.zone.words", word)))
                || (!dated && word.matches("([0-2]?\\d|3[01])(st|nd|rd|th)?|[0-2]\\d(00|15|30|45)"))
                || ((!dated || PlanParser.startsSmall(phrase))
                        && familiar.stream().flatMap(TimeWords::namesOfDays).anyMatch(day -> isTypoOf(day, word)));
    }

    /** As in "Spring Cup last friday 19:00", where the title must not swallow the word that changes the time. */
    private Optional<String> shifting(int from, int to) {
        return Optional.of(words.get(to - 1))
                .filter(word -> to - from > 1 && PlanParser.startsSmall(word))
                .filter(word -> isA("SHIFTING|PHRASES|NUMBERS|MINUTES|HOURS|DAYS|WEEKS|MONTHS", word));
    }

    /** In "Copa de Madrid viernes 19:00" the city may be the title's. An abbreviation or a zone's full name is not. */
    private static Optional<String> placeIn(List<String> run) {
        return firstPhrase(
                run,
                phrase -> phrase.matches("\\p{Lu}\\p{Ll}[^/]*")
                        && !Zones.findAmongWords(TimeScanner.tidy(phrase)).isEmpty());
    }

    /** What follows an hour, as in "friday 7pm Tulsa", may be a place that no list has, unless it names a contest. */
    private Optional<String> unknownPlace(int from, int to) {
        String time = String.join(" ", words.subList(0, from));
        boolean afterAnHour = TimeWords.all().stream()
                .flatMap(language -> TimeScanner.scan(language, TimeScanner.tidy(time), now.toLocalDate()).stream())
                .anyMatch(parts -> parts.stream().anyMatch(TimePart.Clock.class::isInstance)
                        && !parts.contains(TimePart.Mark.IN)
                        && parts.stream()
                                .noneMatch(part -> part instanceof TimePart.Zone || part instanceof TimePart.Offset));
        boolean contest = words.subList(from, to).stream().anyMatch(word -> isA("CONTESTS", word));
        return Optional.of(title(from, to)).filter(title -> afterAnHour && !contest && !title.isEmpty());
    }

    /** The words of the time from this one on, in either direction, as far as its first digit. */
    private List<String> upToANumber(int start, int step) {
        List<String> run = new ArrayList<>();
        for (int i = start; i >= 0 && i < words.size() && !words.get(i).matches(".*\\d.*"); i += step) {
            run.add(step > 0 ? run.size() : 0, words.get(i));
        }
        return run;
    }

    private static Optional<String> firstPhrase(List<String> run, Predicate<String> wanted) {
        return IntStream.range(0, run.size())
                .boxed()
                .flatMap(from -> IntStream.rangeClosed(from + 1, Math.min(from + 3, run.size()))
                        .mapToObj(to -> String.join(" ", run.subList(from, to))))
                .filter(wanted)
                .findFirst();
    }

    private static boolean isA(String shape, String word) {
        String text = TimeScanner.tidy(word);
        return TimeWords.all().stream()
                .anyMatch(language -> language.pattern(shape).matcher(text).matches());
    }

    /** Whether they start alike, and differ by one letter, by two swapped, or in which are doubled. */
    private static boolean isTypoOf(String day, String typed) {
        if (day.length() < 5 || typed.length() < 4 || day.charAt(0) != typed.charAt(0)) {
            return false;
        }
        String one = day.replaceAll("(.)\\1", "$1");
        String other = typed.replaceAll("(.)\\1", "$1");
        int same = 0;
        while (same < Math.min(one.length(), other.length()) && one.charAt(same) == other.charAt(same)) {
            same++;
        }
        String a = one.substring(same);
        String b = other.substring(same);
        return rest(a).equals(b)
                || a.equals(rest(b))
                || rest(a).equals(rest(b))
                || (a.length() > 1 && b.equals("" + a.charAt(1) + a.charAt(0) + a.substring(2)));
    }

    private static String rest(String word) {
        return word.isEmpty() ? word : word.substring(1);
    }
}
