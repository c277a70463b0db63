package laststick.delivery;

import java.util.Arrays;

/** Whom a view is for. */
public enum Audience {
    EVERYONE("everyone"),
    RED("red"),
    BLUE("blue"),
    /** A group that is only told how a match, played elsewhere, began and ended. */
    ONLOOKERS("onlookers");

    private final String code;

    Audience(String code) {
        this.code = code;
    }

    static Audience of(String code) {
        return Arrays.stream(values())
                .filter(each -> each.code.equals(code))
                .findFirst()
                .orElseThrow();
    }

    String code() {
        return code;
    }
}
