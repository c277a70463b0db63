package laststick.settings;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import laststick.options.Choices;
import org.jspecify.annotations.Nullable;

/**
 * What a group's admins have set, or in a direct message the person.
 *
 * @param flipped the toggles that are not at their default
 * @param rooms the topics or channels that play is confined to; none for anywhere
 */
record ChatSettings(Choices rules, @Nullable String language, Set<Toggle> flipped, List<String> rooms) {
    static final ChatSettings UNTOUCHED = new ChatSettings(Choices.NONE, null, Set.of(), List.of());
    static final int MOST_ROOMS = 10;

    boolean isOn(Toggle toggle) {
        return toggle.onByDefault() != flipped.contains(toggle);
    }

    boolean allowsPlayIn(String room) {
        return rooms.isEmpty() || rooms.contains(room);
    }

    ChatSettings withRules(Choices changed) {
        return new ChatSettings(changed, language, flipped, rooms);
    }

    ChatSettings withLanguage(@Nullable String code) {
        return new ChatSettings(rules, code, flipped, rooms);
    }

    ChatSettings with(Toggle toggle, boolean on) {
        Set<Toggle> changed = new HashSet<>(flipped);
        changed.remove(toggle);
        if (on != toggle.onByDefault()) {
            changed.add(toggle);
        }
        return new ChatSettings(rules, language, Set.copyOf(changed), rooms);
    }

    ChatSettings withRoom(String room, boolean listed) {
        List<String> changed = new ArrayList<>(rooms);
        changed.remove(room);
        if (listed) {
            changed.add(room);
        }
        return new ChatSettings(rules, language, flipped, List.copyOf(changed));
    }

    ChatSettings anywhere() {
        return new ChatSettings(rules, language, flipped, List.of());
    }
}
