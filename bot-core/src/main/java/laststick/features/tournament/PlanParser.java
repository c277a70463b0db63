package laststick.features.tournament;

import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import laststick.features.settings.PolicyDenial;
import laststick.features.tournament.TimeReader.Reading;
import laststick.platform.Names;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.options.Option;
import laststick.rules.options.Parsed;
import laststick.runtime.parsing.OnOffWords;
import laststick.runtime.parsing.OptionParser;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Vocabulary;
import laststick.runtime.text.Words;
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
    static final List<String> BOARD_CHOICES = List.of("3", "1");
    static final Duration FURTHEST = Duration.ofDays(31);

    private static final int LONGEST_TITLE = 40;
    private static final int MOST_READINGS_SHOWN = 8;
    private static final Pattern FIELD =
            Pattern.compile("(?s)(?:^| )(title|start)=(.*?)(?= (?:title|start|duel|boards|weekly)=|$)");
    private static final Pattern QUOTED = Pattern.compile("(?<=^|[ =:])[\"“„«'‘](.+?)[\"”“»'’](?=$|[ ,.])");
    private static final Pattern QUOTED_START =
            Pattern.compile("(?i)(?<=^| )(?:starts?|when|time) ?[=:] ?[\"“„«'‘](.+?)[\"”“»'’](?=$|[ ,.])");
    private static final Pattern KEY =
            Pattern.compile("(?i)(?<=^| )(?:(title|name)|starts?|when|date|(?:time ?)?zone|tz|time) ?[=:]");
    private static final Pattern SWITCH = Pattern.compile("(?i)(?<=^| )(duel|weekly) ?[=:] ?(\\S*)");

    /** With a capital, "Single Board" may be part of a title. */
    private static final Pattern BOARDS = Pattern.compile("(?<=^| )\\(?(?:(?:single|one|1)[ -]board|single"
            + "|(?i:(?:boards? ?[=:] ?)?(?:best[ -]?of|bo)[ =:-]*\\d+|boards? ?[=:] ?\\S+|boards \\d))[,.!)]*(?=$| )");

    private static final Pattern AROUND_A_WORD = Pattern.compile("^\\(|[,.!)]+$");
    private static final Set<String> FOR_DUEL = spellings("typed.duel");
    private static final Set<String> FOR_WEEKLY = spellings("typed.weekly");

    /** Asks for a sign-up with no start time, where {@code /tournament} alone would show what is planned. */
    private static final Set<String> FOR_NOW = spellings("typed.now");

    /** Stands for {@code title=} among the words. {@link Names#oneLine} lets nobody type it. */
    private static final String TITLE_FOLLOWS = "\n";

    /** What was typed: a plan, or why it is none. */
    sealed interface Result {}

    record Understood(Plan plan) implements Result {}

    record Refused(PolicyDenial why) implements Result {}

    private final TimeWords own;
    private final ZonedDateTime now;
    private String title = "";
    private boolean duel;
    private int boards = Plan.USUAL_BOARDS;
    private boolean weekly;
    private boolean once;
    private List<Reading> readings = List.of();
    private @Nullable PolicyDenial problem;

    private PlanParser(Words own, ZonedDateTime now) {
        this.own = TimeWords.of(own);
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
        if (fields) {
            parser.readFields(line);
        } else {
            parser.readFreely(line);
        }
        return parser.result();
    }

    private void readFields(String line) {
        List<String> start = new ArrayList<>();
        String rest = FIELD.matcher(line).replaceAll(field -> {
            if (field.group(1).equals(TITLE)) {
                title = field.group(2).strip();
            } else {
                start.add(field.group(2));
            }
            return "";
        });
        readFreely(rest);
        if (!start.isEmpty()) {
            readTime(words(String.join(" ", start)));
        }
    }

    private void readFreely(String line) {
        String rest = QUOTED_START.matcher(line).replaceAll("$1");
        Matcher quoted = QUOTED.matcher(rest);
        if (title.isEmpty() && quoted.find()) {
            title = quoted.group(1).strip();
            rest = quoted.replaceFirst(" ");
        }
        List<String> words = words(KEY.matcher(rest)
                .replaceAll(key -> key.group(1) != null && title.isEmpty() ? " " + TITLE_FOLLOWS + " " : " "));
        int announced = words.indexOf(TITLE_FOLLOWS);
        words.removeIf(TITLE_FOLLOWS::equals);
        Optional<String> option =
                words.stream().filter(word -> word.contains("=")).findFirst();
        if (option.isPresent()) {
            refuse("tournament.word", option.get());
        } else if (!words.isEmpty() && (announced >= 0 || !isAmong(FOR_NOW, String.join(" ", words)))) {
            readTitleAndTime(words, announced);
        }
    }

    /** Notes the switches, and leaves them out. With a capital, one such as Weekly may be part of the title too. */
    private List<String> words(String text) {
        String rest = SWITCH.matcher(withoutBoards(text)).replaceAll(found -> {
            String key = found.group(1).toLowerCase(Locale.ROOT);
            String value = OnOffWords.spelling(Vocabulary.fold(found.group(2)));
            if (!value.equals("on") && !value.equals("off")) {
                refuse("tournament.word", found.group());
            }
            once |= key.equals(WEEKLY) && value.equals("off");
            return value.equals("on") ? key : "";
        });
        List<String> words = new ArrayList<>(List.of(rest.split(" +", -1)));
        duel |= words.stream().anyMatch(word -> isAmong(FOR_DUEL, word));
        weekly |= words.stream().anyMatch(word -> isAmong(FOR_WEEKLY, word));
        words.removeIf(word -> word.isEmpty() || (startsSmall(word) && isSwitch(word)));
        return words;
    }

    private String withoutBoards(String text) {
        return BOARDS.matcher(text).replaceAll(found -> {
            String typed = found.group().replaceFirst("(one|1)[ -]board|single-board", "single");
            String value = OptionParser.parse(typed) instanceof Parsed.Understood understood
                    ? understood.choices().get(Option.BOARDS).orElse("")
                    : "";
            if (BOARD_CHOICES.contains(value)) {
                boards = Integer.parseInt(value);
            } else {
                refuse("tournament.word", found.group());
            }
            return "";
        });
    }

    private void readTime(List<String> words) {
        words.removeIf(PlanParser::isSwitch);
        String text = String.join(" ", words);
        if (isAmong(FOR_NOW, text)) {
            return;
        }
        readings = TimeReader.read(text, own, now, weekly);
        if (readings.isEmpty()) {
            refuse("tournament.time.unclear", text);
        }
    }

    private void readTitleAndTime(List<String> words, int announced) {
        TitleSplitter.Split split = new TitleSplitter(words, own, now, weekly).split(announced);
        String text = split.title();
        readings = split.readings();
        boolean unusable =
                !text.isEmpty() && (!title.isEmpty() || (announced < 0 && (startsSmall(text) || isAnOption(text))));
        if (unusable) {
            boolean meantAsTime = readings.isEmpty() && split.doubtful().isPresent();
            refuse(meantAsTime ? "tournament.time.unclear" : "tournament.word", text);
        } else if (split.doubtful().isPresent()) {
            refuse("tournament.title.doubt", split.doubtful().get());
        } else if (!text.isEmpty()) {
            title = text;
        }
    }

    static boolean isSwitch(String word) {
        return isAmong(FOR_DUEL, word) || isAmong(FOR_WEEKLY, word);
    }

    private static boolean isAmong(Set<String> spellings, String word) {
        return spellings.contains(Vocabulary.fold(AROUND_A_WORD.matcher(word).replaceAll("")));
    }

    private static Set<String> spellings(String key) {
        return Languages.all().stream()
                .flatMap(words -> Vocabulary.of(words, key).stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    private Result result() {
        List<Schedule> starts = readings.stream()
                .map(Reading::schedule)
                .filter(start -> start.at().isAfter(now.toInstant()))
                .toList();
        Schedule when = starts.isEmpty() ? null : starts.get(0);
        if (once && when != null && when.weekly()) {
            refuse("tournament.word", WEEKLY + "=off");
        }
        Optional<PolicyDenial> denial = Optional.ofNullable(problem)
                .or(() -> PolicyDenial.unless(
                        title.codePointCount(0, title.length()) <= LONGEST_TITLE,
                        "tournament.title.long",
                        LONGEST_TITLE))
                .or(() -> PolicyDenial.unless(duel || boards == Plan.USUAL_BOARDS, "tournament.single.duel"))
                .or(() -> PolicyDenial.unless(when != null || readings.isEmpty(), "tournament.time.past"))
                .or(() -> PolicyDenial.unless(when != null || !weekly, "tournament.time.needed"))
                .or(() -> PolicyDenial.unless(
                        when == null || !when.at().isAfter(now.toInstant().plus(FURTHEST)),
                        "tournament.time.far",
                        FURTHEST.toDays()))
                .or(() -> readings.size() > 1 ? Optional.of(whichOf(starts)) : Optional.empty());
        return denial.<Result>map(Refused::new).orElseGet(() -> new Understood(new Plan(title, duel, boards, when)));
    }

    private PolicyDenial whichOf(List<Schedule> starts) {
        return words -> Text.lines(
                words.text("tournament.time.which"),
                Text.lines(starts.stream()
                        .limit(MOST_READINGS_SHOWN)
                        .map(start -> Text.of(
                                new Span.Plain("• " + start.inWords(words) + ": "),
                                new Span.Code(start.toType(now.getZone()))))
                        .toList()));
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

    static boolean startsSmall(String text) {
        return !text.isEmpty() && Character.isLowerCase(text.codePointAt(0));
    }

    private static boolean isAnOption(String text) {
        return text.matches("[\\d ]+") || OptionParser.parse(text) instanceof Parsed.Understood;
    }
}
