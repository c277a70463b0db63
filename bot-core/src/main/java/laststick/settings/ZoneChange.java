package laststick.settings;

import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import laststick.text.Languages;
import org.jspecify.annotations.Nullable;

/**
 * The time zone among what follows {@code /settings}. It is taken out first, since no other value holds spaces or signs.
 *
 * @param zone null if the value is not one
 * @param rest the other changes
 */
record ZoneChange(String value, @Nullable ZoneId zone, String rest) {
    static final String KEY = "timezone";
    private static final int MOST_WORDS = 4;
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
        for (int count = Math.min(MOST_WORDS, words.size()); count > 0; count--) {
            String value = String.join(" ", words.subList(0, count));
            ZoneId zone = Zones.find(value.replaceAll("[\"“”«»,]", "")).orElse(null);
            if (zone != null) {
                String rest =
                        typed.substring(0, key.start()) + " " + String.join(" ", words.subList(count, words.size()));
                return Optional.of(new ZoneChange(value, zone, rest.strip()));
            }
        }
        return Optional.of(new ZoneChange(typed.substring(key.end()).replaceFirst("(?s)\\s+\\S+=.*", ""), null, ""));
    }
}
