package laststick.testkit.telegram;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.ByteBufferBackedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads requests and starts replies. */
final class Json {
    static final String TYPE = "application/json";
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private Json() {}

    static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    static JsonNode parse(ByteBuffer body) {
        try {
            if (body.remaining() > 2 && body.get(0) == '-') {
                return form(ISO_8859_1.decode(body).toString());
            }
            return body.hasRemaining() ? MAPPER.readTree(new ByteBufferBackedInputStream(body)) : object();
        } catch (IOException e) {
            throw Refusal.mistake("can't parse the request body");
        }
    }

    /** A multipart form of JSON fields and files. Its {@code files} hold a character a byte, by {@code attach://} name. */
    private static JsonNode form(String body) throws IOException {
        ObjectNode form = object();
        String boundary = Pattern.quote(body.lines().findFirst().orElseThrow());
        Matcher part = Pattern.compile("(?s) name=\"(\\w+)\"(; filename)?.*?\r\n\r\n(.*?)\r\n" + boundary)
                .matcher(body);
        while (part.find()) {
            if (part.group(2) == null) {
                form.set(part.group(1), MAPPER.readTree(part.group(3)));
            } else {
                form.withObjectProperty("files").put("attach://" + part.group(1), part.group(3));
            }
        }
        return form;
    }

    static long now() {
        return Instant.now().getEpochSecond();
    }
}
