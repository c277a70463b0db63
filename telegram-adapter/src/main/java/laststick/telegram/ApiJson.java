package laststick.telegram;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import com.fasterxml.jackson.databind.ObjectMapper;
import org.telegram.telegrambots.meta.api.objects.Update;
import org.telegram.telegrambots.meta.api.objects.message.Message;

/** Reads and writes the library's types, and of an update only the fields that the bot uses. */
final class ApiJson {
    static final ObjectMapper MAPPER = new ObjectMapper()
            .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL)
            .addMixIn(Update.class, UpdateFields.class)
            .addMixIn(Message.MessageBuilder.class, MessageFields.class);

    private ApiJson() {}

    /** The other fields lead to hundreds of classes, each slow to load and able to fail an update that we could use. */
    @JsonIncludeProperties({
        "update_id",
        "message",
        "callback_query",
        "inline_query",
        "guest_message",
        "my_chat_member",
        "chat_member"
    })
    private interface UpdateFields {}

    @JsonIncludeProperties({
        "message_id",
        "chat",
        "from",
        "sender_chat",
        "via_bot",
        "guest_query_id",
        "text",
        "entities",
        "caption",
        "caption_entities",
        "reply_to_message",
        "message_thread_id",
        "is_topic_message",
        "forum_topic_created",
        "forward_origin",
        "forward_date",
        "is_automatic_forward",
        "left_chat_member",
        "migrate_to_chat_id",
        "migrate_from_chat_id"
    })
    private interface MessageFields {}
}
