package laststick.settings;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.text.Languages;
import laststick.text.Vocabulary;
import laststick.text.Words;

/** Reads time zones as people type them: a city, {@code Europe/Berlin}, {@code UTC+3} or {@code CET}. */
public final class Zones {
    private static final Pattern OFFSET = Pattern.compile("(?:utc|gmt)? ?([-+−]) ?(0?[0-9]|1[0-4])(?::?(00|30|45))?");

    /** People write EST all year round, so each stands for a place, with its daylight saving. */
    private static final Map<String, String> ABBREVIATIONS = Map.ofEntries(
            Map.entry("utc|gmt", "UTC"),
            Map.entry("bst", "Europe/London"),
            Map.entry("ces?t|mes?z", "Europe/Berlin"),
            Map.entry("ees?t", "Europe/Athens"),
            Map.entry("msk|мск", "Europe/Moscow"),
            Map.entry("ist", "Asia/Kolkata"),
            Map.entry("jst", "Asia/Tokyo"),
            Map.entry("ae[sd]t", "Australia/Sydney"),
            Map.entry("brt", "America/Sao_Paulo"),
            Map.entry("e[sd]?t", "America/New_York"),
            Map.entry("c[sd]?t", "America/Chicago"),
            Map.entry("m[sd]t", "America/Denver"),
            Map.entry("p[sd]?t", "America/Los_Angeles"));

    private static final Map<String, String> NAMES = names();

    private Zones() {}

    static Optional<ZoneId> find(String typed) {
        return findShort(typed)
                .or(() -> Optional.ofNullable(NAMES.get(key(typed))).map(ZoneId::of));
    }

    /** Only an offset or an abbreviation, as may follow a time. */
    public static Optional<ZoneId> findShort(String typed) {
        String folded = Vocabulary.fold(typed);
        Matcher offset = OFFSET.matcher(folded);
        if (offset.matches()) {
            int sign = offset.group(1).equals("+") ? 1 : -1;
            int minutes = offset.group(3) == null ? 0 : Integer.parseInt(offset.group(3));
            return Optional.of(ZoneId.ofOffset(
                    "UTC", ZoneOffset.ofHoursMinutes(sign * Integer.parseInt(offset.group(2)), sign * minutes)));
        }
        return ABBREVIATIONS.entrySet().stream()
                .filter(zone -> folded.matches(zone.getKey()))
                .map(zone -> ZoneId.of(zone.getValue()))
                .findFirst();
    }

    /** What the language calls the zone's city, if it lists it, and else the zone's last part. */
    public static String name(Words words, ZoneId zone) {
        String id = zone.getId();
        return cities(words).entrySet().stream()
                .filter(city -> city.getValue().equals(id))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(id.substring(id.lastIndexOf('/') + 1).replace('_', ' '));
    }

    /** The zones that a language offers, by the names of their cities. */
    static Map<String, String> cities(Words words) {
        Map<String, String> cities = new LinkedHashMap<>();
        for (String city : words.plain("typed.cities").split(", ", -1)) {
            String[] parts = city.split("=", 2);
            cities.put(parts[0], parts[1]);
        }
        return cities;
    }

    /** {@code Etc/GMT+3} lies west of Greenwich, which nobody who types it expects, so such zones are left out. */
    private static Map<String, String> names() {
        Map<String, String> names = new HashMap<>();
        ZoneId.getAvailableZoneIds().stream()
                .filter(id -> id.matches("(?!Etc|SystemV)\\w+/.+"))
                .sorted()
                .forEach(id -> {
                    names.put(key(id), id);
                    if (!id.matches("(US|Canada|Brazil|Mexico|Chile)/.*|Australia/(North|South|West|Victoria)")) {
                        names.putIfAbsent(key(id.substring(id.lastIndexOf('/') + 1)), id);
                    }
                });
        Languages.all().forEach(words -> cities(words).forEach((city, id) -> names.put(key(city), id)));
        return names;
    }

    private static String key(String name) {
        return Vocabulary.fold(name).replaceAll("[ _.'-]", "");
    }
}
