package laststick.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What {@code .dockerignore} lets into a build. */
class DockerContextTest {
    @Test
    void itIsEveryModulesSourceAndNothingThatAnOperatorFillsIn() throws IOException {
        List<String> expected =
                new ArrayList<>(List.of("*", "!.mvn", "!pom.xml", "!last-stick", "!config/jvm.options"));
        Pattern.compile("<module>(.+)</module>")
                .matcher(Files.readString(Path.of("../pom.xml")))
                .results()
                .map(module -> "!" + module.group(1))
                .forEach(module -> expected.addAll(List.of(module + "/pom.xml", module + "/src/main")));

        assertThat(Files.readAllLines(Path.of("../.dockerignore")))
                .filteredOn(line -> !line.startsWith("#"))
                .startsWith("*")
                .containsExactlyInAnyOrderElementsOf(expected);
    }
}
