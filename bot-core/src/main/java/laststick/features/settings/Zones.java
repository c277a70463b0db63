package laststick.features.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Vocabulary;
import laststick.runtime.text.Words;

/**
 * Reads time zones as people type them: a city, a country, {@code Europe/Berlin}, {@code UTC+3}, {@code CET}, {@code Eastern
 * time} or {@code по Москве}. A name that several zones go by gives them all.
 */
public final class Zones {
    public static final int MOST_WORDS = 6;

    private static final Pattern OFFSET =
            Pattern.compile("(?:utc|gmt|(msk|мск))? ?([-+−–]) ?(0?[0-9]|1[0-4])(?::?(00|30|45))?");
    private static final int MOSCOW_HOURS = 3;
    private static final Pattern PUNCTUATION = Pattern.compile("[ _.'’()-]");

    /** The endings of "по Москве", "по киевскому времени" and "Berliner Zeit". */
    private static final Pattern ENDING = Pattern.compile("(?<=.{4})(?:ому|ое|е|у|er)$");

    /** Names in the tz database that hardly anyone means as a place. */
    private static final Set<String> EVERYDAY_WORDS = Set.of(
            "christmas",
            "easter",
            "center",
            "midway",
            "wake",
            "reunion",
            "resolute",
            "stanley",
            "davis",
            "troll",
            "casey",
            "palmer",
            "oral");

    /** Leaves the name in "hora de Madrid" or "Eastern standard time". */
    private static final Pattern WORDS_AROUND = Pattern.compile(Languages.all().stream()
            .flatMap(words -> Vocabulary.of(words, "typed.zone.words").stream())
            .collect(Collectors.collectingAndThen(
                    Collectors.joining("|"), any -> "^(?:(?:" + any + "|de|del|do|da|по) )+|(?: (?:" + any + "))+$")));

    private static final Map<String, List<String>> NAMES = names();
    private static final Set<String> COUNTRIES =
            Arrays.stream(Locale.getISOCountries()).flatMap(Zones::countryKeys).collect(Collectors.toSet());

    private Zones() {}

    static List<ZoneId> find(String typed) {
        return find(Vocabulary.fold(typed), Set.of());
    }

    /** For folded text that may just as well be something else. */
    public static List<ZoneId> findAmongWords(String folded) {
        return find(folded, EVERYDAY_WORDS);
    }

    /** Whether the folded text names a zone, or a country whose zone is not known here. */
    public static boolean couldName(String folded) {
        return !findAmongWords(folded).isEmpty() || COUNTRIES.contains(key(folded));
    }

    private static List<ZoneId> find(String folded, Set<String> except) {
        String name = WORDS_AROUND.matcher(folded).replaceAll("");
        Matcher offset = OFFSET.matcher(name);
        if (offset.matches()) {
            int minutes = Integer.parseInt(offset.group(3)) * 60
                    + (offset.group(4) == null ? 0 : Integer.parseInt(offset.group(4)));
            int east = (offset.group(2).equals("+") ? minutes : -minutes)
                    + (offset.group(1) == null ? 0 : MOSCOW_HOURS * 60);
            return List.of(ZoneId.ofOffset("UTC", ZoneOffset.ofTotalSeconds(east * 60)));
        }
        String key = PUNCTUATION.matcher(name).replaceAll("");
        String stem = ENDING.matcher(key).replaceFirst("");
        return Stream.of(key, stem, stem + "а", stem.endsWith("ск") ? stem.substring(0, stem.length() - 2) : stem)
                .filter(form -> !except.contains(form))
                .map(NAMES::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(List.of())
                .stream()
                .map(ZoneId::of)
                .toList();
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
    private static Map<String, List<String>> names() {
        Map<String, List<String>> names = new HashMap<>();
        ZoneId.getAvailableZoneIds().stream()
                .filter(id -> id.matches("(?!Etc|SystemV)\\w+/.+"))
                .sorted()
                .forEach(id -> {
                    names.put(key(id), List.of(id));
                    if (!id.matches("(US|Canada|Brazil|Mexico|Chile)/.*|Australia/(North|South|West|Victoria)")) {
                        names.putIfAbsent(key(id.substring(id.lastIndexOf('/') + 1)), List.of(id));
                    }
                });
        otherNames().filter(line -> line.contains(" = ")).forEach(line -> {
            String[] sides = line.split(" = ", 2);
            Arrays.stream(sides[1].split(", ", -1))
                    .flatMap(name -> name.startsWith("@") ? countryKeys(name.substring(1)) : Stream.of(key(name)))
                    .forEach(key -> names.put(key, List.of(sides[0].split(" ", -1))));
        });
        Languages.all().forEach(words -> cities(words).forEach((city, id) -> names.put(key(city), List.of(id))));
        return names;
    }

    private static Stream<String> otherNames() {
        try (InputStream file = requireNonNull(Zones.class.getResourceAsStream("/laststick/settings/zone-names.txt"))) {
            return new String(file.readAllBytes(), UTF_8).lines().filter(line -> !line.startsWith("#"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stream<String> countryKeys(String code) {
        Locale country = new Locale("", code);
        return Languages.all().stream()
                .map(words -> key(country.getDisplayCountry(Locale.forLanguageTag(words.code()))));
    }

    private static String key(String name) {
        return PUNCTUATION.matcher(Vocabulary.fold(name)).replaceAll("");
    }
}
