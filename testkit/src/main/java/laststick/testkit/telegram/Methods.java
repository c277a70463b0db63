package laststick.testkit.telegram;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import laststick.testkit.telegram.RichText.Entity;
import laststick.testkit.telegram.Room.Standing;
import org.jspecify.annotations.Nullable;

/** The methods of the Bot API that are simulated. Each returns its result as JSON, or throws a {@link Refusal}. */
final class Methods {
    static final Set<String> UPDATE_KINDS =
            Set.of("message", "callback_query", "inline_query", "guest_message", "my_chat_member", "chat_member");

    private static final String TRUE = "true";
    /** The parameters that are simulated. The library also repeats the method's name among them. */
    private static final Map<String, Set<String>> PARAMETERS = Map.ofEntries(
            takes("getme", ""),
            takes("getupdates", "offset limit timeout allowed_updates"),
            takes("setwebhook", "url secret_token max_connections allowed_updates drop_pending_updates"),
            takes("deletewebhook", "drop_pending_updates"),
            takes("getwebhookinfo", ""),
            takes(
                    "sendmessage",
                    "chat_id message_thread_id text parse_mode link_preview_options reply_parameters reply_markup"),
            takes(
                    "editmessagetext",
                    "chat_id message_id inline_message_id text parse_mode link_preview_options reply_markup"),
            takes("deletemessage", "chat_id message_id"),
            takes("answercallbackquery", "callback_query_id text show_alert url cache_time"),
            takes("answerinlinequery", "inline_query_id results cache_time is_personal next_offset"),
            takes("answerguestquery", "guest_query_id result"),
            takes("getchatmember", "chat_id user_id"),
            takes("setchatmembertag", "chat_id user_id tag"),
            takes("getmydescription", "language_code"),
            takes("setmydescription", "description language_code"),
            takes("getmyshortdescription", "language_code"),
            takes("setmyshortdescription", "short_description language_code"),
            takes("getuserprofilephotos", "user_id offset limit"),
            takes("setmyprofilephoto", "photo files"),
            takes("setmycommands", "commands scope language_code"));

    private final World world;

    Methods(World world) {
        this.world = world;
    }

    private static Map.Entry<String, Set<String>> takes(String method, String parameters) {
        return Map.entry(method, Set.of(("method " + parameters).strip().split(" ", -1)));
    }

    /** @param method in lower case, since Telegram ignores its case */
    String call(String method, JsonNode request, BooleanSupplier hungUp) throws InterruptedException {
        Set<String> known = PARAMETERS.get(method);
        request.fieldNames().forEachRemaining(name -> {
            if (known != null && !known.contains(name)) {
                world.violation(method + ": unknown parameter " + name);
            }
        });
        if (request.path("drop_pending_updates").asBoolean()) {
            world.updates.dropAll();
        }
        return switch (method) {
            case "getme" -> world.botFather.withSwitches(world.bot).toString();
            case "getupdates" -> getUpdates(request, hungUp);
            case "setwebhook" -> done(() -> world.webhook.set(request));
            case "deletewebhook" -> done(world.webhook::delete);
            case "getwebhookinfo" -> world.webhook.info().toString();
            case "sendmessage" -> sendMessage(request);
            case "editmessagetext" -> editMessageText(request);
            case "deletemessage" -> done(() -> deleteMessage(request));
            case "answercallbackquery" -> done(() -> answerCallbackQuery(request));
            case "answerinlinequery" -> done(() -> answerInlineQuery(request));
            case "answerguestquery" -> answerGuestQuery(request);
            case "getchatmember" -> getChatMember(request);
            case "setchatmembertag" -> done(() -> setChatMemberTag(request));
            case "setmycommands" -> done(() -> setMyCommands(request));
            case "getmydescription" -> world.botFather.get("description", request);
            case "setmydescription" -> done(() -> world.botFather.set("description", 512, request));
            case "getmyshortdescription" -> world.botFather.get("short_description", request);
            case "setmyshortdescription" -> done(() -> world.botFather.set("short_description", 120, request));
            case "getuserprofilephotos" -> "{\"total_count\":" + world.botFather.pictures() + ",\"photos\":[]}";
            case "setmyprofilephoto" -> done(() -> world.botFather.upload(request));
            default -> throw Refusal.unknownMethod();
        };
    }

    private static String done(Runnable work) {
        work.run();
        return TRUE;
    }

    private String getUpdates(JsonNode request, BooleanSupplier hungUp) throws InterruptedException {
        if (world.webhook.isSet()) {
            throw Refusal.of(409, "Conflict: can't use getUpdates method while webhook is active");
        }
        return world.updates.poll(request, hungUp);
    }

    private String sendMessage(JsonNode request) {
        Room room = room(request);
        Room successor = room.successor;
        if (successor != null) {
            throw Refusal.migrated(successor.id);
        }
        Chat chat = room.chats.get(request.path("message_thread_id").asInt());
        if (chat == null) {
            throw Refusal.mistake("message thread not found");
        }
        if (chat.closed) {
            throw Refusal.mishap("TOPIC_CLOSED");
        }
        if (room.standing == Standing.MUTED) {
            throw Refusal.mishap("not enough rights to send text messages to the chat");
        }
        int parent = parentOf(room, request.path("reply_parameters"));
        chat = room.comments.getOrDefault(parent, chat);
        Content content = content(request, room.kind == Room.Kind.PRIVATE);
        world.flood.spend(room);
        Message message = new Message(chat, room, world.bot, content, world.notifiedBy(content.text()), null, parent);
        room.botMessages.put(message.id, message);
        chat.add(message);
        world.announce(message);
        return message.wire();
    }

    /** The message that a post replies to, or 0. */
    private static int parentOf(Room room, JsonNode reply) {
        int id = reply.path("message_id").asInt();
        boolean present = (id > room.clearedUpTo || room.isPost(id)) && id <= room.lastMessageId.get();
        if (id != 0 && !present && !reply.path("allow_sending_without_reply").asBoolean()) {
            throw Refusal.mistake("message to be replied not found");
        }
        return present ? id : 0;
    }

    private String editMessageText(JsonNode request) {
        boolean inline = request.has("inline_message_id");
        Message message = inline
                ? world.inlineMessages.get(request.path("inline_message_id").asText())
                : room(request).botMessages.get(request.path("message_id").asInt());
        if (message == null || message.deleted) {
            String why = inline ? "MESSAGE_ID_INVALID" : "message to edit not found";
            throw message == null ? Refusal.mistake(why) : Refusal.mishap(why);
        }
        if (message.room.successor != null) {
            throw Refusal.mishap("message can't be edited");
        }
        Content content = content(request, !inline && message.room.kind == Room.Kind.PRIVATE);
        world.flood.spend(message.room);
        if (!message.show(content)) {
            throw Refusal.mishap("message is not modified: specified new message content and reply markup are exactly"
                    + " the same as a current content and reply markup of the message");
        }
        world.announce(message);
        return inline ? TRUE : message.wire();
    }

    private void deleteMessage(JsonNode request) {
        Message message =
                room(request).botMessages.get(request.path("message_id").asInt());
        if (message == null || message.deleted) {
            throw Refusal.mishap("message to delete not found");
        }
        message.deleted = true;
        ((Chat) message.chat()).remove(message);
    }

    private Content content(JsonNode request, boolean direct) {
        Content content = Content.read(request, "text", request.path("reply_markup"));
        if (!direct) {
            content.keyboard().refuseMiniApps();
        }
        for (Entity entity : content.text().entities()) {
            Account named =
                    entity.type().equals("text_mention") ? world.accounts.get(Long.valueOf(entity.target())) : null;
            if (named != null && !named.mentionable) {
                throw Refusal.mishap("ENTITY_MENTION_USER_INVALID");
            }
        }
        return content;
    }

    /** The chat that a post or an edit is for, whether or not the bot may write there. */
    @Nullable
    Room target(JsonNode request) {
        Message inline =
                world.inlineMessages.get(request.path("inline_message_id").asText());
        return inline != null
                ? inline.room
                : world.rooms.get(request.path("chat_id").asLong());
    }

    private Room room(JsonNode request) {
        long id = request.path("chat_id").asLong();
        Room room = world.rooms.get(id);
        if (room == null || room.standing == Standing.ABSENT) {
            throw world.accounts.containsKey(id)
                    ? Refusal.of(403, "Forbidden: bot can't initiate conversation with a user")
                    : Refusal.mistake("chat not found");
        }
        if (room.standing == Standing.KICKED) {
            throw Refusal.of(
                    403,
                    "Forbidden: bot was " + (room.isPrivate() ? "blocked by the user" : "kicked from the group chat"));
        }
        return room;
    }

    private void answerCallbackQuery(JsonNode request) {
        String text = request.path("text").asText("");
        if (text.codePointCount(0, text.length()) > 200 || !RichText.isWellFormed(text)) {
            throw Refusal.mistake("MESSAGE_TOO_LONG");
        }
        if (request.has("url")
                && !People.DEEP_LINK.matcher(request.path("url").asText()).matches()) {
            throw Refusal.mistake("URL_INVALID");
        }
        world.queries.answer(
                "answerCallbackQuery", request.path("callback_query_id").asText(), request);
    }

    private void answerInlineQuery(JsonNode request) {
        if (!request.path("results").isArray() || request.path("results").size() > 50) {
            throw Refusal.mistake("RESULTS_TOO_MUCH");
        }
        Set<String> ids = new HashSet<>();
        for (JsonNode result : request.path("results")) {
            checkResult(result, ids);
        }
        world.queries.answer(
                "answerInlineQuery", request.path("inline_query_id").asText(), request);
    }

    /** The errors for a second or a late answer are not published, so they are an inline query's. */
    private String answerGuestQuery(JsonNode request) {
        checkResult(request.path("result"), new HashSet<>());
        String inlineId = world.nextInlineId();
        ObjectNode sent = Json.object().put("inline_message_id", inlineId);
        world.queries.answer(
                "answerGuestQuery",
                request.path("guest_query_id").asText(),
                sent.deepCopy().set("result", request.path("result")));
        return sent.toString();
    }

    private static void checkResult(JsonNode result, Set<String> earlierIds) {
        String id = result.path("id").asText("");
        if (id.isEmpty() || id.getBytes(UTF_8).length > 64 || !earlierIds.add(id)) {
            throw Refusal.mistake("RESULT_ID_INVALID");
        }
        if (new InlineResult(result).title().isEmpty()) {
            throw Refusal.mistake("ARTICLE_TITLE_EMPTY");
        }
    }

    private String getChatMember(JsonNode request) {
        Room room = room(request);
        if (request.path("user_id").asLong() == world.bot.number) {
            ObjectNode bot = world.bot.asMember(room.standing.status);
            return (room.standing == Standing.ADMIN ? bot.put("can_manage_tags", room.botManagesTags) : bot).toString();
        }
        Account account = member(request);
        ObjectNode member = account.asMember(room.statusOf(account));
        String tag = room.tags.get(account);
        return (tag == null || tag.isEmpty() ? member : member.put("tag", tag)).toString();
    }

    private Account member(JsonNode request) {
        Account account = world.accounts.get(request.path("user_id").asLong());
        if (account == null) {
            throw Refusal.mistake("user not found");
        }
        return account;
    }

    /** The rules are published, but not the wording of their errors. */
    private void setChatMemberTag(JsonNode request) {
        Room room = room(request);
        Account account = member(request);
        String tag = request.path("tag").asText("");
        if (room.standing != Standing.ADMIN || !room.botManagesTags) {
            throw Refusal.mistake("not enough rights to change the member's tag");
        } else if (!room.statusOf(account).equals("member")) {
            throw Refusal.mistake("only a regular member can be tagged");
        } else if (tag.codePointCount(0, tag.length()) > 16) {
            throw Refusal.mistake("TAG_INVALID");
        } else if (tag.codePoints().anyMatch(each -> Character.getType(each) == Character.OTHER_SYMBOL)) {
            throw Refusal.mistake("TAG_EMOJI_NOT_ALLOWED");
        }
        room.tags.put(account, tag);
    }

    private void setMyCommands(JsonNode request) {
        String language = request.path("language_code").asText("");
        if (!language.matches("([a-z]{2})?")) {
            throw Refusal.mistake("invalid language code specified");
        }
        if (request.path("commands").size() > 100) {
            throw Refusal.mistake("BOT_COMMANDS_TOO_MUCH");
        }
        Map<String, String> menu = new LinkedHashMap<>();
        for (JsonNode command : request.path("commands")) {
            String name = command.path("command").asText("");
            String description = command.path("description").asText("");
            if (!name.matches("[a-z0-9_]{1,32}") || description.isBlank() || description.length() > 256) {
                throw Refusal.mistake("BOT_COMMAND_INVALID");
            }
            menu.put(name, description);
        }
        String scope = request.path("scope").path("type").asText("default");
        world.menus.put(scope + "/" + language, Collections.unmodifiableMap(menu));
    }
}
