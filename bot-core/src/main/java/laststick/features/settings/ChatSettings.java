package laststick.features.settings;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import laststick.rules.options.PartialOptions;
import org.jspecify.annotations.Nullable;

/**
 * What a group's admins have set, or in a direct message the person.
 *
 * @param toggles those that have been set
 * @param rooms the topics or channels that play is confined to; none for anywhere
 */
record ChatSettings(
        PartialOptions rules,
        @Nullable String language,
        Map<Toggle, Boolean> toggles,
        List<String> rooms,
        ZoneId zone) {
    static final ChatSettings UNTOUCHED =
            new ChatSettings(PartialOptions.NONE, null, Map.of(), List.of(), ZoneId.of("UTC"));
    static final int MOST_ROOMS = 10;

    boolean isOn(Toggle toggle) {
        return toggles.getOrDefault(toggle, toggle.onByDefault());
    }

    boolean allowsPlayIn(String room) {
        return rooms.isEmpty() || rooms.contains(room);
    }

    ChatSettings withRules(PartialOptions changed) {
        return new ChatSettings(changed, language, toggles, rooms, zone);
    }

    ChatSettings withLanguage(@Nullable String code) {
        return new ChatSettings(rules, code, toggles, rooms, zone);
    }

    ChatSettings with(Toggle toggle, boolean on) {
        Map<Toggle, Boolean> changed = new HashMap<>(toggles);
        changed.put(toggle, on);
        return new ChatSettings(rules, language, Map.copyOf(changed), rooms, zone);
    }

    ChatSettings withRoom(String room, boolean listed) {
        List<String> changed = new ArrayList<>(rooms);
        changed.remove(room);
        if (listed) {
            changed.add(room);
        }
        return new ChatSettings(rules, language, toggles, List.copyOf(changed), zone);
    }

    ChatSettings withZone(ZoneId changed) {
        return new ChatSettings(rules, language, toggles, rooms, changed);
    }

    ChatSettings anywhere() {
        return new ChatSettings(rules, language, toggles, List.of(), zone);
    }
}
