package laststick.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Nothing that a page can be told asks for a command or a typed option, which only a chat could take. */
class TableWordingTest {
    private static final Pattern CHAT_TALK = Pattern.compile("\\{/|(^|[\\s(`])/[a-z]|\\w=\\S");
    private static final Pattern KEY = Pattern.compile("['\"]([a-z][a-z0-9_]*(?:\\.[a-z0-9_]+)+)['\"]");

    private static final Pattern OF_THE_TABLE = Pattern.compile(".*/(table|page)/.*\\.(java|js|html)");

    /** A key from each other file that a page's request runs through, or that words a scene. Unlike its name, that lasts. */
    private static final List<String> ONE_OF_EACH_FILE = List.of(
            "error.bug",
            "bar.refused",
            "rooms.elsewhere",
            "problem.unknown",
            "full.group",
            "player.level",
            "result.helped",
            "hint.poor",
            "toast.lifted",
            "duel.restarted",
            "find.rival_busy",
            "tournament.match.title",
            "puzzle.task",
            "retry.title");

    /** Keys that are put together, or that only files name which have no key of their own. */
    private static final Pattern FAMILIES = Pattern.compile(
            "(rejection|page|table|ending|closed|review|rule|level|heading|button)\\..*"
                    + "|refusal\\.(turn|over|agreed|offered|old)|turn\\.(cornered|away)|resign\\.again|challenge\\.changed|player\\.bot");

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
            Set<String> named = new HashSet<>();
            for (Path file :
                    Stream.concat(core, page).filter(Files::isRegularFile).toList()) {
                List<String> keys = KEY.matcher(LanguageFile.read(file))
                        .results()
                        .map(key -> key.group(1))
                        .toList();
                if (OF_THE_TABLE.matcher(file.toString().replace('\\', '/')).matches()
                        || keys.stream().anyMatch(ONE_OF_EACH_FILE::contains)) {
                    named.addAll(keys);
                }
            }
            assertThat(named).containsAll(ONE_OF_EACH_FILE);
            return named;
        }
    }
}
