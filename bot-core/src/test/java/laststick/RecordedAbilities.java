package laststick;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.platform.Abilities;

/** The real adapters' abilities. They are built after the core, so the app's {@code RecordedAbilitiesTest} records them. */
final class RecordedAbilities {
    private RecordedAbilities() {}

    static Abilities of(String platform) {
        List<String> lines;
        try (InputStream file = RecordedAbilities.class.getResourceAsStream("/abilities/" + platform + ".txt")) {
            lines = new String(file.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Abilities(
                lines.contains("privateReplies true"),
                lines.contains("toasts true"),
                limits(lines, "direct"),
                limits(lines, "group"),
                values(lines, "broadcastsPerSecond")
                        .mapToInt(words -> Integer.parseInt(words[1]))
                        .sum(),
                values(lines, "trait")
                        .map(words -> Abilities.Trait.valueOf(words[1]))
                        .collect(Collectors.toSet()));
    }

    private static List<Abilities.Limit> limits(List<String> lines, String key) {
        return values(lines, key)
                .map(words -> new Abilities.Limit(
                        Integer.parseInt(words[1]), Duration.parse(words[2]), Integer.parseInt(words[3])))
                .toList();
    }

    private static Stream<String[]> values(List<String> lines, String key) {
        return lines.stream().map(line -> line.split(" ", -1)).filter(words -> words[0].equals(key));
    }
}
