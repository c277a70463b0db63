package laststick.testkit.discord;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import org.jspecify.annotations.Nullable;

/** A server's channel or thread, a person's direct message with the bot, or a group message among friends. */
final class Channel implements FakeChat {
    private static final int MOST_MESSAGES = 2000;

    final String id;
    final @Nullable Server server;
    /** The person whose direct message with the bot this is. */
    final @Nullable Account owner;
    /** The channel that this is a thread of. */
    final @Nullable Channel parent;

    long deniedToBot;
    /** What its overwrites allow, by role. */
    final Map<String, Long> allowed = new LinkedHashMap<>();

    boolean voice;
    /** Whether it is a private thread, of which the bot is not a member. */
    boolean privateThread;
    /** Whether slow mode or the like makes a user install's replies ephemeral, which no interaction announces. */
    boolean forcesPrivacy;

    boolean archived;
    boolean blocked;

    private final World world;
    private final Map<String, Message> messages = World.keepingLatest(MOST_MESSAGES);

    Channel(World world, @Nullable Server server, @Nullable Account owner, @Nullable Channel parent) {
        this.world = world;
        this.id = world.nextId();
        this.server = server;
        this.owner = owner;
        this.parent = parent;
    }

    /** Whether the bot is here only through someone's user install. */
    boolean isGuest() {
        return server == null ? owner == null : !server.hasBot;
    }

    long botPermissions() {
        return Permission.EVERYONE & ~(parent == null ? this : parent).deniedToBot;
    }

    boolean isOpenToBot() {
        return !privateThread
                && Permission.VIEW_CHANNEL.isIn(botPermissions())
                && (!voice || Permission.CONNECT.isIn(botPermissions()));
    }

    void add(Message message) {
        messages.put(message.id, message);
    }

    @Nullable
    Message message(String messageId) {
        return messages.get(messageId);
    }

    @Override
    public List<FakeMessage> messages() {
        synchronized (world) {
            return messages.values().stream()
                    .filter(message -> !message.deleted && !message.isLoading())
                    .map(FakeMessage.class::cast)
                    .toList();
        }
    }
}
