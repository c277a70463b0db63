package laststick.rules.options;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The keys, and their values as they are typed and stored. The first value is the default. */
public enum Option {
    LAST("last", "loses wins"),
    /** Also takes sizes, such as {@code 3-4-5}. */
    ROWS("rows", "classic random"),
    BOARDS("boards", "3 1 5"),
    TAKE("take", "row three"),
    PASS("pass", "on off"),
    FUSE("fuse", "off 12 30 60"),
    TAPS("taps", "one two"),
    STARTS("starts", "coin me rival"),
    LEVEL("level", "normal novice easy medium hard perfect"),
    DUEL("duel", "off on");

    private final String key;
    private final String choices;
    private final String byDefault;

    Option(String key, String choices) {
        this.key = key;
        this.choices = choices;
        this.byDefault = choices.substring(0, choices.indexOf(' '));
    }

    public static Optional<Option> named(String key) {
        return Arrays.stream(values()).filter(option -> option.key.equals(key)).findFirst();
    }

    public String key() {
        return key;
    }

    public List<String> choices() {
        return List.of(choices.split(" ", -1));
    }

    public String byDefault() {
        return byDefault;
    }

    /** The values as an error message lists them. */
    public String allowed() {
        return String.join(", ", choices()) + (this == ROWS ? ", 3-4-5" : "");
    }

    /** The key of the wording that names a value. Its one placeholder, if it has one, takes that value. */
    public String labelKey(String value) {
        boolean counted = Character.isDigit(value.charAt(0)) && this != BOARDS;
        return this == LEVEL ? "level." + value : "rule." + key + "." + (counted ? "number" : value);
    }

    /** Whether a group's lock holds this option. The others are each player's own business. */
    public boolean lockable() {
        return this != LEVEL && this != STARTS && this != TAPS;
    }
}
