package laststick.base;

import java.util.Locale;
import java.util.Optional;

/** An enum whose codes are stored or posted, and so never change once released. A test pins them all. */
public interface Coded {
    String name();

    /** The name in lower case. An enum that renames a constant overrides this. */
    default String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** For a code that may be anything, such as one from a button. */
    static <T extends Coded> Optional<T> find(T[] constants, String code) {
        for (T constant : constants) {
            if (constant.code().equals(code)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }

    /** For a code that the bot itself has stored. */
    static <T extends Coded> T stored(T[] constants, String code) {
        return find(constants, code).orElseThrow(() -> new IllegalArgumentException("Unknown stored code: " + code));
    }
}
