package laststick.testkit.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import laststick.testkit.telegram.Queries.Query;
import laststick.testkit.telegram.RichText.Entity;
import laststick.testkit.telegram.Room.Standing;
import org.jspecify.annotations.Nullable;

/** What people can do on Telegram beyond what every platform has. Nothing here waits for the bot. */
public final class People {
    static final Pattern DEEP_LINK =
            Pattern.compile("https://t\\.me/" + FakeTelegram.BOT_USERNAME + "\\?start=([A-Za-z0-9_-]{1,64})");
    /** Stands in for every anonymous admin. */
    static final Account ANONYMOUS = new Account(1_087_968_824L, "Group", "GroupAnonymousBot", null, true);

    /** Stands in for a channel whose post is copied to its discussion group. */
    static final Account TELEGRAM = new Account(777_000L, "Telegram", null, null, false);

    private static final int DEFAULT_CACHE_SECONDS = 300;

    private final World world;
    private final Map<String, Cached> searches = new ConcurrentHashMap<>();

    /**
     * How the bot answered a press.
     *
     * @param text of the toast, or empty
     * @param alert whether it stays until it is dismissed
     * @param link that the person's app opens, or empty. An app that has a toast to show opens nothing.
     */
    public record Answer(String text, boolean alert, String link) {}

    private record Cached(List<InlineResult> results, Instant until) {}

    People(World world) {
        this.world = world;
    }

    public FakeUser user(long id, String name, @Nullable String username, @Nullable String language) {
        return world.register(new Account(id, name, username, language, false));
    }

    /** Someone whom others can name only by picking them from a list, which tells the bot who they are. */
    public FakeUser userWithoutUsername(String name) {
        return user(5_000_000_000L + world.nextSerial(), name, null, "en");
    }

    public FakeUser bot() {
        return world.bot;
    }

    public void say(FakeUser user, FakeChat chat, String text) {
        write((Account) user, (Chat) chat, new RichText(text, List.of()), null);
    }

    /** Writes in reply to an earlier message of {@code author}. */
    public void reply(FakeUser user, FakeChat chat, FakeUser author, String text) {
        write((Account) user, (Chat) chat, new RichText(text, List.of()), (Account) author);
    }

    /** Sends a photo with these words under it. */
    public void caption(FakeUser user, FakeChat chat, String text) {
        write((Account) user, (Chat) chat, new RichText(text, List.of()), null, message -> {
            message.putArray("photo")
                    .addObject()
                    .put("file_id", "photo")
                    .put("file_unique_id", "1")
                    .put("width", 90)
                    .put("height", 90);
            message.set("caption", message.remove("text"));
            message.set("caption_entities", message.remove("entities"));
        });
    }

    /** Passes on what {@code author} wrote elsewhere. */
    public void forward(FakeUser user, FakeChat chat, FakeUser author, String text) {
        write(
                (Account) user,
                (Chat) chat,
                new RichText(text, List.of()),
                null,
                message -> message.putObject("forward_origin")
                        .put("type", "user")
                        .put("date", Json.now())
                        .set("sender_user", ((Account) author).wire));
    }

    /** Leaves a group. A service message says so, and a bot that is an admin is told as well. */
    public void leave(FakeUser user, FakeChat group) {
        Room room = ((Chat) group).room;
        Account account = (Account) user;
        ObjectNode message = room.envelope(room.lastMessageId.incrementAndGet(), account, 0);
        world.updates.push(
                "message", message.set("left_chat_member", account.wire).toString(), room.id, () -> {});
        if (room.standing == Standing.ADMIN) {
            ObjectNode change = room.change(account, account.asMember("member"), account.asMember("left"));
            world.updates.push("chat_member", change.toString(), room.id, () -> {});
        }
    }

    /** Writes as an anonymous admin. */
    public void sayAsGroup(FakeChat chat, String text) {
        say(ANONYMOUS, chat, text);
    }

    /** Opens a link into the direct message with the bot, and presses Start. */
    public void follow(FakeUser user, String link) {
        Matcher deepLink = DEEP_LINK.matcher(link);
        if (!deepLink.matches()) {
            throw new IllegalArgumentException("Not a link that starts this bot: " + link);
        }
        say(user, world.directWith((Account) user), "/start " + deepLink.group(1));
    }

    void command(Account user, Chat chat, String name, @Nullable Account friend, String... options) {
        StringBuilder line =
                new StringBuilder("/" + name + (chat.room.isPrivate() ? "" : "@" + FakeTelegram.BOT_USERNAME));
        List<Entity> entities = new ArrayList<>();
        if (friend != null && friend.username != null) {
            line.append(" @").append(friend.username);
        } else if (friend != null) {
            entities.add(
                    new Entity("text_mention", line.length() + 1, friend.name().length(), friend.id()));
            line.append(' ').append(friend.name());
        }
        Stream.of(options).forEach(option -> line.append(' ').append(option));
        write(user, chat, new RichText(line.toString(), entities), null);
    }

    private void write(Account user, Chat chat, RichText text, @Nullable Account repliedTo) {
        write(user, chat, text, repliedTo, message -> {});
    }

    private void write(
            Account user, Chat chat, RichText text, @Nullable Account repliedTo, Consumer<ObjectNode> reshape) {
        Room room = chat.room;
        room.noteAct();
        if (room.isPrivate()) {
            room.standing = Standing.MEMBER;
        }
        int parentId = repliedTo == null ? chat.post : room.lastMessageId.incrementAndGet();
        ObjectNode message = text.linked().addTo(room.envelope(room.lastMessageId.incrementAndGet(), user, chat.topic));
        if (user.equals(ANONYMOUS)) {
            message.set("sender_chat", room.wire);
        }
        reshape.accept(message);
        if (parentId != 0) {
            room.addReply(message, chat, parentId, repliedTo == null ? TELEGRAM : repliedTo);
        } else if (chat.topic != 0) {
            ObjectNode root = room.envelope(chat.topic, room.owner, chat.topic);
            root.putObject("forum_topic_created").put("name", "Nim").put("icon_color", 0x6FB9F0);
            message.set("reply_to_message", root);
        }
        if (room.hasBot() && (passesPrivacyMode(room, text.plain()) || world.bot.equals(repliedTo))) {
            world.updates.push("message", message.toString(), room.id, () -> {});
        }
    }

    private static boolean passesPrivacyMode(Room room, String text) {
        return room.isPrivate()
                || room.standing == Standing.ADMIN
                || text.matches("(?is)/\\w+(@" + FakeTelegram.BOT_USERNAME + ")?(\\s.*)?");
    }

    /** Presses a button with this data, whether or not the message has one. */
    public CompletableFuture<Answer> press(FakeUser user, FakeMessage pressed, String data) {
        Account account = (Account) user;
        Message message = (Message) pressed;
        Room room = message.room;
        room.noteAct();
        Query query = world.queries.ask("answerCallbackQuery");
        ObjectNode press = Json.object().put("id", query.id).put("chat_instance", Long.toString(room.id * 31));
        press.put("data", data).set("from", account.wire);
        if (message.inlineId != null) {
            press.put("inline_message_id", message.inlineId);
        } else if (message.deleted) {
            press.putObject("message")
                    .put("message_id", message.id)
                    .put("date", 0)
                    .set("chat", room.wire);
        } else {
            press.putRawValue("message", new RawValue(message.wire()));
        }
        CompletableFuture<Answer> answer = query.answer.thenApply(given -> shown(account, given));
        world.updates.push("callback_query", press.toString(), account.number, query::delivered);
        return answer;
    }

    private static Answer shown(Account to, JsonNode given) {
        String text = given.path("text").asText("");
        if (!text.isEmpty()) {
            to.notice(text);
        }
        String link = text.isEmpty() ? given.path("url").asText("") : "";
        return new Answer(text, given.path("show_alert").asBoolean(), link);
    }

    /** Types after the bot's name. An answer is reused for as long, and for as many people, as the bot allowed. */
    public CompletableFuture<List<InlineResult>> search(FakeUser user, String words) {
        String own = user.id() + ":" + words;
        String shared = ":" + words;
        for (String key : List.of(own, shared)) {
            Cached cached = searches.get(key);
            if (cached != null && cached.until.isAfter(Instant.now())) {
                return CompletableFuture.completedFuture(cached.results);
            }
        }
        Account account = (Account) user;
        Query query = world.queries.ask("answerInlineQuery");
        CompletableFuture<List<InlineResult>> answer = query.answer.thenApply(given -> {
            List<InlineResult> results = new ArrayList<>();
            given.path("results").forEach(result -> results.add(new InlineResult(result)));
            int seconds = given.has("results") ? given.path("cache_time").asInt(DEFAULT_CACHE_SECONDS) : 0;
            if (seconds > 0) {
                searches.put(
                        given.path("is_personal").asBoolean() ? own : shared,
                        new Cached(results, Instant.now().plusSeconds(seconds)));
            }
            return results;
        });
        ObjectNode search =
                Json.object().put("id", query.id).put("query", words).put("offset", "");
        world.updates.push(
                "inline_query", search.set("from", account.wire).toString(), account.number, query::delivered);
        return answer;
    }

    /** Sends a result into a chat. Inline feedback is off, so the bot is not told which one was chosen. */
    public FakeMessage send(FakeUser user, FakeChat into, InlineResult result) {
        Chat chat = (Chat) into;
        Room room = chat.room;
        room.noteAct();
        Message message = addInline(chat, (Account) user, result, world.nextInlineId());
        if (room.hasBot()) {
            String wire =
                    message.tree(result.content).set("via_bot", world.bot.wire).toString();
            world.updates.push("message", wire, room.id, () -> {});
        }
        world.announce(message);
        return message;
    }

    /** Writes something that guest mode brings to the bot, and completes with what the bot posts. */
    public CompletableFuture<FakeMessage> summon(FakeUser user, FakeChat where, String text) {
        Chat chat = (Chat) where;
        Room room = chat.room;
        Query query = world.queries.ask("answerGuestQuery");
        ObjectNode message = new RichText(text, List.of())
                .linked()
                .addTo(room.envelope(room.lastMessageId.incrementAndGet(), (Account) user, chat.topic));
        CompletableFuture<FakeMessage> posted = query.answer.thenApply(given -> {
            Message answer = addInline(
                    chat,
                    world.bot,
                    new InlineResult(given.path("result")),
                    given.path("inline_message_id").asText());
            world.announce(answer);
            return answer;
        });
        world.updates.push(
                "guest_message", message.put("guest_query_id", query.id).toString(), room.id, query::delivered);
        return posted;
    }

    private Message addInline(Chat chat, Account sender, InlineResult result, String inlineId) {
        List<FakeUser> notified = world.notifiedBy(result.content.text());
        Message message = new Message(chat, chat.room, sender, result.content, notified, inlineId, 0);
        world.inlineMessages.put(inlineId, message);
        chat.add(message);
        return message;
    }
}
