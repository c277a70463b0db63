package laststick.platform;

/** A card that someone may choose to send into a chat. The title and description are plain text. */
public record Suggestion(String title, String description, Card card) {}
