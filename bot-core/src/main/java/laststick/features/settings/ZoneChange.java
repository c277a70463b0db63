package laststick.features.settings;

import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/**
 * The time zone among what follows {@code /settings}. It is taken out first, since no other value holds spaces or signs.
 *
 * @param zones those that the value can mean
 * @param rest the other changes
 */
record ZoneChange(String value, List<ZoneId> zones, String rest) {
    static final String KEY = "timezone";
    private static final Pattern SHAPE = Pattern.compile(Languages.all().stream()
            .map(words -> words.plain("typed.zone").replace(", ", "|"))
            .collect(Collectors.joining("|", "(?iu)(?:^|\\s)(?:", ")(?:\\s*[=:]\\s*|\\s+|$)")));

    /** The value is as many of the words after the key as name a zone. */
    static Optional<ZoneChange> in(String typed) {
        Matcher key = SHAPE.matcher(typed);
        if (!key.find()) {
            return Optional.empty();
        }
        List<String> words = List.of(typed.substring(key.end()).split("\\s+", -1));
        for (int count = Math.min(Zones.MOST_WORDS, words.size()); count > 0; count--) {
            String value = String.join(" ", words.subList(0, count));
            List<ZoneId> zones = Zones.find(value.replaceAll("[\"“”«»,]", ""));
            if (!zones.isEmpty()) {
                String rest =
                        typed.substring(0, key.start()) + " " + String.join(" ", words.subList(count, words.size()));
                return Optional.of(new ZoneChange(value, zones, rest.strip()));
            }
        }
        return Optional.of(
                new ZoneChange(typed.substring(key.end()).replaceFirst("(?s)\\s+\\S+=.*", ""), List.of(), ""));
    }

    /** What to answer when the value means no zone, or several. */
    Text problem(Words words) {
        String typed = Text.shorten(value.isBlank() ? KEY : value, 40);
        List<Text> choices = zones.stream()
                .map(zone -> Text.of(new Span.Code(KEY + "=" + zone.getId())))
                .toList();
        return zones.isEmpty()
                ? words.text("zone.unknown", typed)
                : words.text("zone.which", typed, Text.join(", ", choices));
    }
}
