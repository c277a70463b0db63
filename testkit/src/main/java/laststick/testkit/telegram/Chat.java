package laststick.testkit.telegram;

import java.util.ArrayList;
import java.util.List;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;

/** A chat, a forum's topic or a post's comments, as people know it. It stays the same when a migration gives it a new room. */
final class Chat implements FakeChat {
    final int topic;
    /** The post of a channel that these are the comments of, or 0. */
    final int post;

    volatile Room room;
    volatile boolean closed;

    private final List<Message> messages = new ArrayList<>();

    Chat(Room room, int topic, int post) {
        this.post = post;
        this.room = room;
        this.topic = topic;
    }

    /** Deleted messages are left out. */
    @Override
    public synchronized List<FakeMessage> messages() {
        return List.copyOf(messages);
    }

    synchronized void add(Message message) {
        messages.add(message);
    }

    synchronized void remove(Message message) {
        messages.remove(message);
    }
}
