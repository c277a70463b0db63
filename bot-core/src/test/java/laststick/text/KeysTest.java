package laststick.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the English file against the source. Keys that are put together from parts are left to {@link TourTest}. */
class KeysTest {
    private static final Pattern LITERAL = Pattern.compile("\"([a-z0-9_]*(?:\\.[a-z0-9_]*)+)\"");

    private final List<String> keys = LanguageFile.of("en").keys();

    @Test
    void everyKeyIsNamedByTheSourceWholeOrInPart() throws IOException {
        Set<String> literals = dottedLiterals();

        assertThat(keys.stream().filter(key -> literals.stream().noneMatch(literal -> names(literal, key))))
                .isEmpty();
    }

    @Test
    void everyKeyThatTheSourceNamesExists() throws IOException {
        // One that starts with a dot is as likely to be the end of a file's name.
        List<String> named = dottedLiterals().stream()
                .filter(literal -> literal.matches("[a-z].*"))
                .toList();

        assertThat(named).contains("button.pass", "level.");
        assertThat(named.stream().filter(literal -> keys.stream().noneMatch(key -> names(literal, key))))
                .isEmpty();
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

    private static boolean names(String literal, String key) {
        return key.equals(literal)
                || (literal.endsWith(".") && key.startsWith(literal))
                || (literal.startsWith(".") && key.endsWith(literal));
    }

    private static Set<String> dottedLiterals() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            return files.filter(Files::isRegularFile)
                    .flatMap(file -> LITERAL.matcher(LanguageFile.read(file)).results())
                    .map(literal -> literal.group(1))
                    .collect(Collectors.toSet());
        }
    }
}
