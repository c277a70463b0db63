package laststick.rules.match;

import laststick.base.Coded;

/** Something that a match allows or is good for. The way into a match sets these, so that running it need not ask why. */
public enum MatchFlag implements Coded {
    /** May count for coins, records and streaks. */
    COUNTED("counted"),
    RATED("rated"),
    /** It would be rated, had its players not used up their rated matches for the day. */
    PAST_DAILY_LIMIT("limited"),
    HINTS("hints"),
    UNDO("undo"),
    REMATCH("rematch"),
    /** A player who keeps a friend waiting is reminded, and forfeits after a day. */
    CHASED("chased"),
    /** A position to solve: it takes none of the player's places, and the next one replaces it. */
    PRACTICE("practice");

    private final String code;

    MatchFlag(String code) {
        this.code = code;
    }

    static MatchFlag of(String code) {
        return Coded.stored(values(), code);
    }

    @Override
    public String code() {
        return code;
    }
}
