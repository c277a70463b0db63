package laststick.rules.match;

import laststick.base.Coded;

/** Why a match is over. */
public enum Ending implements Coded {
    /** Someone won most of the boards. */
    PLAYED,
    RESIGNED,
    /** The loser's fuse burnt out twice running, and the winner claimed the match. */
    CLAIMED,
    /** A time limit ran out. There is a winner if the terms make the absent player forfeit. */
    EXPIRED,
    /** An admin ended it, with no winner. */
    STOPPED,
    /** It could not be shown, or gave way to another. There is no winner. */
    DROPPED;

    static Ending of(String code) {
        return Coded.stored(values(), code);
    }
}
