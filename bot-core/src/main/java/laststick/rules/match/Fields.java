package laststick.rules.match;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code key=value} words, in which an empty text, a zero and a missing time are all left out. */
final class Fields {
    private final Map<String, String> values = new LinkedHashMap<>();

    static Fields parse(String text) {
        Fields fields = new Fields();
        for (String word : text.split(" ", -1)) {
            int equals = word.indexOf('=');
            if (equals > 0) {
                fields.put(word.substring(0, equals), word.substring(equals + 1));
            }
        }
        return fields;
    }

    void put(String key, String text) {
        if (!text.isEmpty()) {
            values.put(key, text);
        }
    }

    void put(String key, long number) {
        put(key, number == 0 ? "" : Long.toString(number));
    }

    void put(String key, @Nullable Instant time) {
        put(key, time == null ? "" : Long.toString(time.toEpochMilli()));
    }

    String text(String key) {
        return values.getOrDefault(key, "");
    }

    int number(String key) {
        return Integer.parseInt(values.getOrDefault(key, "0"));
    }

    @Nullable
    Instant time(String key) {
        return values.containsKey(key) ? Instant.ofEpochMilli(Long.parseLong(text(key))) : null;
    }

    @Nullable
    Duration seconds(String key) {
        return values.containsKey(key) ? Duration.ofSeconds(number(key)) : null;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        values.forEach((key, value) ->
                text.append(text.isEmpty() ? "" : " ").append(key).append('=').append(value));
        return text.toString();
    }
}
