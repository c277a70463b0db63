package laststick.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.CardLimits;
import laststick.runtime.text.LanguageFile.Line;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each language's file against the English one, and against what the platforms and the cards ask of a line. */
@ParameterizedClass
@MethodSource("laststick.runtime.text.LanguageFile#codes")
class LanguageFilesTest {
    private static final LanguageFile ENGLISH = LanguageFile.of("en");
    /** The Cyrillic letters look the same as the rows'. */
    private static final Pattern LIKE_THE_BOARD = Pattern.compile("^ *([A-EАВСЕ] *\\d|▶|🏆)", Pattern.MULTILINE);
    /** Lines that tell the reader to press a button, and its label. */
    private static final Map<String, String> QUOTED = Map.ofEntries(
            Map.entry("ready.no", "button.ready"),
            Map.entry("resign.again", "button.resign"),
            Map.entry("table.claim.again", "button.claim"),
            Map.entry("toast.lifted", "button.take"),
            Map.entry("challenge.own", "button.cancel"),
            Map.entry("challenge.changed", "button.accept"),
            Map.entry("settings.language.ask", "settings.language.auto"),
            Map.entry("party.need", "party.button.bot"),
            Map.entry("party.ready", "tournament.button.start"),
            Map.entry("party.few", "party.button.bot"),
            Map.entry("tournament.reminder", "button.ready"),
            Map.entry("tournament.rules", "rule.last.loses"),
            Map.entry("tournament.join.direct", "tournament.button.join"),
            Map.entry("tournament.join.here", "tournament.button.join"),
            Map.entry("tournament.host", "tournament.button.start"),
            Map.entry("tournament.host.admin", "tournament.button.start"),
            Map.entry("tournament.joined", "button.ready"),
            Map.entry("tournament.match.limits", "button.ready"));

    private final Words words;
    private final LanguageFile file;

    LanguageFilesTest(String code) {
        words = Languages.forTag(code);
        file = LanguageFile.of(code);
    }

    @Test
    void hasEveryKeyOnceAndNoOther() {
        assertThat(ENGLISH.keys().stream().filter(key -> file.line(key).isEmpty()))
                .as("missing")
                .isEmpty();
        assertThat(file.keys().stream().filter(key -> ENGLISH.line(key).isEmpty()))
                .as("surplus")
                .isEmpty();
        assertThat(file.keys().stream().filter(key -> Collections.frequency(file.keys(), key) > 1))
                .as("given twice")
                .isEmpty();
    }

    @Test
    void everyLineHasWordsAndClosesItsMarks() {
        assertThat(file.lines()).allSatisfy(line -> {
            assertThat(line.parts()).isNotEmpty();
            assertThat(line.parts(Template.Literal.class))
                    .noneMatch(literal -> literal.words().matches("(?s).*[}|].*"));
        });
    }

    @Test
    void showsTheSameValuesAsTheEnglish() {
        agreesWithEnglish(line -> line.parts(Template.Value.class)
                .map(value -> value.index() + " " + value.face())
                .collect(Collectors.toSet()));
    }

    @Test
    void namesTheSameCommandsAsTheEnglish() {
        agreesWithEnglish(line ->
                line.parts(Template.Command.class).map(Template.Command::name).collect(Collectors.toSet()));
    }

    @Test
    void leavesWhatIsToBeTypedAsItIs() {
        agreesWithEnglish(line -> line.parts(Template.Literal.class)
                .filter(literal -> literal.face() == Template.Face.CODE)
                .map(Template.Literal::words)
                .map(typed -> typed.equalsIgnoreCase(words.plain("button.pass")) ? "pass" : typed)
                .collect(Collectors.toSet()));
    }

    @Test
    void aCountedWordHasOneFormForEachOfTheLanguageAndAValueToGoWith() {
        assertThat(file.lines())
                .allSatisfy(line -> assertThat(line.parts(Template.Counted.class))
                        .allSatisfy(counted -> {
                            assertThat(counted.forms())
                                    .hasSize(words.plural().forms())
                                    .doesNotContain("");
                            assertThat(line.parts(Template.Value.class).map(Template.Value::index))
                                    .contains(counted.index());
                        }));
    }

    @Test
    void itsPluralRuleSortsNumbersAsUnicodeDoes() {
        PluralRules unicode = PluralRules.forLocale(new ULocale(words.code()));
        List<String> categories = IntStream.rangeClosed(0, 2000)
                .mapToObj(number -> unicode.select(number))
                .toList();
        List<String> forms = Stream.of("zero", "one", "two", "few", "many", "other")
                .filter(categories::contains)
                .toList();

        assertThat(forms).hasSize(words.plural().forms());
        for (int number = 0; number < categories.size(); number++) {
            assertThat(forms.get(words.plural().formOf(number)))
                    .as("the form for %d", number)
                    .isEqualTo(categories.get(number));
        }
    }

    @Test
    void descriptionsFitThePlatformsMenus() {
        assertThat(file.keys().stream().filter(key -> key.matches("(command|field)\\..*")))
                .isNotEmpty()
                .allSatisfy(key ->
                        assertThat(words.plain(key)).hasSizeBetween(1, 100).hasLineCount(1));
        assertThat(words.plain("command.challenge.menu")).hasSizeBetween(1, 32);
    }

    @Test
    void noticesFitWithTwentyCharactersForEachValue() {
        assertThat(ENGLISH.lines().stream().filter(line -> line.heading().matches("(?i).*notices.*")))
                .isNotEmpty()
                .allSatisfy(line -> assertThat(filled(line.key(), Long.MIN_VALUE))
                        .hasSizeLessThanOrEqualTo(CardLimits.LONGEST_NOTICE));
    }

    @Test
    void noLineCanPassForARowATurnOrAResult() {
        assertThat(file.keys()).allSatisfy(key -> assertThat(filled(key, 3)).doesNotContainPattern(LIKE_THE_BOARD));
    }

    /** The code puts a mark before a name only where the English starts with one. */
    @Test
    void aValueStartsALineOnlyWhereItDoesInEnglish() {
        SoftAssertions.assertSoftly(softly -> file.lines()
                .forEach(line -> ENGLISH.line(line.key())
                        .ifPresent(english -> softly.assertThat(leadingValues(line))
                                .as(line.key())
                                .isSubsetOf(leadingValues(english)))));
    }

    @Test
    void aButtonIsCalledByItsLabel() {
        Object[] ones = Collections.nCopies(10, 1).toArray();
        QUOTED.forEach(
                (key, label) -> assertThat(words.plain(key, ones)).as(key).contains(words.plain(label)));
    }

    @Test
    void passIsOneWordSoThatItCanBeTyped() {
        assertThat(words.plain("button.pass")).matches("[\\p{L}\\p{M}]{1,16}");
    }

    private String filled(String key, long number) {
        return words.plain(key, Collections.nCopies(10, number).toArray());
    }

    private static List<String> leadingValues(Line line) {
        return Pattern.compile("^[*` ]*\\{(\\d)}", Pattern.MULTILINE)
                .matcher(line.wording())
                .results()
                .map(value -> value.group(1))
                .toList();
    }

    private void agreesWithEnglish(Function<Line, Set<String>> trait) {
        SoftAssertions.assertSoftly(softly -> file.lines()
                .forEach(line -> ENGLISH.line(line.key())
                        .ifPresent(english -> softly.assertThat(trait.apply(line))
                                .as(line.key())
                                .isEqualTo(trait.apply(english)))));
    }
}
