package laststick.testkit.discord;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import laststick.testkit.FakeUser;

/** A person or a bot. */
final class Account implements FakeUser {
    private static final int MOST_NOTICES = 100;

    final String locale;
    final boolean bot;

    private final String id;
    private final String name;
    private final Deque<Supplier<String>> notices = new ArrayDeque<>(2);

    Account(String id, String name, String locale, boolean bot) {
        this.id = id;
        this.name = name;
        this.locale = locale;
        this.bot = bot;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public synchronized List<String> notices() {
        return notices.stream().map(Supplier::get).toList();
    }

    synchronized void tell(Supplier<String> notice) {
        if (notices.size() == MOST_NOTICES) {
            notices.removeFirst();
        }
        notices.add(notice);
    }

    @Override
    public String toString() {
        return name;
    }
}
