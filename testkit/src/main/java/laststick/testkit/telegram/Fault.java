package laststick.testkit.telegram;

/** A way in which a call can go wrong through no fault of the bot. */
public enum Fault {
    SERVER_ERROR,
    /** A proxy's page in HTML. */
    BAD_GATEWAY,
    /** As when a second copy of the bot polls. */
    CONFLICT,
    /** With a wait of one second. */
    TOO_MANY_REQUESTS,
    /** Nothing is done, and nothing comes back. */
    HANG,
    /** The call takes effect, but nothing comes back. */
    LOST_REPLY,
    /** A 400 that quotes a piece of the message. */
    BAD_REQUEST,
    /** A 403 that gives no reason. */
    FORBIDDEN,
    /** A 401, although the token is good. */
    UNAUTHORIZED,
    NOT_FOUND,
    /** Nothing is done, and a proxy answers 200 with JSON of its own. */
    FALSE_SUCCESS
}
