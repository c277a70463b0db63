package laststick.features.settings;

import java.util.Arrays;
import java.util.Optional;

/** A chat's settings that are either on or off. The key is what is typed, and what is stored. */
public enum Toggle {
    REMINDERS("reminders", true),
    /** A command may not differ from the group's rules. */
    LOCK("lock", false),
    BOTS("bots", true),
    /** Everyone may open a tournament, not only admins. */
    TOURNAMENTS("tournaments", false),
    /** The group is invited to each day's puzzle. */
    PUZZLE("puzzle", false);

    private final String key;
    private final boolean onByDefault;

    Toggle(String key, boolean onByDefault) {
        this.key = key;
        this.onByDefault = onByDefault;
    }

    static Optional<Toggle> named(String key) {
        return Arrays.stream(values()).filter(toggle -> toggle.key.equals(key)).findFirst();
    }

    String key() {
        return key;
    }

    String typed(boolean on) {
        return key + (on ? "=on" : "=off");
    }

    boolean onByDefault() {
        return onByDefault;
    }
}
