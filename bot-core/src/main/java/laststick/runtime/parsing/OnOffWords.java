package laststick.runtime.parsing;

/** The words for on and off. */
public final class OnOffWords {
    private OnOffWords() {}

    /** {@code on} or {@code off} for a lower-case word that means one of them, and any other word as it is. */
    public static String spelling(String word) {
        return switch (word) {
            case "yes", "true", "enabled" -> "on";
            case "no", "false", "disabled", "none" -> "off";
            default -> word;
        };
    }
}
