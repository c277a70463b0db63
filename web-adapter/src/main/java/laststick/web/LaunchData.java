package laststick.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLDecoder;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import laststick.base.Digests;
import laststick.platform.Person;
import laststick.platform.PersonId;

/** Checks the data with which Telegram launches a Mini App, which it signs with a key made from the bot's token. */
final class LaunchData {
    /** Telegram sets no limit, and the data can be replayed until ours. */
    private static final Duration LASTS = Duration.ofDays(1);

    private static final int LONGEST_FULL_NAME = 20;

    /** @param start the link's {@code startapp} parameter, or empty. Anyone can type any. */
    record Launch(Person person, Instant until, String start) {}

    private final byte[] key;

    LaunchData(String token) {
        key = Digests.hmac("WebAppData".getBytes(UTF_8), token);
    }

    /** What the data says, if Telegram signed it and it names a person. It may have expired. */
    Optional<Launch> read(String query) {
        try {
            Map<String, String> fields = new TreeMap<>();
            for (String pair : query.split("&", -1)) {
                String[] parts = pair.split("=", 2);
                if (parts.length < 2
                        || fields.put(URLDecoder.decode(parts[0], UTF_8), URLDecoder.decode(parts[1], UTF_8)) != null) {
                    return Optional.empty();
                }
            }
            byte[] claimed = HexFormat.of().parseHex(fields.getOrDefault("hash", ""));
            // Every other field is signed, those that we do not know and Telegram's own "signature" included.
            fields.remove("hash");
            String lines = fields.entrySet().stream()
                    .map(field -> field.getKey() + "=" + field.getValue())
                    .collect(Collectors.joining("\n"));
            return MessageDigest.isEqual(claimed, Digests.hmac(key, lines)) ? launch(fields) : Optional.empty();
        } catch (IllegalArgumentException | JsonProcessingException malformed) {
            return Optional.empty();
        }
    }

    /** Names the person as the Telegram adapter does, so that they are the same at the table and in the chat. */
    private static Optional<Launch> launch(Map<String, String> fields) throws JsonProcessingException {
        JsonNode user = Wire.JSON.readTree(fields.getOrDefault("user", "{}"));
        if (!user.path("id").isIntegralNumber()) {
            return Optional.empty();
        }
        String first = user.path("first_name").asText("");
        String full = (first + " " + user.path("last_name").asText("")).strip();
        Person person = new Person(
                new PersonId("telegram", user.path("id").asText()),
                full.codePointCount(0, full.length()) <= LONGEST_FULL_NAME ? full : first,
                user.path("username").textValue(),
                user.path("language_code").textValue());
        Instant signedAt = Instant.ofEpochSecond(Long.parseLong(fields.getOrDefault("auth_date", "")));
        return Optional.of(new Launch(person, signedAt.plus(LASTS), fields.getOrDefault("start_param", "")));
    }
}
