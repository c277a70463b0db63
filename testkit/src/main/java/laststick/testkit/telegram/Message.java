package laststick.testkit.telegram;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import org.jspecify.annotations.Nullable;

/** A message that the bot sent, or that someone sent through it. */
final class Message implements FakeMessage {
    final int id;
    final Room room;
    final @Nullable String inlineId;
    volatile boolean deleted;

    private final Chat chat;
    /** What it replies to, or 0. */
    private final int parent;

    private final Account from;
    private final List<FakeUser> notified;
    private volatile Content content;
    private volatile String wire;

    Message(
            Chat chat,
            Room room,
            Account from,
            Content content,
            List<FakeUser> notified,
            @Nullable String inlineId,
            int parent) {
        this.parent = parent;
        this.id = room.lastMessageId.incrementAndGet();
        this.chat = chat;
        this.room = room;
        this.from = from;
        this.notified = notified;
        this.inlineId = inlineId;
        this.content = content;
        wire = tree(content).toString();
    }

    /** Returns false if the message already looks like that. */
    synchronized boolean show(Content next) {
        if (next.equals(content)) {
            return false;
        }
        wire = tree(next).toString();
        content = next;
        return true;
    }

    Content content() {
        return content;
    }

    String wire() {
        return wire;
    }

    ObjectNode tree(Content shown) {
        ObjectNode message = room.envelope(id, from, chat.topic);
        if (parent != 0) {
            room.addReply(message, chat, parent, room.owner);
        }
        return shown.addTo(message);
    }

    @Override
    public Chat chat() {
        return chat;
    }

    @Override
    public String text() {
        return content.text().plain();
    }

    @Override
    public List<FakeButton> buttons() {
        return content.keyboard().buttons();
    }

    @Override
    public List<FakeUser> notified() {
        return notified;
    }

    @Override
    public boolean isPrivate() {
        return false;
    }

    @Override
    public String toString() {
        return text() + "\n" + buttons().stream().map(FakeButton::label).toList();
    }
}
