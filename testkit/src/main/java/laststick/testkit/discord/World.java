package laststick.testkit.discord;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import laststick.testkit.FakeMessage;
import org.jspecify.annotations.Nullable;

/** Everything that exists on the fake Discord. */
final class World {
    private static final long DISCORD_EPOCH = 1_420_070_400_000L;
    private static final int MOST_VIOLATIONS = 1000;

    final Map<String, Account> accounts = new ConcurrentHashMap<>();
    final List<Server> servers = new ArrayList<>();
    final Map<String, Channel> channels = new HashMap<>();
    final List<String> violations = new ArrayList<>();
    final List<Consumer<FakeMessage>> listeners = new CopyOnWriteArrayList<>();
    /** The application's own, by name. */
    final Map<String, JsonNode> emoji = new LinkedHashMap<>();

    final Account bot;
    final String token;

    boolean tokenRevoked;
    boolean rateLimits = true;
    volatile boolean down;
    long calls;

    private final Map<Account, Channel> directs = new HashMap<>();
    private List<Runnable> news = new ArrayList<>();
    private long lastId = (System.currentTimeMillis() - DISCORD_EPOCH) << 22;

    World() {
        bot = account("Last Stick", "en-US", true);
        token = Base64.getEncoder().withoutPadding().encodeToString(bot.id().getBytes(UTF_8)) + ".fake."
                + UUID.randomUUID();
    }

    String nextId() {
        return Long.toString(++lastId);
    }

    Account account(String name, String locale, boolean isBot) {
        Account account = new Account(nextId(), name, locale, isBot);
        accounts.put(account.id(), account);
        return account;
    }

    /** Servers take turns among the shards. */
    Server server(@Nullable Account admin, boolean hasBot, boolean externalApps) {
        Role botRole = new Role(nextId(), bot.name(), Servers.BOT_POSITION, true);
        botRole.holders.add(bot);
        Server server = new Server(
                Long.toString((100_000_000_000L + servers.size()) << 22), botRole, admin, hasBot, externalApps);
        servers.add(server);
        return server;
    }

    Channel channel(@Nullable Server server, @Nullable Account owner, @Nullable Channel parent) {
        Channel channel = new Channel(this, server, owner, parent);
        channels.put(channel.id, channel);
        if (server != null) {
            server.channels.add(channel);
        }
        return channel;
    }

    Channel directWith(Account account) {
        return directs.computeIfAbsent(account, owner -> channel(null, owner, null));
    }

    boolean accepts(String offered) {
        return !tokenRevoked && offered.equals(token);
    }

    void violation(String what) {
        if (violations.size() < MOST_VIOLATIONS) {
            violations.add(what);
        }
    }

    void changed(Message message) {
        announce(() -> listeners.forEach(listener -> listener.accept(message)));
    }

    /** Keeps a test's code from running under the lock, where it would see a call half done. */
    void announce(Runnable toTest) {
        news.add(toTest);
    }

    /** What the caller is to run once it has let go of the lock. */
    List<Runnable> takeNews() {
        List<Runnable> taken = news;
        news = new ArrayList<>();
        return taken;
    }

    static <V> Map<String, V> keepingLatest(int most) {
        return new LinkedHashMap<>() {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, V> eldest) {
                return size() > most;
            }
        };
    }
}
