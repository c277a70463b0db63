package laststick.rules.match;

import laststick.base.Coded;

/** Why a match is over. */
public enum Ending implements Coded {
    /** Someone won most of the boards. */
    PLAYED("played"),
    RESIGNED("resigned"),
    /** The loser's fuse burnt out twice running, and the winner claimed the match. */
    CLAIMED("claimed"),
    /** A time limit ran out. There is a winner if the terms make the absent player forfeit. */
    EXPIRED("expired"),
    /** An admin ended it, with no winner. */
    STOPPED("stopped"),
    /** It could not be shown, or gave way to another. There is no winner. */
    DROPPED("dropped");

    private final String code;

    Ending(String code) {
        this.code = code;
    }

    static Ending of(String code) {
        return Coded.stored(values(), code);
    }

    @Override
    public String code() {
        return code;
    }
}
