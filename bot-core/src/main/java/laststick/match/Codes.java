package laststick.match;

import java.util.function.Function;

/** Finds a constant by the fixed code that it is stored under. */
final class Codes {
    private Codes() {}

    static <T> T find(T[] constants, Function<T, String> codeOf, String code) {
        for (T constant : constants) {
            if (codeOf.apply(constant).equals(code)) {
                return constant;
            }
        }
        throw new IllegalArgumentException("Unknown stored code: " + code);
    }
}
