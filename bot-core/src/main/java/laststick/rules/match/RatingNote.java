package laststick.rules.match;

import laststick.base.Coded;

/** Why a rated match moved the ratings less than its players might expect. */
public enum RatingNote implements Coded {
    NONE(""),
    /** The winner already holds many of this rival's points. */
    SAME_RIVAL("same"),
    /** It ended before both were ready. */
    NOT_BEGUN("early"),
    /** The pair used up the day's rated matches while it was going on. */
    DAILY_LIMIT("limit"),
    /** The {@linkplain Analysis#coinDecided coin decided}. An unrated match between friends is given this note too. */
    COIN("coin");

    private final String code;

    RatingNote(String code) {
        this.code = code;
    }

    @Override
    public String code() {
        return code;
    }
}
