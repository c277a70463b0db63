package laststick.platform;

import java.util.Map;

/**
 * Something that a page asks for, as its {@code protocol.js} describes. Every field is untrusted, and one that the type
 * has no use for is empty or 0.
 *
 * @param text a choice, or something that the person has typed
 */
public record PageRequest(
        String type,
        String id,
        String match,
        int step,
        int seat,
        String action,
        int row,
        int count,
        String text,
        Map<String, String> options) {

    /** The action that a page sends by itself, once its player can see a step that is timed. */
    public static final String SHOWN = "shown";

    /** The action that a page sends by itself when it is hidden during a race against the bot, or the lead-up to one. */
    public static final String LEFT = "left";

    /** Raises {@link #count} sticks of the {@link #row}. It has no button on a card. */
    public static final String LIFT = "lift";

    /** Takes them, whatever is known to be lifted. */
    public static final String TAKE = "take";
}
