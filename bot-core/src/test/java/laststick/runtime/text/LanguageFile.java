package laststick.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A language's file as it is written: its lines in order, each under its heading. */
record LanguageFile(List<Line> lines) {
    record Line(String heading, String key, String wording) {
        List<Template.Part> parts() {
            return Template.parse(wording).parts();
        }

        <T extends Template.Part> Stream<T> parts(Class<T> kind) {
            return parts().stream().filter(kind::isInstance).map(kind::cast);
        }
    }

    static final Path FOLDER = Path.of("src/main/resources/laststick/text");

    static LanguageFile of(String code) {
        Map<String, String> loaded = Languages.find(code).orElseThrow().lines();
        List<Line> lines = new ArrayList<>();
        String heading = "";
        for (String line : read(FOLDER.resolve(code + ".properties")).lines().toList()) {
            if (line.startsWith("## ")) {
                heading = line;
            } else if (!line.isBlank() && !line.startsWith("#")) {
                String key = line.split("=", 2)[0];
                assertThat(loaded).as("%s is key=wording on one line", line).containsKey(key);
                lines.add(new Line(heading, key, loaded.get(key)));
            }
        }
        return new LanguageFile(lines);
    }

    /** Every language that is shipped, so that a new file is tested without being named anywhere. */
    static Stream<String> codes() {
        return Languages.all().stream().map(Words::code);
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> keys() {
        return lines.stream().map(Line::key).toList();
    }

    Optional<Line> line(String key) {
        return lines.stream().filter(line -> line.key().equals(key)).findFirst();
    }
}
