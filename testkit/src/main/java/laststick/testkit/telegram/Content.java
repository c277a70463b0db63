package laststick.testkit.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** What a message shows. An edit replaces all of it, so one without a keyboard removes the buttons. */
record Content(RichText text, Keyboard keyboard) {
    static Content read(JsonNode source, String textField, JsonNode markup) {
        String text = source.path(textField).asText("");
        return new Content(RichText.read(text, source.path("parse_mode").asText("")), Keyboard.read(markup));
    }

    ObjectNode addTo(ObjectNode message) {
        text.addTo(message);
        return keyboard.buttons().isEmpty() ? message : message.set("reply_markup", keyboard.wire());
    }
}
