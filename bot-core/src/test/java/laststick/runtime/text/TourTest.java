package laststick.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.World;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Has the bot say everything that it can, in each language, to people with the longest names. The world fails any card or
 * notice that a platform would refuse, and any line that cannot take the values which the code gives it.
 */
class TourTest {
    private static final String WIDE = "龘".repeat(20);
    /** Twenty characters in 64 UTF-16 units, which is as long as a name gets. */
    private static final String ASTRAL = "𝔚".repeat(8) + "👋🏽".repeat(12);

    /** A setting, the profile, a scheduled event, what stands in for a link that a press cannot open, and the rarer apologies. None takes a value. */
    private static final Set<String> NOT_SHOWN = Set.of(
            "language.plural",
            "time.pattern",
            "event.about",
            "review.private",
            "tournament.join.follow",
            "tournament.notify.follow",
            "tournament.notify.full",
            "tournament.off.crowded",
            "error.unsure",
            "error.overloaded",
            "error.bug",
            "card.refused",
            "profile.description",
            "profile.short");

    static Stream<String> languages() {
        return LanguageFile.codes();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyLineIsDrawnAndFitsWithTheWidestNames(String code) {
        tour(code, WIDE);
    }

    @Tag("strict")
    @ParameterizedTest
    @MethodSource("languages")
    void andWithTheLongest(String code) {
        tour(code, ASTRAL);
    }

    private static void tour(String code, String name) {
        try (World world = new World()) {
            Tour tour = new Tour(world, Languages.forTag(code), name);
            assertThat(tour.someone().name()).isEqualTo(name);

            new MatchScenes(tour, world).play();
            new DuelScenes(tour, world).play();
            new LearningScenes(tour, world).play();
            new PartyScenes(tour, world).play();
            new RushScenes(tour, world).play();
            new TournamentScenes(tour, world).play();
            new CommunityScenes(tour, world).play();
            new LobbyScenes(tour, world).play();
            new WaitingScenes(tour, world).play();
            new OwnerScenes(tour, world).play();
            new TableScenes(tour, world).play();
            new EventScenes(tour, world).play();
            new HonourScenes(tour, world).play();
            new ComingBackScenes(tour, world).play();
            new AccessScenes(tour, world).play();

            // The shortest come first, since a search most often ends in one of them.
            List<String> seen = tour.seen().stream()
                    .sorted(Comparator.comparingInt(String::length))
                    .toList();
            SoftAssertions softly = new SoftAssertions();
            softly.assertThat(LanguageFile.of(code).lines().stream()
                            .filter(line -> !line.key().startsWith("typed."))
                            .filter(line -> !NOT_SHOWN.contains(line.key()) && !isAmong(line, seen))
                            .map(LanguageFile.Line::key)
                            // The terminal and the table's page draw these themselves.
                            .filter(key -> !key.startsWith("terminal.")
                                    && !key.startsWith("table.")
                                    && !key.endsWith(Words.AT_TABLE)))
                    .as("lines that no scene has shown")
                    .isEmpty();
            softly.assertThat(tour.cards()
                            .flatMap(card -> card.rows().stream())
                            .flatMap(PhoneScreen::cutLabels)
                            .distinct())
                    .as("labels that are too long for their share of a phone's width")
                    .isEmpty();
            softly.assertAll();
        }
    }

    @Test
    void aRowOfFiveHasNoRoomForResign() {
        Button resign = new Button("Resign", "", Button.Style.PLAIN);

        assertThat(PhoneScreen.cutLabels(ButtonRow.of(Collections.nCopies(4, resign))))
                .isEmpty();
        assertThat(PhoneScreen.cutLabels(ButtonRow.of(Collections.nCopies(5, resign))))
                .hasSize(5);
    }

    /** Whether some text holds the line as whole words, with anything for its values. */
    private static boolean isAmong(LanguageFile.Line line, List<String> texts) {
        String longest = line.parts(Template.Literal.class)
                .map(Template.Literal::words)
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        String shape = line.parts().stream().map(TourTest::shapeOf).collect(Collectors.joining());
        // A search that starts with a wildcard would read each line again from every character.
        String start = shape.startsWith(".+") ? "(?m)^" : "(?<!\\p{L})";
        return texts.stream()
                .filter(text -> text.contains(longest))
                .anyMatch(Pattern.compile(start + shape + "(?!\\p{L})").asPredicate());
    }

    private static String shapeOf(Template.Part part) {
        if (part instanceof Template.Literal literal) {
            return Pattern.quote(literal.words());
        }
        if (part instanceof Template.Counted counted) {
            return counted.forms().stream().map(Pattern::quote).collect(Collectors.joining("|", "(?:", ")"));
        }
        return part instanceof Template.Command command ? "/" + command.name() : ".+";
    }
}
