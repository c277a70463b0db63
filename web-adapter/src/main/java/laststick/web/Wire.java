package laststick.web;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import laststick.platform.PageRequest;
import laststick.platform.Scene;
import laststick.table.Page;
import org.jspecify.annotations.Nullable;

/** Reads and writes the JSON that the page's {@code protocol.js} describes. */
final class Wire {
    static final JsonMapper JSON = JsonMapper.builder()
            .addMixIn(Page.Message.class, Typed.class)
            .addMixIn(Scene.Action.class, Labelled.class)
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private interface Typed {
        @JsonProperty
        String type();
    }

    @JsonIgnoreProperties({"button", "pick"})
    private interface Labelled {
        @JsonProperty
        String label();
    }

    record Hello(
            @Nullable String launchData,
            @Nullable String key,
            @Nullable String link,
            @Nullable String match,
            @Nullable String release,
            List<String> languages) {
        /** Leaves out the secrets. */
        @Override
        public String toString() {
            return "Hello";
        }
    }

    record Pong() implements Page.Message {}

    record Outdated(String release) implements Page.Message {}

    record Notice(String text) implements Page.Message {}

    private Wire() {}

    static String write(Page.Message message) {
        try {
            return JSON.writeValueAsString(message);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("A " + message.type() + " cannot be written", e);
        }
    }

    /** @throws IllegalArgumentException if a field has the wrong type */
    static Hello hello(JsonNode json) {
        List<String> languages = new ArrayList<>();
        json.path("languages").forEach(tag -> languages.add(text(tag)));
        return new Hello(
                textOrNull(json.path("launchData")),
                textOrNull(json.path("key")),
                textOrNull(json.path("link")),
                textOrNull(json.path("match")),
                textOrNull(json.path("release")),
                languages);
    }

    /** @throws IllegalArgumentException if a field has the wrong type */
    static PageRequest request(JsonNode json) {
        Map<String, String> options = new LinkedHashMap<>();
        json.path("options").properties().forEach(option -> options.put(option.getKey(), text(option.getValue())));
        return new PageRequest(
                text(json.path("type")),
                text(json.path("id")),
                text(json.path("match")),
                number(json.path("step")),
                number(json.path("seat")),
                text(json.path("action")),
                number(json.path("row")),
                number(json.path("count")),
                text(json.path("text")),
                options);
    }

    private static @Nullable String textOrNull(JsonNode field) {
        return field.isNull() || field.isMissingNode() ? null : text(field);
    }

    private static String text(JsonNode field) {
        return checked(field, field.isTextual()).asText();
    }

    private static int number(JsonNode field) {
        return checked(field, field.isInt()).asInt();
    }

    private static JsonNode checked(JsonNode field, boolean fits) {
        if (!fits && !field.isMissingNode()) {
            throw new IllegalArgumentException("A field has the wrong type");
        }
        return field;
    }
}
