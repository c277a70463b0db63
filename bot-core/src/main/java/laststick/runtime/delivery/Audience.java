package laststick.runtime.delivery;

import laststick.base.Coded;

/** Whom a view is for. */
public enum Audience implements Coded {
    EVERYONE,
    RED,
    BLUE,
    /** A group that is only told how a match, played elsewhere, began and ended. */
    ONLOOKERS;

    static Audience of(String code) {
        return Coded.stored(values(), code);
    }
}
