package laststick.platform;

/**
 * A button under a card. Its label is plain text.
 *
 * @param target what a press sends back, at most 64 bytes and unique on its card, unless the style says otherwise
 */
public record Button(String label, String target, Style style) {
    /** What a button does. The first four send a press, and differ only in their colour. */
    public enum Style {
        PLAIN,
        PRIMARY,
        SUCCESS,
        DANGER,
        /** Opens the target, a URL. */
        LINK,
        /** Copies the target, of at most 256 characters. */
        COPY,
        /** Lets the person choose another chat, and begins an {@link Event.InlineQuery} there with the target as its query. */
        SHARE,
        /** Lets them pick someone, and sends the command that the target names with that friend. It has a row to itself. */
        PICK_PERSON,
        /** The same for a role, whose id is added to the command. */
        PICK_ROLE,
        /** Asks for the text of the command that the target names, and sends that command. The target may add its first word. */
        FORM,
        /** Opens the target, an HTTPS address, as a Mini App. Only a direct message can hold it. */
        MINI_APP
    }

    public static Button link(String label, String url) {
        return new Button(label, url, Style.LINK);
    }

    public Button styled(Style newStyle) {
        return new Button(label, target, newStyle);
    }
}
