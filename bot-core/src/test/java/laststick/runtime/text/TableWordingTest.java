package laststick.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Nothing that a page can be told asks for a command or a typed option, which only a chat could take. */
class TableWordingTest {
    private static final Pattern CHAT_TALK = Pattern.compile("\\{/|(^|[\\s(`])/[a-z]|\\w=\\S");

    /** The families of lines that only a chat shows. Any other line is taken to reach a page. */
    private static final List<String> CHAT_FAMILIES = List.of(
            "admin",
            "challenge",
            "champions",
            "find",
            "forget",
            "help",
            "history",
            "honour",
            "invite",
            "join",
            "menu",
            "notice",
            "own",
            "owner",
            "party",
            "reminder",
            "rush",
            "sanction",
            "settings",
            "share",
            "stats",
            "stop",
            "top",
            "tournament",
            "typed",
            "welcome",
            "zone");

    /** What other families say only to a card's button or a command. */
    private static final List<String> CHAT_LINES = List.of(
            "card.refused",
            "entrance.refused",
            "full.busy",
            "lesson.classic.done",
            "offer.taken",
            "page.only",
            "problem.name",
            "refusal.moved",
            "refusal.onlooker",
            "rules.change",
            "turn.cutoff",
            "why.method");

    @ParameterizedTest
    @MethodSource("laststick.runtime.text.LanguageFile#codes")
    void noLineThatCanReachAPageHoldsACommandOrATypedOption(String code) {
        Words words = Languages.forTag(code).atTable();
        List<String> reaching = words.lines().keySet().stream()
                // Whoever wrote a line for the table knew that it gets there.
                .filter(key -> key.endsWith(Words.AT_TABLE)
                        || !(CHAT_FAMILIES.contains(key.split("\\.", 2)[0]) || CHAT_LINES.contains(key)))
                .toList();

        assertThat(reaching).contains("full.you", "hint.poor", "problem.cap", "rules.locked", "rejection.used");
        assertThat(reaching.stream()
                        .filter(key -> CHAT_TALK.matcher(words.lines().get(key)).find()))
                .isEmpty();
        // Its value is a typed option.
        assertThat(words.plain("rules.locked", "take=three")).doesNotContain("=");
    }
}
