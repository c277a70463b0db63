package laststick.features.settings;

import java.util.Optional;
import laststick.base.Coded;

/** A chat's settings that are either on or off. The code is what is typed, and what is stored. */
public enum Toggle implements Coded {
    REMINDERS(true),
    /** A command may not differ from the group's rules. */
    LOCK(false),
    BOTS(true),
    /** Everyone may open a tournament, not only admins. */
    TOURNAMENTS(false),
    /** The group is invited to each day's puzzle. */
    PUZZLE(false);

    private final boolean onByDefault;

    Toggle(boolean onByDefault) {
        this.onByDefault = onByDefault;
    }

    static Optional<Toggle> named(String key) {
        return Coded.find(values(), key);
    }

    String typed(boolean on) {
        return code() + (on ? "=on" : "=off");
    }

    boolean onByDefault() {
        return onByDefault;
    }
}
