package laststick.testkit.telegram;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import laststick.testkit.FakeUser;
import org.jspecify.annotations.Nullable;

/** A person or a bot. */
final class Account implements FakeUser {
    private static final int NOTICES_KEPT = 50;

    final long number;
    final @Nullable String username;
    /** Never changed once built, so every update can share it. */
    final ObjectNode wire;

    volatile boolean mentionable = true;

    private final String name;
    private final Deque<String> notices = new ArrayDeque<>();

    Account(long number, String name, @Nullable String username, @Nullable String language, boolean bot) {
        this.number = number;
        this.name = name;
        this.username = username;
        wire = Json.object().put("id", number).put("is_bot", bot).put("first_name", name);
        if (username != null) {
            wire.put("username", username);
        }
        if (language != null) {
            wire.put("language_code", language);
        }
    }

    @Override
    public String id() {
        return Long.toString(number);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public synchronized List<String> notices() {
        return List.copyOf(notices);
    }

    synchronized void notice(String words) {
        if (notices.size() == NOTICES_KEPT) {
            notices.removeFirst();
        }
        notices.add(words);
    }

    ObjectNode asMember(String status) {
        return Json.object().put("status", status).set("user", wire);
    }

    @Override
    public String toString() {
        return name;
    }
}
