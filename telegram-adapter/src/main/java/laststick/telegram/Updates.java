package laststick.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import laststick.chat.Event;
import laststick.chat.Inbox;
import laststick.chat.Person;
import laststick.chat.Place;
import laststick.telegram.TelegramInteraction.Query;
import laststick.telegram.TelegramInteraction.Voice;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns updates into events. It reads only the fields it needs, so that nothing else in an update can trip it up. */
final class Updates {
    /** Always sent, since Telegram otherwise keeps whatever list the token was last used with. */
    static final List<String> KINDS = List.of("message", "callback_query", "inline_query", "my_chat_member");

    private static final Logger log = LoggerFactory.getLogger(Updates.class);
    /** The account that stands in for every anonymous admin. */
    private static final long GROUP_ANONYMOUS_BOT = 1_087_968_824L;

    private final Me me;
    private final Inbox inbox;
    private final Answers answers;

    Updates(Me me, Inbox inbox, Answers answers) {
        this.me = me;
        this.inbox = inbox;
        this.answers = answers;
    }

    /** Completes when Telegram may forget the update. One that cannot be read is skipped, or it would block the rest. */
    CompletableFuture<Void> handIn(JsonNode update) {
        String id = update.path("update_id").asText();
        try {
            Event event = eventIn(id, update);
            if (event != null) {
                return inbox.accept(event);
            }
        } catch (RuntimeException e) {
            log.warn("Skipped Telegram update {}: {}", id, e.toString());
        }
        return CompletableFuture.completedFuture(null);
    }

    private @Nullable Event eventIn(String id, JsonNode update) {
        if (update.has("callback_query")) {
            return press(id, update.path("callback_query"));
        }
        if (update.has("message")) {
            return message(id, update.path("message"));
        }
        if (update.has("inline_query")) {
            return search(id, update.path("inline_query"));
        }
        return update.has("my_chat_member") ? membership(id, update.path("my_chat_member")) : null;
    }

    private Event press(String id, JsonNode query) {
        // A deleted message still has its chat and id. One sent through inline mode has neither.
        JsonNode message = query.path("message");
        boolean inline = query.has("inline_message_id");
        Place place = inline
                ? new Place(Wire.PLATFORM, Place.Kind.GUEST, Wire.text(query, "chat_instance"), "")
                : Wire.place(message);
        String address = inline ? Wire.text(query, "inline_message_id") : Wire.number(message, "message_id");
        Query press = new Query(Query.Kind.PRESS, Wire.text(query, "id"));
        TelegramInteraction sender =
                new TelegramInteraction(id, Wire.person(query.path("from")), place, Voice.OWN, press, null, answers);
        return new Event.Press(sender, query.path("data").asText(""), address, false);
    }

    private Event search(String id, JsonNode query) {
        Person person = Wire.person(query.path("from"));
        Query search = new Query(Query.Kind.SEARCH, Wire.text(query, "id"));
        TelegramInteraction sender =
                new TelegramInteraction(id, person, Place.directWith(person.id()), Voice.OWN, search, null, answers);
        return new Event.Search(sender, query.path("query").asText(""));
    }

    private @Nullable Event message(String id, JsonNode message) {
        Place place = Wire.place(message);
        if (message.has("migrate_to_chat_id")) {
            return new Event.Moved(place.wholeChat(), Wire.group(Wire.number(message, "migrate_to_chat_id")));
        }
        if (message.has("migrate_from_chat_id")) {
            return new Event.Moved(Wire.group(Wire.number(message, "migrate_from_chat_id")), place.wholeChat());
        }
        if (!isTyped(message, place)) {
            return null;
        }
        Optional<CommandLine> command = CommandLine.in(message, me);
        if (command.isEmpty()) {
            String parent = message.path("reply_to_message").path("message_id").asText(null);
            return place.isDirect()
                    ? new Event.Typed(writer(id, message, place), Wire.text(message, "text"), parent)
                    : null;
        }
        CommandLine line = command.get();
        return line.isFor(me) && !echoesBeingAdded(line, place)
                ? new Event.Command(writer(id, message, place), line.name(), line.arguments(), line.friend())
                : null;
    }

    /** The add-to-group link also sends a start command, which would earn the group a second welcome. */
    private static boolean echoesBeingAdded(CommandLine line, Place place) {
        return place.isGroup()
                && line.name().equals("start")
                && line.arguments().equals(Me.ADDED_BY_LINK);
    }

    /** Not so a card sent through inline mode, another bot's message, or someone else's words forwarded to a group. */
    private static boolean isTyped(JsonNode message, Place place) {
        boolean byBot = message.path("from").path("is_bot").asBoolean() && !message.has("sender_chat");
        boolean forwarded = place.isGroup() && (message.has("forward_origin") || message.has("is_automatic_forward"));
        return message.has("text") && !message.has("via_bot") && !byBot && !forwarded && !Wire.isInChannel(message);
    }

    private TelegramInteraction writer(String id, JsonNode message, Place place) {
        Voice voice = Voice.OWN;
        if (message.has("sender_chat")) {
            voice = Wire.number(message.path("sender_chat"), "id").equals(place.chat()) ? Voice.GROUP : Voice.CHANNEL;
        }
        Integer messageId = Integer.valueOf(Wire.number(message, "message_id"));
        return new TelegramInteraction(id, Wire.person(message.path("from")), place, voice, null, messageId, answers);
    }

    private @Nullable Event membership(String id, JsonNode change) {
        if (Wire.isInChannel(change)) {
            return null;
        }
        Place place = Wire.place(change);
        if (!isMember(change.path("new_chat_member"))) {
            return new Event.Removed(place);
        }
        if (!place.isGroup() || isMember(change.path("old_chat_member"))) {
            return null;
        }
        JsonNode from = change.path("from");
        Voice voice = from.path("id").asLong() == GROUP_ANONYMOUS_BOT ? Voice.GROUP : Voice.OWN;
        return new Event.Added(new TelegramInteraction(id, Wire.person(from), place, voice, null, null, answers));
    }

    private static boolean isMember(JsonNode member) {
        return switch (Wire.text(member, "status")) {
            case "left", "kicked" -> false;
            case "restricted" -> member.path("is_member").asBoolean();
            default -> true;
        };
    }
}
