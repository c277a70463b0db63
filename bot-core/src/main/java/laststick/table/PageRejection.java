package laststick.table;

import java.util.Locale;

/** Why a page is turned away. */
public enum PageRejection {
    /** It is not signed in, and asks for more than an onlooker may see. */
    UNKNOWN(false),
    /** The same, with a link that has been used, has expired or was never ours. */
    USED(false),
    /** Its browser's sign-in has ended. */
    SIGNED_OUT(false),
    /** Any of those three, at a table that has no chat to get a link from. */
    NOT_OWNER(false),
    /** It was a visitor's, who has been erased. */
    ERASED(false),
    /** An owner has blocked its person. */
    BLOCKED(false),
    /** The bot is private, and its person has been seen in no approved group. */
    OUTSIDER(false),
    /** Its launch data was not signed by Telegram. */
    UNSIGNED(false),
    /** Its launch data is too old. */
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

    PageRejection(boolean passes) {
        this.passes = passes;
    }

    /** Whether the page should try again by itself. */
    boolean passes() {
        return passes;
    }

    PageRejection withoutAChat() {
        return this == UNKNOWN || this == USED || this == SIGNED_OUT ? NOT_OWNER : this;
    }

    String key() {
        return "rejection." + name().toLowerCase(Locale.ROOT);
    }
}
