package laststick.testkit.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.ByteBufferBackedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Instant;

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
            return body.hasRemaining() ? MAPPER.readTree(new ByteBufferBackedInputStream(body)) : object();
        } catch (IOException e) {
            throw Refusal.mistake("can't parse the request body");
        }
    }

    static long now() {
        return Instant.now().getEpochSecond();
    }
}
