package laststick.features.settings;

import java.text.Collator;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.platform.Text;
import laststick.rules.options.Option;
import laststick.rules.options.Parsed;
import laststick.runtime.parsing.OptionParser;
import laststick.runtime.routing.Request;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/** Applies what follows {@code /settings}, typed or from a button: options, and the keys that only settings have. */
final class SettingsChanges {
    static final String LANGUAGE = "language";
    static final String AUTO = "auto";
    static final String HERE = "here";
    static final String ANYWHERE = "anywhere";
    static final String ASK_LEVEL = "ask";
    static final String RESET = "reset";

    private static final Set<String> OWN_KEYS = Set.of(LANGUAGE, ASK_LEVEL, RESET, Toggle.REMINDERS.code());
    private static final Set<String> GROUP_KEYS = Stream.of(
                    OWN_KEYS.stream(),
                    Stream.of(HERE, ANYWHERE),
                    Arrays.stream(Toggle.values()).map(Toggle::code))
            .flatMap(keys -> keys)
            .collect(Collectors.toUnmodifiableSet());

    private SettingsChanges() {}

    /** The settings after all of the changes, or nothing if one is wrong. The person has then been told. */
    static Optional<ChatSettings> apply(Request request, String typed, ChatSettings before) {
        ZoneChange zone = request.place().isGroup() ? ZoneChange.in(typed).orElse(null) : null;
        if (zone == null) {
            return applyKeys(request, typed, before);
        }
        if (zone.zones().size() != 1) {
            request.tell(zone::problem);
            return Optional.empty();
        }
        ZoneId found = zone.zones().get(0);
        return applyKeys(request, zone.rest(), before).map(settings -> settings.withZone(found));
    }

    /** Whether changes that were applied include a reset. */
    static boolean resets(String typed) {
        String keys = ZoneChange.in(typed).map(ZoneChange::rest).orElse(typed);
        return OptionParser.parse(keys, GROUP_KEYS) instanceof Parsed.Understood understood
                && "on".equals(understood.others().get(RESET));
    }

    private static Optional<ChatSettings> applyKeys(Request request, String typed, ChatSettings before) {
        Parsed parsed = OptionParser.parse(typed, request.place().isGroup() ? GROUP_KEYS : OWN_KEYS);
        if (!(parsed instanceof Parsed.Understood understood)) {
            request.tell(words -> Problems.explain(words, (Parsed.Problem) parsed));
            return Optional.empty();
        }
        Optional<ChatSettings> after = Optional.of(before);
        for (Map.Entry<String, String> other : understood.others().entrySet()) {
            after = after.flatMap(settings -> one(request, other.getKey(), other.getValue(), settings));
        }
        return after.map(settings -> settings.withRules(understood.choices().over(settings.rules())));
    }

    private static Optional<ChatSettings> one(Request request, String key, String value, ChatSettings settings) {
        if (key.equals(LANGUAGE)) {
            return language(request, value, settings);
        }
        boolean on = value.equals("on");
        if (!on && !value.equals("off")) {
            return refuse(request, key, value, "on, off");
        }
        ChatSettings after = switch (key) {
            case HERE -> settings.withRoom(request.place().wholeRoom(), on);
            case ANYWHERE -> on ? settings.anywhere() : settings;
            case ASK_LEVEL -> on ? settings.withRules(settings.rules().without(Option.LEVEL)) : settings;
            case RESET -> on ? ChatSettings.UNTOUCHED : settings;
            default -> settings.with(Toggle.named(key).orElseThrow(), on);
        };
        if (after.rooms().size() > ChatSettings.MOST_ROOMS) {
            request.tell("rooms.many", ChatSettings.MOST_ROOMS);
            return Optional.empty();
        }
        return Optional.of(after);
    }

    private static Optional<ChatSettings> language(Request request, String value, ChatSettings settings) {
        if (value.equals(AUTO)) {
            return Optional.of(settings.withLanguage(null));
        }
        Optional<Words> found = Languages.find(value)
                .or(() -> Languages.all().stream()
                        .filter(words -> isCalled(words, value))
                        .findFirst());
        String codes = Languages.all().stream().map(Words::code).collect(Collectors.joining(", "));
        return found.map(words -> settings.withLanguage(words.code()))
                .or(() -> refuse(request, LANGUAGE, value, codes + ", " + AUTO));
    }

    /** By its English name or its own, whatever the accents. */
    private static boolean isCalled(Words words, String name) {
        Collator lenient = Collator.getInstance(Locale.ROOT);
        lenient.setStrength(Collator.PRIMARY);
        // The collator knows the cases of Latin letters only.
        return name.equalsIgnoreCase(words.name())
                || lenient.equals(name, words.name())
                || lenient.equals(name, Locale.forLanguageTag(words.code()).getDisplayLanguage(Locale.ENGLISH));
    }

    private static Optional<ChatSettings> refuse(Request request, String key, String value, String allowed) {
        request.tell(words -> Problems.badValue(words, key, value, Text.of(allowed)));
        return Optional.empty();
    }
}
