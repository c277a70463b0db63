package laststick.testkit.telegram;

import com.fasterxml.jackson.databind.node.ObjectNode;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import laststick.testkit.telegram.Room.Kind;
import laststick.testkit.telegram.Room.Standing;

/** Telegram's own kinds of chat, and what their owners can do to them under the bot's feet. */
public final class Chats {
    private final World world;

    Chats(World world) {
        this.world = world;
    }

    /** A basic group, which can {@link #migrate}. */
    FakeChat group(FakeUser owner) {
        return open(Kind.GROUP, owner, Standing.MEMBER);
    }

    public FakeChat groupWithoutBot(FakeUser owner) {
        return open(Kind.GROUP, owner, Standing.ABSENT);
    }

    /** A supergroup with topics. What is returned is its General topic. */
    public FakeChat forum(FakeUser owner) {
        return open(Kind.FORUM, owner, Standing.MEMBER);
    }

    private FakeChat open(Kind kind, FakeUser owner, Standing standing) {
        return World.chatIn(world.openGroup(kind, (Account) owner, standing), 0);
    }

    public FakeChat topicIn(FakeChat forum) {
        Room room = room(forum);
        if (room.kind != Kind.FORUM) {
            throw new IllegalArgumentException("Only a forum has topics");
        }
        return World.chatIn(room, room.lastMessageId.incrementAndGet());
    }

    /** The comments under a channel's post, in a new discussion group. They show only replies to the post or to a comment. */
    public FakeChat comments(FakeUser owner) {
        Room room = room(open(Kind.SUPERGROUP, owner, Standing.MEMBER));
        Chat comments = new Chat(room, 0, room.lastMessageId.incrementAndGet());
        room.comments.put(comments.post, comments);
        return comments;
    }

    /** The id that the Bot API knows the chat by just now. */
    public String id(FakeChat chat) {
        return Long.toString(room(chat).id);
    }

    public void close(FakeChat topic) {
        ((Chat) topic).closed = true;
    }

    public void promote(FakeChat group, FakeUser user) {
        room(group).admins.add((Account) user);
    }

    public void demote(FakeChat group, FakeUser user) {
        room(group).admins.remove((Account) user);
    }

    public void addBot(FakeChat group) {
        change(room(group), Standing.MEMBER);
    }

    /** As an admin the bot hears everything, whatever its privacy mode. */
    public void promoteBot(FakeChat group) {
        change(room(group), Standing.ADMIN);
    }

    /** Takes away the bot's right to send messages. */
    public void muteBot(FakeChat group) {
        change(room(group), Standing.MUTED);
    }

    /** Removes the bot from a group, or blocks it in a direct message. */
    public void removeBot(FakeChat chat) {
        change(room(chat), Standing.KICKED);
    }

    private void change(Room room, Standing next) {
        ObjectNode change = room.change(room.owner, botAs(room.standing), botAs(next));
        room.standing = next;
        room.noteAct();
        world.updates.push("my_chat_member", change.toString(), room.id, () -> {});
    }

    private ObjectNode botAs(Standing standing) {
        ObjectNode member = world.bot.asMember(standing.status);
        return standing == Standing.MUTED ? member.put("is_member", true) : member;
    }

    /** Makes a supergroup of a group. It gets a new id, and the old messages can no longer be edited. */
    public void migrate(FakeChat group) {
        Chat chat = (Chat) group;
        Room old = chat.room;
        if (old.kind != Kind.GROUP) {
            throw new IllegalArgumentException("Only a basic group can migrate");
        }
        Room next = world.openGroup(Kind.SUPERGROUP, old.owner, old.standing);
        next.admins.addAll(old.admins);
        next.chats.put(0, chat);
        next.noteAct();
        chat.room = next;
        old.successor = next;
        ObjectNode left = old.envelope(old.lastMessageId.incrementAndGet(), old.owner, 0);
        world.updates.push("message", left.put("migrate_to_chat_id", next.id).toString(), old.id, () -> {});
        ObjectNode arrived = next.envelope(next.lastMessageId.incrementAndGet(), People.ANONYMOUS, 0);
        arrived.put("migrate_from_chat_id", old.id).set("sender_chat", next.wire);
        world.updates.push("message", arrived.toString(), next.id, () -> {});
    }

    /** The bot is not told. */
    public void delete(FakeMessage deleted) {
        Message message = (Message) deleted;
        message.deleted = true;
        message.chat().remove(message);
    }

    /** Deletes what people have written so far, as a moderating bot might. */
    public void deleteCommands(FakeChat chat) {
        room(chat).clearedUpTo = room(chat).lastMessageId.get();
    }

    private static Room room(FakeChat chat) {
        return ((Chat) chat).room;
    }

    /** Gives the bot the right to edit tags, which it has only once it is promoted. */
    public void letBotTag(FakeChat group, boolean may) {
        ((Chat) group).room.botManagesTags = may;
    }

    /** Sets a tag as an admin would. */
    public void tag(FakeChat group, FakeUser member, String tag) {
        ((Chat) group).room.tags.put((Account) member, tag);
    }

    /** Empty if they have none. */
    public String tagOf(FakeChat group, FakeUser member) {
        return ((Chat) group).room.tags.getOrDefault((Account) member, "");
    }
}
