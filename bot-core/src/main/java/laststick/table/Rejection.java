package laststick.table;

import java.util.Locale;

/** Why a page is turned away. */
public enum Rejection {
    /** It came with neither launch data nor a link. */
    UNKNOWN(false),
    /** Its launch data or link was not signed by Telegram or by us, or its owner has asked to be forgotten. */
    UNSIGNED(false),
    EXPIRED(false),
    /** The match is not for this person's eyes, or is no longer kept. */
    PRIVATE(false),
    MALFORMED(false),
    OVERSIZED(false),
    FLOOD(true),
    /** This person has too many pages open. */
    PAGES(true),
    /** Too many pages are open in all. */
    FULL(true),
    /** The database is out of reach. */
    OUTAGE(true);

    private final boolean passes;

    Rejection(boolean passes) {
        this.passes = passes;
    }

    /** Whether the page should try again by itself. */
    boolean passes() {
        return passes;
    }

    String key() {
        return "rejection." + name().toLowerCase(Locale.ROOT);
    }
}
