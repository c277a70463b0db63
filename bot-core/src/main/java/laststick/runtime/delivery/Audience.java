package laststick.runtime.delivery;

import laststick.base.Coded;

/** Whom a view is for. */
public enum Audience implements Coded {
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
        return Coded.stored(values(), code);
    }

    @Override
    public String code() {
        return code;
    }
}
