package laststick.base;

import java.util.Optional;

/** A constant whose code never changes once it has been released. */
public interface Coded {
    String code();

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
