package laststick.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.Codes;
import laststick.World;
import laststick.base.Coded;
import laststick.features.settings.Toggle;
import laststick.platform.CommandSpec;
import laststick.rules.match.Ending;
import laststick.rules.match.Seat;
import laststick.rules.options.Option;
import laststick.table.PageRejection;
import org.junit.jupiter.api.Test;

/** Holds the English file against the keys that the source names, and those that it puts together from its enums. */
class KeysTest {
    private static final Pattern LITERAL = Pattern.compile("\"([a-z][a-z0-9_]*(?:\\.[a-z0-9_]+)+)\"");

    @Test
    void theFileHasEveryKeyThatTheSourceUsesAndNoOther() throws IOException {
        Set<String> used = wholeKeys("src/main/java");
        // The terminal's other dotted strings are the system's properties.
        wholeKeys("../terminal-adapter/src/main/java").stream()
                .filter(key -> key.startsWith("terminal."))
                .forEach(used::add);
        Stream.of(
                        keys(
                                "button.%s",
                                Codes.besides("claim")
                                        .map(action -> action.toString().toLowerCase(Locale.ROOT))
                                        .filter(name -> !name.equals("help"))),
                        keys("button.%s", Stream.of("retry", "moves", "explain", "next")),
                        keys(
                                "closed.%s",
                                Stream.of(Ending.EXPIRED, Ending.STOPPED, Ending.DROPPED)
                                        .map(Ending::code)),
                        keys(
                                "ending.%s",
                                Stream.of(Ending.RESIGNED, Ending.CLAIMED, Ending.EXPIRED)
                                        .map(Ending::code)),
                        keys(
                                "heading.starts.%s",
                                Option.STARTS.choices().stream().skip(1)),
                        keys("join.%s", Stream.of("accepted", "cancelled", "lapsed")),
                        keys(
                                "lesson.%s.title lesson.%s.text lesson.%s.ask lesson.%s.tip lesson.%s.done",
                                codesBesides("pairs")),
                        keys(
                                "rung.%s.title rung.%s.tip",
                                codesBesides("beat_novice").filter(rung -> !rung.startsWith("lesson_"))),
                        keys("ladder.chapter.%s", Stream.of("1", "2", "3", "4", "5")),
                        keys(
                                "rejection.%s",
                                Stream.of(PageRejection.values())
                                        .map(why -> why.name().toLowerCase(Locale.ROOT))),
                        keys("review.%s review.fuse.%s", codesBesides("threw")),
                        keys("table.%s", Stream.of(Seat.values()).map(Seat::code)),
                        keys(
                                "table.option.%s",
                                Stream.of(Option.values())
                                        .filter(option -> option != Option.TAPS)
                                        .map(Option::key)),
                        keys(
                                "%s.tool %s.about %s.ask %s.confirm %s.done %s.count %s.list %s.lifted",
                                codesBesides("bar")),
                        keysOfThePage(),
                        keys("level.%s.line", codesBesides("novice")),
                        keys("offer.%s", codesBesides("declined").filter(state -> !state.equals("open"))),
                        keys("%s.private", Stream.of("learn", "puzzle", "review", "rush", "history")),
                        keys(
                                "toggle.%s.on toggle.%s.off",
                                Stream.of(Toggle.values())
                                        .map(toggle -> toggle.name().toLowerCase(Locale.ROOT))),
                        keys("tournament.round.%s", Stream.of("16", "32", "64", "128", "256")),
                        Stream.of(Option.values())
                                .flatMap(option -> option.choices().stream().map(option::labelKey)),
                        Stream.of(Option.ROWS.labelKey("3-4-5")))
                .forEach(family -> family.forEach(used::add));
        LanguageFile.of("en").keys().stream()
                .filter(key -> used.contains(key.replace(Words.AT_TABLE, "")))
                .forEach(used::add);
        try (World world = new World()) {
            world.serveTable();
            for (CommandSpec command : world.commands()) {
                used.add("command." + command.name());
                command.parameters().forEach(field -> used.add("field." + field.name()));
            }
        }

        assertThat(LanguageFile.of("en").keys()).containsExactlyInAnyOrderElementsOf(used);
    }

    @Test
    void everyFileInTheFolderIsALanguageThatGetsLoaded() throws IOException {
        try (Stream<Path> files = Files.list(LanguageFile.FOLDER)) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .containsExactlyInAnyOrderElementsOf(LanguageFile.codes()
                            .map(code -> code + ".properties")
                            .toList());
        }
    }

    /** The lines of the table's own that its scripts and its HTML name. */
    private static Stream<String> keysOfThePage() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../web-adapter/src/main/resources/laststick/web/page"))) {
            Pattern named = Pattern.compile("['\"](table(?:\\.[a-z_]+)+)['\"]");
            return files
                    .filter(Files::isRegularFile)
                    .flatMap(file -> named.matcher(LanguageFile.read(file)).results())
                    .map(key -> key.group(1))
                    .toList()
                    .stream();
        }
    }

    private static Stream<String> keys(String patterns, Stream<String> parts) {
        return parts.flatMap(part -> Stream.of(patterns.replace("%s", part).split(" ", -1)));
    }

    private static Stream<String> codesBesides(String code) {
        return Codes.besides(code).map(Coded::code);
    }

    /** The store has no wording, and its dotted strings are the names of files and properties. */
    private static Set<String> wholeKeys(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            return files.filter(file ->
                            Files.isRegularFile(file) && !file.getParent().endsWith("store"))
                    .flatMap(file -> LITERAL.matcher(LanguageFile.read(file)).results())
                    .map(literal -> literal.group(1))
                    .collect(Collectors.toCollection(HashSet::new));
        }
    }
}
