package laststick.testkit.telegram;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A chat as the Bot API knows it: one id, with its own message ids and its own allowance. */
final class Room {
    enum Kind {
        PRIVATE,
        GROUP,
        SUPERGROUP,
        FORUM
    }

    /** Where the bot stands. It is absent from a private chat until the person writes. */
    enum Standing {
        ABSENT("left"),
        MEMBER("member"),
        ADMIN("administrator"),
        MUTED("restricted"),
        KICKED("kicked");

        final String status;

        Standing(String status) {
            this.status = status;
        }
    }

    final long id;
    final Kind kind;
    final Account owner;
    final ObjectNode wire;
    final Set<Account> admins = ConcurrentHashMap.newKeySet();
    final Map<Account, String> tags = new ConcurrentHashMap<>();
    /** By topic; 0 is the chat itself. */
    final Map<Integer, Chat> chats = new ConcurrentHashMap<>();

    /** The comments that a message belongs to, for each post of a channel and each comment under one. */
    final Map<Integer, Chat> comments = new ConcurrentHashMap<>();

    final Map<Integer, Message> botMessages = new ConcurrentHashMap<>();
    final AtomicInteger lastMessageId = new AtomicInteger();

    volatile Standing standing;
    /** It counts only while the bot is an admin. */
    volatile boolean botManagesTags;

    volatile @Nullable Room successor;
    volatile @Nullable Long lastActNanos;
    /** People's messages up to this id are deleted. */
    volatile int clearedUpTo;

    Room(long id, Kind kind, Account owner, Standing standing) {
        this.id = id;
        this.kind = kind;
        this.owner = owner;
        this.standing = standing;
        wire = Json.object().put("id", id);
        switch (kind) {
            case PRIVATE -> wire.put("type", "private").put("first_name", owner.name());
            case GROUP -> wire.put("type", "group").put("title", "Games");
            case SUPERGROUP -> wire.put("type", "supergroup").put("title", "Games");
            case FORUM -> wire.put("type", "supergroup").put("title", "Games").put("is_forum", true);
        }
    }

    boolean isPrivate() {
        return kind == Kind.PRIVATE;
    }

    boolean hasBot() {
        return standing != Standing.ABSENT && standing != Standing.KICKED;
    }

    void noteAct() {
        lastActNanos = System.nanoTime();
    }

    String statusOf(Account account) {
        if (account.equals(owner) && !isPrivate()) {
            return "creator";
        }
        return admins.contains(account) ? "administrator" : "member";
    }

    /** What every message has. */
    ObjectNode envelope(int messageId, Account from, int topic) {
        ObjectNode message = Json.object().put("message_id", messageId).put("date", Json.now());
        message.set("from", from.wire);
        message.set("chat", wire);
        return topic == 0 ? message : message.put("message_thread_id", topic).put("is_topic_message", true);
    }

    boolean isPost(int messageId) {
        Chat under = comments.get(messageId);
        return under != null && under.post == messageId;
    }

    /** Makes a message a reply. In a supergroup it gets a thread id, although nothing can be sent to that thread. */
    void addReply(ObjectNode message, Chat chat, int parentId, Account author) {
        ObjectNode parent = envelope(parentId, isPost(parentId) ? People.TELEGRAM : author, chat.topic)
                .put("text", "Anyone?");
        if (isPost(parentId)) {
            parent.put("is_automatic_forward", true)
                    .putObject("sender_chat")
                    .put("id", id - 1_000_000)
                    .put("type", "channel");
        }
        message.set("reply_to_message", parent);
        if (chat.topic == 0 && kind != Kind.GROUP && !isPrivate()) {
            message.put("message_thread_id", chat.post == 0 ? parentId : chat.post);
        }
        if (chat.post != 0) {
            comments.put(parentId, chat);
            comments.put(message.path("message_id").asInt(), chat);
        }
    }

    /** The update that tells of a change to a member. */
    ObjectNode change(Account by, ObjectNode before, ObjectNode after) {
        return Json.object()
                .put("date", Json.now())
                .setAll(Map.of("chat", wire, "from", by.wire, "old_chat_member", before, "new_chat_member", after));
    }
}
