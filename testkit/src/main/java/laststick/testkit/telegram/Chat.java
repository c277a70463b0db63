package laststick.testkit.telegram;

import java.util.ArrayList;
import java.util.List;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;

/** A chat or a forum's topic as people know it. It stays the same when a migration gives it a new room. */
final class Chat implements FakeChat {
    final int topic;
    volatile Room room;
    volatile boolean closed;

    private final List<Message> messages = new ArrayList<>();

    Chat(Room room, int topic) {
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
