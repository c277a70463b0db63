package laststick.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Nothing that a page can be told asks for a command or a typed option, which only a chat could take. */
class TableWordingTest {
    private static final Pattern CHAT_TALK = Pattern.compile("\\{/|(^|[\\s(`])/[a-z]|\\w=\\S");
    private static final Pattern KEY = Pattern.compile("['\"]([a-z][a-z0-9_]*(?:\\.[a-z0-9_]+)+)['\"]");

    /** The code that a page's request runs through, or that words a scene. */
    private static final Pattern REACHED = Pattern.compile(".*/(table/\\w+|EventDispatcher|Restrictions|ChatPolicy"
            + "|Problems|RuleWords|Admission|TablePlay|MatchPresses|MatchText|ResultLines|Hints|Toasts|Rematches"
            + "|RaceRunner|NamedChallenges|MatchFactory|StrangerMatches|TournamentCardExtras|PracticeMatches|Puzzles"
            + "|Retries|MoveVerdict)\\.java|.*/page/.*\\.(js|html)");

    /** Keys that are put together, and so are not found in the source. */
    private static final Pattern FAMILIES =
            Pattern.compile("(rejection|page|table|ending|closed|review|rule|level|heading|button)\\..*");

    /** What that code says only to a card's button or a command. */
    private static final Set<String> ONLY_IN_CHATS = Set.of(
            "entrance.refused",
            "page.only",
            "refusal.onlooker",
            "refusal.moved",
            "full.busy",
            "bots.refused",
            "problem.name");

    @ParameterizedTest
    @MethodSource("laststick.runtime.text.LanguageFile#codes")
    void noLineThatCanReachAPageHoldsACommandOrATypedOption(String code) throws IOException {
        Set<String> named = namedInTheSource();
        Words words = Languages.forTag(code).atTable();
        List<String> reaching = words.lines().keySet().stream()
                .filter(key -> named.contains(key) || FAMILIES.matcher(key).matches())
                .filter(key -> !ONLY_IN_CHATS.contains(key))
                .toList();

        assertThat(reaching).contains("full.you", "hint.poor", "problem.cap", "rules.locked", "rejection.used");
        assertThat(reaching.stream()
                        .filter(key -> CHAT_TALK.matcher(words.lines().get(key)).find()))
                .isEmpty();
        // Its value is a typed option.
        assertThat(words.plain("rules.locked", "take=three")).doesNotContain("=");
    }

    private static Set<String> namedInTheSource() throws IOException {
        try (Stream<Path> core = Files.walk(Path.of("src/main/java"));
                Stream<Path> page = Files.walk(Path.of("../web-adapter/src/main/resources"))) {
            return Stream.concat(core, page)
                    .filter(file ->
                            REACHED.matcher(file.toString().replace('\\', '/')).matches())
                    .flatMap(file -> KEY.matcher(LanguageFile.read(file)).results())
                    .map(key -> key.group(1))
                    .collect(Collectors.toSet());
        }
    }
}
