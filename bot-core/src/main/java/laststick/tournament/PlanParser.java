package laststick.tournament;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Month;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import laststick.chat.Names;
import laststick.chat.Span;
import laststick.chat.Text;
import laststick.options.OptionParser;
import laststick.options.Parsed;
import laststick.options.Switch;
import laststick.settings.Denial;
import laststick.text.Vocabulary;
import laststick.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Reads what follows {@code /tournament}, in any order. A title is in quotes, follows {@code title=}, or starts with no small
 * letter. That is how a mistyped word can be refused, rather than become the title.
 */
final class PlanParser {
    static final String TITLE = "title";
    static final String START = "start";
    static final String DUEL = "duel";
    static final String WEEKLY = "weekly";

    private static final int LONGEST_TITLE = 40;
    private static final int MOST_WORDS_IN_A_TIME = 10;
    private static final Duration FURTHEST = Duration.ofDays(31);
    private static final Pattern FIELD =
            Pattern.compile("(?s)(?:^| )(title|start)=(.*?)(?= (?:title|start|duel|weekly)=|$)");
    private static final Pattern QUOTED = Pattern.compile("(?<=^|[ =:])[\"“„«'‘](.+?)[\"”“»'’](?=$|[ ,.])");
    private static final Pattern KEY = Pattern.compile("(?i)(?<=^| )(?:(title|name)|starts?|when|time) ?[=:]");
    private static final Pattern SWITCH = Pattern.compile("(?i)(?<=^| )(duel|weekly) ?[=:] ?(\\S*)");
    private static final Pattern LIKE_A_TIME =
            Pattern.compile("\\d[:./-]\\d|\\d ?(?:[hmd]|min|hours?|[ap]m)\\b|\\b(?:at|in) -?\\d");
    private static final String A_DAY =
            Arrays.stream(DayOfWeek.values()).map(DayOfWeek::name).collect(Collectors.joining("|")) + "|TODAY|TOMORROW";

    private static final String A_DATE = Arrays.stream(Month.values())
            .map(month -> "\\d\\d? " + month + "|" + month + " \\d\\d?")
            .collect(Collectors.joining("|"));

    /** What was typed: a plan, or why it is none. */
    sealed interface Result {}

    record Understood(Plan plan) implements Result {}

    record Refused(Denial why) implements Result {}

    private final List<TimeWords> languages;
    private final ZonedDateTime now;
    private String title = "";
    private boolean titleAnnounced;
    private boolean duel;
    private boolean weekly;
    private @Nullable Schedule schedule;
    private @Nullable Denial problem;

    private PlanParser(Words own, ZonedDateTime now) {
        this.languages = TimeWords.startingWith(own);
        this.now = now;
    }

    /**
     * @param fields whether each {@code key=value} was a field of its own, and so ends only where the next begins
     * @param now in the group's time zone
     */
    static Result parse(String typed, boolean fields, Words own, ZonedDateTime now) {
        if (typed.length() > OptionParser.LONGEST_TEXT) {
            return new Refused(words -> words.text("problem.long", OptionParser.LONGEST_TEXT));
        }
        PlanParser parser = new PlanParser(own, now);
        String line = Names.oneLine(typed);
        parser.readFreely(fields ? parser.withoutFields(line) : line);
        return parser.result();
    }

    private String withoutFields(String line) {
        return FIELD.matcher(line).replaceAll(field -> {
            String value = field.group(2).strip();
            if (field.group(1).equals(TITLE)) {
                title = value;
            } else if (!readTime(value, true)) {
                refuse("tournament.time.unclear", value);
            }
            return "";
        });
    }

    private void readFreely(String line) {
        Matcher quoted = QUOTED.matcher(line);
        String rest = line;
        if (title.isEmpty() && quoted.find()) {
            title = quoted.group(1).strip();
            rest = quoted.replaceFirst(" ");
        }
        rest = KEY.matcher(rest).replaceAll(key -> {
            titleAnnounced |= key.group(1) != null;
            return " ";
        });
        rest = SWITCH.matcher(rest).replaceAll(found -> {
            String value = Switch.spelling(Vocabulary.fold(found.group(2)));
            if (!value.equals("on") && !value.equals("off")) {
                refuse("tournament.word", found.group());
            }
            return value.equals("on") ? found.group(1).toLowerCase(Locale.ROOT) : "";
        });
        List<String> words = new ArrayList<>(List.of(rest.strip().split(" +", -1)));
        // With a capital, a word such as Weekly takes effect and may be part of the title too.
        words.removeIf(word -> word.isEmpty() || (readSwitch(word) && startsSmall(word)));
        for (int count = Math.min(MOST_WORDS_IN_A_TIME, words.size()); count > 0 && schedule == null; count--) {
            for (int from = words.size() - count; from >= 0; from--) {
                if (readTime(String.join(" ", words.subList(from, from + count)), count == words.size())) {
                    readAroundTime(words.subList(0, from), words.subList(from + count, words.size()));
                    return;
                }
            }
        }
        readTitle(words);
    }

    private void readAroundTime(List<String> before, List<String> after) {
        String last = before.isEmpty() ? "" : before.get(before.size() - 1);
        if (startsSmall(last) && isLikeADay(last) && !titleAnnounced) {
            refuse("tournament.word", last);
        }
        readTitle(before);
        readTitle(after);
    }

    private void readTitle(List<String> words) {
        if (words.stream().allMatch(word -> readSwitch(word) || word.matches("[-–—,·|]"))) {
            return;
        }
        String text = String.join(" ", words).replaceFirst("[ ,:–—-]+$", "");
        String folded = Vocabulary.fold(text);
        String day = Vocabulary.fold(words.get(words.size() - 1));
        Optional<String> option = words.stream()
                .filter(word -> word.contains("=") || word.matches("(?i)bo\\d"))
                .findFirst();
        boolean isDay = languages.stream()
                .anyMatch(language -> language.pattern(A_DAY).matcher(day).matches());
        if (option.isPresent()) {
            refuse("tournament.word", option.get());
        } else if (LIKE_A_TIME.matcher(folded).find()
                || languages.stream()
                        .anyMatch(language ->
                                language.pattern(A_DATE).matcher(folded).find())
                || (isDay && schedule == null && (words.size() == 1 || startsSmall(words.get(words.size() - 1))))) {
            refuse("tournament.time.unclear", text);
        } else if (!title.isEmpty() || (!titleAnnounced && (startsSmall(text) || isAnOption(text)))) {
            refuse("tournament.word", text);
        } else {
            title = text;
        }
    }

    private boolean readSwitch(String word) {
        String bare = word.replaceFirst("[,.!]+$", "");
        boolean isDuel = Vocabulary.lists("typed.duel", bare);
        boolean isWeekly = Vocabulary.lists("typed.weekly", bare);
        duel |= isDuel;
        weekly |= isWeekly;
        return isDuel || isWeekly;
    }

    /** @param whole whether this is all that there is. If not, a title such as "24h Cup" must not pass for a wait. */
    private boolean readTime(String text, boolean whole) {
        String folded = Vocabulary.fold(text).replaceAll(",(?= |$)|!+$|^\\+", "");
        if (!whole && (folded.matches("\\d+\\p{L}") || startsInATitle(text))) {
            return false;
        }
        schedule = languages.stream()
                .flatMap(language -> TimeReader.read(language, now, folded).stream())
                .findFirst()
                .orElse(null);
        return schedule != null;
    }

    /** As in "Game Night friday 19:00". */
    private boolean startsInATitle(String time) {
        String first = time.split(" ", 2)[0];
        return !startsSmall(first)
                && languages.stream()
                        .anyMatch(language -> language.pattern("(?!TODAY)PM")
                                .matcher(Vocabulary.fold(first))
                                .matches());
    }

    /** A mistyped day must not end the title, and leave the time to mean today. */
    private boolean isLikeADay(String word) {
        return languages.stream().anyMatch(language -> language.startsLikeADay(Vocabulary.fold(word)));
    }

    private Result result() {
        Schedule when = schedule == null ? null : schedule.repeating(weekly || schedule.weekly());
        Optional<Denial> denial = Optional.ofNullable(problem)
                .or(() -> Denial.unless(
                        title.codePointCount(0, title.length()) <= LONGEST_TITLE,
                        "tournament.title.long",
                        LONGEST_TITLE))
                .or(() -> Denial.unless(when != null || !weekly, "tournament.time.needed"))
                .or(() -> Denial.unless(when == null || when.at().isAfter(now.toInstant()), "tournament.time.past"))
                .or(() -> Denial.unless(
                        when == null || !when.at().isAfter(now.toInstant().plus(FURTHEST)),
                        "tournament.time.far",
                        FURTHEST.toDays()));
        return denial.<Result>map(Refused::new).orElseGet(() -> new Understood(new Plan(title, duel, when)));
    }

    private void refuse(String key, String typed) {
        if (problem == null) {
            problem = words -> Text.lines(
                    words.text(key, Text.shorten(typed, LONGEST_TITLE)),
                    words.text("tournament.examples", examples(words)));
        }
    }

    private static Text examples(Words words) {
        return Text.join(
                ", ",
                Arrays.stream(words.plain("tournament.times").split(", ", -1))
                        .map(example -> Text.of(new Span.Code(example)))
                        .toList());
    }

    private static boolean startsSmall(String text) {
        return !text.isEmpty() && Character.isLowerCase(text.codePointAt(0));
    }

    private static boolean isAnOption(String text) {
        return text.matches("[\\d ]+") || OptionParser.parse(text) instanceof Parsed.Understood;
    }
}
