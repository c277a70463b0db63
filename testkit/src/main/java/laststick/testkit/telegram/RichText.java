package laststick.testkit.telegram;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text with its formatting, as Telegram stores it. */
record RichText(String plain, List<Entity> entities) {
    private static final int LONGEST = 4096;
    private static final int MOST_ENTITIES = 100;
    /** Telegram finds nothing to link inside these. */
    private static final Set<String> OPAQUE = Set.of("code", "pre", "text_link", "text_mention", "date_time");

    private static final Set<String> LINKS =
            Set.of("text_link", "text_mention", "url", "mention", "bot_command", "hashtag");
    private static final Pattern LINKABLE = Pattern.compile("(?<![\\p{L}\\p{N}_/])(?:"
            + "(?:https?://|tg://)\\S+|(?:[\\p{L}\\p{N}-]++\\.)+\\p{L}{2,}(?:/\\S*)?"
            + "|@\\w{4,32}|/\\w{1,64}(?:@\\w{3,32})?|#\\p{L}\\w*)");

    /**
     * A stretch of the text, measured in UTF-16 units.
     *
     * @param target a link's URL, a mentioned person's id or a moment's Unix time; otherwise empty
     */
    record Entity(String type, int offset, int length, String target) {}

    static RichText read(String source, String parseMode) {
        if (!isWellFormed(source)) {
            throw Refusal.mistake("strings must be encoded in UTF-8");
        }
        if (!parseMode.isEmpty() && !parseMode.equalsIgnoreCase("html")) {
            throw Refusal.mistake("unsupported parse_mode");
        }
        RichText text = parseMode.isEmpty() ? new RichText(source, List.of()) : Html.parse(source);
        if (text.plain.isBlank()) {
            throw Refusal.mistake("message text is empty");
        }
        if (text.plain.codePointCount(0, text.plain.length()) > LONGEST) {
            throw Refusal.mistake("message is too long");
        }
        if (text.entities.size() > MOST_ENTITIES) {
            throw Refusal.mistake("more than " + MOST_ENTITIES + " entities");
        }
        return text;
    }

    static boolean isWellFormed(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (Character.isSurrogate(text.charAt(at)) && Character.isBmpCodePoint(text.codePointAt(at++))) {
                return false;
            }
        }
        return true;
    }

    /** With the addresses, mentions, commands and tags that Telegram links unasked. */
    RichText linked() {
        List<Entity> all = new ArrayList<>(entities);
        for (Matcher found = LINKABLE.matcher(plain); found.find(); ) {
            if (!isOpaque(found.start(), found.end())) {
                String type = switch (plain.charAt(found.start())) {
                    case '@' -> "mention";
                    case '/' -> "bot_command";
                    case '#' -> "hashtag";
                    default -> "url";
                };
                all.add(new Entity(type, found.start(), found.end() - found.start(), ""));
            }
        }
        all.sort(Comparator.comparingInt(Entity::offset));
        return new RichText(plain, all);
    }

    private boolean isOpaque(int from, int to) {
        return entities.stream()
                .anyMatch(entity ->
                        OPAQUE.contains(entity.type) && entity.offset < to && from < entity.offset + entity.length);
    }

    List<String> links() {
        return linked().entities.stream()
                .filter(entity -> LINKS.contains(entity.type))
                .map(entity -> entity.type.equals("text_link") ? entity.target : words(entity))
                .toList();
    }

    String words(Entity entity) {
        return plain.substring(entity.offset, entity.offset + entity.length);
    }

    ObjectNode addTo(ObjectNode message) {
        message.put("text", plain);
        for (Entity entity : entities) {
            ObjectNode wire = message.withArrayProperty("entities").addObject();
            wire.put("type", entity.type).put("offset", entity.offset).put("length", entity.length);
            switch (entity.type) {
                case "text_link" -> wire.put("url", entity.target);
                case "date_time" -> wire.put("unix_time", Long.parseLong(entity.target));
                case "text_mention" ->
                    wire.putObject("user")
                            .put("id", Long.parseLong(entity.target))
                            .put("is_bot", false)
                            .put("first_name", words(entity));
                default -> {}
            }
        }
        return message;
    }
}
