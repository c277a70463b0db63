package laststick.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import laststick.chat.Person;
import laststick.chat.PersonId;
import laststick.chat.Place;

/** Reads people and places from Telegram's JSON. A missing part is an {@link IllegalArgumentException}. */
final class Wire {
    static final String PLATFORM = "telegram";
    private static final int LONGEST_FULL_NAME = 20;

    private Wire() {}

    static Person person(JsonNode user) {
        String first = user.path("first_name").asText("");
        String full = (first + " " + user.path("last_name").asText("")).strip();
        return new Person(
                new PersonId(PLATFORM, number(user, "id")),
                full.codePointCount(0, full.length()) <= LONGEST_FULL_NAME ? full : first,
                user.path("username").textValue(),
                user.path("language_code").textValue());
    }

    /** An ordinary reply in a supergroup has a thread id too, but nothing can be sent to it. */
    static Place place(JsonNode message) {
        JsonNode chat = message.path("chat");
        String topic = message.path("is_topic_message").asBoolean() ? number(message, "message_thread_id") : "";
        Place.Kind kind = text(chat, "type").equals("private") ? Place.Kind.DIRECT : Place.Kind.GROUP;
        return new Place(PLATFORM, kind, number(chat, "id"), topic);
    }

    static Place group(String id) {
        return new Place(PLATFORM, Place.Kind.GROUP, id, "");
    }

    static boolean isInChannel(JsonNode message) {
        return message.path("chat").path("type").asText().equals("channel");
    }

    static String number(JsonNode parent, String field) {
        JsonNode value = parent.path(field);
        if (!value.isIntegralNumber()) {
            throw new IllegalArgumentException("no number in " + field);
        }
        return value.asText();
    }

    static String text(JsonNode parent, String field) {
        JsonNode value = parent.path(field);
        if (!value.isTextual()) {
            throw new IllegalArgumentException("no text in " + field);
        }
        return value.asText();
    }
}
