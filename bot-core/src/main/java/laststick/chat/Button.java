package laststick.chat;

/**
 * A button under a card. Its label is plain text.
 *
 * @param target for a link its URL; otherwise what a press sends back, at most 64 bytes and unique on its card
 */
public record Button(String label, String target, Style style) {
    /** How a button looks, on platforms that have the choice. */
    public enum Style {
        PLAIN,
        PRIMARY,
        SUCCESS,
        DANGER,
        LINK
    }

    public static Button link(String label, String url) {
        return new Button(label, url, Style.LINK);
    }

    public Button styled(Style newStyle) {
        return new Button(label, target, newStyle);
    }
}
