package laststick.testkit.telegram;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import laststick.testkit.telegram.RichText.Entity;
import laststick.testkit.telegram.Room.Kind;
import laststick.testkit.telegram.Room.Standing;

/** All that one fake Telegram knows. Ids are beyond 32 bits, as real ones are. */
final class World {
    private static final int VIOLATIONS_KEPT = 1000;

    final Account bot = new Account(7_000_000_001L, "Last Stick", FakeTelegram.BOT_USERNAME, null, true);
    final Map<Long, Account> accounts = new ConcurrentHashMap<>();
    final Map<Long, Room> rooms = new ConcurrentHashMap<>();
    final Map<String, Message> inlineMessages = new ConcurrentHashMap<>();
    /** By scope and language, as in {@code all_group_chats/de}; then each command's description by its name. */
    final Map<String, Map<String, String>> menus = new ConcurrentHashMap<>();

    final List<Consumer<FakeMessage>> listeners = new CopyOnWriteArrayList<>();
    final List<String> violations = new CopyOnWriteArrayList<>();
    final BotFather botFather = new BotFather();
    final FloodControl flood = new FloodControl();
    final Queries queries = new Queries();
    final UpdateQueue updates = new UpdateQueue(flood::isEnforced);
    final WebhookCaller webhook = new WebhookCaller(updates);

    private final Map<String, Account> byUsername = new ConcurrentHashMap<>();
    private final AtomicLong serial = new AtomicLong();

    long nextSerial() {
        return serial.incrementAndGet();
    }

    Account register(Account account) {
        accounts.put(account.number, account);
        if (account.username != null) {
            byUsername.put(account.username.toLowerCase(Locale.ROOT), account);
        }
        return account;
    }

    Room openGroup(Kind kind, Account owner, Standing standing) {
        long id = (kind == Kind.GROUP ? -4_000_000_000L : -1_002_000_000_000L) - nextSerial();
        Room room = new Room(id, kind, owner, standing);
        rooms.put(id, room);
        return room;
    }

    Chat directWith(Account person) {
        return chatIn(
                rooms.computeIfAbsent(person.number, id -> new Room(id, Kind.PRIVATE, person, Standing.ABSENT)), 0);
    }

    static Chat chatIn(Room room, int topic) {
        return room.chats.computeIfAbsent(topic, unused -> new Chat(room, topic, 0));
    }

    List<FakeUser> notifiedBy(RichText text) {
        Set<FakeUser> notified = new LinkedHashSet<>();
        for (Entity entity : text.linked().entities()) {
            Account named = switch (entity.type()) {
                case "text_mention" -> accounts.get(Long.valueOf(entity.target()));
                case "mention" -> byUsername.get(text.words(entity).substring(1).toLowerCase(Locale.ROOT));
                default -> null;
            };
            if (named != null) {
                notified.add(named);
            }
        }
        return List.copyOf(notified);
    }

    void announce(Message message) {
        listeners.forEach(listener -> listener.accept(message));
    }

    void violation(String what) {
        if (violations.size() < VIOLATIONS_KEPT) {
            violations.add(what);
        }
    }

    String nextInlineId() {
        return "AgAAAInline-" + nextSerial();
    }
}
