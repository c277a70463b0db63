package laststick.rules.match;

/** Why an action changes nothing. */
public enum IllegalMove implements MoveResult {
    OVER,
    NOT_YOUR_TURN,
    /** The action belongs to an earlier step, or to another phase. */
    OLD_CARD,
    NO_SUCH_TAKE,
    NO_TOKEN,
    NOTHING_LIFTED,
    NOTHING_TO_UNDO,
    ALREADY_AGREED,
    /** The second press of Resign came so soon that it may be a double tap. */
    RESIGN_TOO_SOON,
    /** The match's terms or state do not offer this. */
    NOT_OFFERED,
    /** The rival made a duel's first move sooner. */
    BEATEN,
    /** A race is won by a take. */
    NO_FIRST_PASS
}
