package laststick.telegram;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.objects.Update;

/**
 * An update as far as it could be read. Read as the library's own type, one odd update would fail its whole batch.
 *
 * @param unreadableAt the path to the field that could not be read, if there was one
 */
@JsonDeserialize(using = IncomingUpdate.Reader.class)
record IncomingUpdate(Update update, @Nullable String unreadableAt) {
    /** Without an id, it is no update at all. */
    boolean hasId() {
        return update.getUpdateId() != null;
    }

    int id() {
        return update.getUpdateId();
    }

    static final class Reader extends JsonDeserializer<IncomingUpdate> {
        @Override
        public IncomingUpdate deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            if (!parser.isExpectedStartObjectToken()) {
                parser.skipChildren();
                return getNullValue(context);
            }
            Update update = new Update();
            int depth = parser.getParsingContext().getNestingDepth();
            try {
                context.findRootValueDeserializer(context.constructType(Update.class))
                        .deserialize(parser, context, update);
                return new IncomingUpdate(update, null);
            } catch (JsonMappingException e) {
                skipTheRest(parser, depth, update);
                // Jackson's own message may quote what someone wrote.
                return new IncomingUpdate(update, e.getPathReference());
            }
        }

        /** Its id may be yet to come, and is needed to confirm it. */
        private static void skipTheRest(JsonParser parser, int depth, Update update) throws IOException {
            while (parser.getParsingContext().getNestingDepth() >= depth) {
                JsonToken token = parser.nextToken();
                JsonStreamContext at = parser.getParsingContext();
                if (token == JsonToken.VALUE_NUMBER_INT
                        && at.getNestingDepth() == depth
                        && "update_id".equals(at.getCurrentName())) {
                    update.setUpdateId(parser.getIntValue());
                }
            }
        }

        @Override
        public IncomingUpdate getNullValue(DeserializationContext context) {
            return new IncomingUpdate(new Update(), null);
        }
    }
}
