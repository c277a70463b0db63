package laststick.testkit.discord;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;
import org.jspecify.annotations.Nullable;

/**
 * A strict Discord on loopback, for a bot in this process or another. It outlives the bot, so a test can restart one.
 *
 * <p>What Discord's apps would not let a person send, such as an unknown command or a value that is not among its
 * option's choices, throws {@link IllegalArgumentException}. A press that the bot leaves unanswered for three seconds
 * fails its future.
 */
public final class FakeDiscord implements FakePlatform {
    private static final int TICK_MILLIS = 20;

    private final World world = new World();
    private final Gateway gateway = new Gateway(world);
    private final Interactions interactions = new Interactions(world, gateway);
    private final Commands commands = new Commands(world);
    private final Api api = new Api(world, gateway, interactions, commands);
    private final ScheduledExecutorService clockwork =
            new ScheduledThreadPoolExecutor(1, HttpSocket::daemon, new ThreadPoolExecutor.DiscardPolicy());
    private final HttpSocket http = new HttpSocket(api::serve);
    private final GatewaySocket socket = GatewaySocket.open(world, gateway, clockwork);
    private final Faults faults = new Faults(world, gateway, interactions, api, http);
    private final Future<?> ticking;

    private FakeDiscord() throws IOException {
        synchronized (world) {
            gateway.url = loopback("ws", socket.getPort(), "").toString();
            gateway.onLoss = interactions::excuseUnfinished;
        }
        Runnable tick = () -> {
            socket.flush();
            announcing(interactions::tick);
        };
        ticking = clockwork.scheduleWithFixedDelay(tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Starts on free ports, with the rate limits on. */
    public static FakeDiscord start() {
        try {
            return new FakeDiscord();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Switches the rate limits off, for a benchmark or a match played at full speed. */
    public FakeDiscord withoutRateLimits() {
        synchronized (world) {
            world.rateLimits = false;
        }
        return this;
    }

    /** Recommends this many shards to a bot that starts later, and lets them all log in at once. */
    public FakeDiscord withShards(int count) {
        synchronized (world) {
            gateway.recommendedShards = count;
            gateway.concurrency = count;
        }
        return this;
    }

    /** Switches Activities on, which creates an entry-point command named {@code launch}. Call it before the bot starts. */
    public FakeDiscord withActivities() {
        synchronized (world) {
            commands.addEntryPoint();
        }
        return this;
    }

    public String token() {
        return world.token;
    }

    public URI apiUrl() {
        return loopback("http", http.port(), Api.PATH);
    }

    private static URI loopback(String scheme, int port, String path) {
        String host = InetAddress.getLoopbackAddress().getHostAddress();
        return URI.create(scheme + "://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port + path);
    }

    public Servers servers() {
        return new Servers(world, gateway, interactions);
    }

    public Faults faults() {
        return faults;
    }

    @Override
    public Map<String, String> environment() {
        return Map.of("DISCORD_BOT_TOKEN", token(), "DISCORD_API_URL", apiUrl().toString());
    }

    @Override
    public boolean connected() {
        return locked(() -> gateway.isConnected() && !commands.slashNames().isEmpty());
    }

    /** How many sessions have been started. A resume starts none. */
    public int logins() {
        return locked(() -> gateway.logins);
    }

    @Override
    public Set<String> commands() {
        return locked(commands::slashNames);
    }

    /** A slash command or an entry of the user menu, as the bot declared it. */
    public JsonNode declaration(String name) {
        return locked(commands::registered).stream()
                .filter(command -> command.path("name").asText().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name + " is not registered"));
    }

    @Override
    public FakeUser user(String name) {
        return user(name, "en-US");
    }

    /** Someone whose app is set to one of Discord's locales, such as {@code pt-BR}. */
    public FakeUser user(String name, String locale) {
        return locked(() -> world.account(name, locale, false));
    }

    /** The bot's own account, for naming it in a command. */
    public FakeUser bot() {
        return world.bot;
    }

    public FakeUser otherBot(String name) {
        return locked(() -> world.account(name, "en-US", true));
    }

    @Override
    public FakeChat group(FakeUser admin) {
        return locked(() -> {
            Server server = world.server((Account) admin, true, true);
            Channel channel = world.channel(server, null, null);
            gateway.dispatch(server, "GUILD_CREATE", Payloads.server(server, world.bot));
            return channel;
        });
    }

    /** Another channel in the same server. */
    public FakeChat channelBeside(FakeChat group) {
        return created("CHANNEL_CREATE", (Channel) group, null, false);
    }

    /** The text chat of a voice channel in the same server. */
    public FakeChat voiceChannelBeside(FakeChat group) {
        return created("CHANNEL_CREATE", (Channel) group, null, true);
    }

    /** A private thread that the bot is not a member of, and so is not told about. */
    public FakeChat privateThreadIn(FakeChat group) {
        return locked(() -> {
            Channel thread = world.channel(((Channel) group).server, null, (Channel) group);
            thread.privateThread = true;
            return thread;
        });
    }

    public FakeChat threadIn(FakeChat group) {
        return created("THREAD_CREATE", (Channel) group, (Channel) group, false);
    }

    private FakeChat created(String event, Channel near, @Nullable Channel parent, boolean voice) {
        return locked(() -> {
            Channel channel = world.channel(requireNonNull(near.server, "not a server's channel"), null, parent);
            channel.voice = voice;
            if (!channel.isGuest()) {
                gateway.dispatch(channel.server, event, Payloads.channel(channel, world.bot));
            }
            return channel;
        });
    }

    /**
     * A server without the bot, where people use it through their user install.
     *
     * @param externalApps whether the server lets such an app answer in public
     */
    public FakeChat guestServer(boolean externalApps) {
        return locked(() -> world.channel(world.server(null, false, externalApps), null, null));
    }

    /** A group message among friends, who use the bot through their user install. */
    public FakeChat friendsChat() {
        return locked(() -> world.channel(null, null, null));
    }

    @Override
    public FakeChat directWith(FakeUser user) {
        return locked(() -> world.directWith((Account) user));
    }

    @Override
    public void command(FakeUser user, FakeChat chat, String name, @Nullable FakeUser friend, String... options) {
        Channel channel = (Channel) chat;
        synchronized (world) {
            interactions.command(
                    (Account) user, channel, commands.slash(channel, name, (Account) friend, List.of(options)));
        }
    }

    /** Picks an entry of the menu that opens on a person, by its English label. */
    public void userMenu(FakeUser user, FakeChat chat, String label, FakeUser target) {
        Channel channel = (Channel) chat;
        synchronized (world) {
            interactions.command((Account) user, channel, commands.userMenu(channel, label, (Account) target));
        }
    }

    @Override
    public CompletableFuture<Void> press(FakeUser user, FakeMessage message, FakeButton button) {
        synchronized (world) {
            return interactions.press((Account) user, (Message) message, button.label(), Payloads.press(button));
        }
    }

    /** Chooses someone in a message's user picker, which is listed among its buttons. */
    public CompletableFuture<Void> pick(FakeUser user, FakeMessage message, FakeButton picker, FakeUser picked) {
        JsonNode data = Payloads.pick(picker, (Account) picked, (Channel) message.chat());
        return locked(() -> interactions.press((Account) user, (Message) message, picker.label(), data));
    }

    /** The form that a press has opened for the person, as the bot declared it. */
    public Optional<JsonNode> form(FakeUser user) {
        return locked(() -> Optional.ofNullable(interactions.form((Account) user)));
    }

    /** Fills in the one field of that form, and sends it. */
    public void submit(FakeUser user, String typed) {
        synchronized (world) {
            interactions.submit((Account) user, typed);
        }
    }

    /** The ids of the application's own emoji, by name. */
    public Map<String, String> emoji() {
        return locked(() -> world.emoji.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, each -> each.getValue().path("id").asText())));
    }

    /** A message's components as the bot sent them. */
    public JsonNode components(FakeMessage message) {
        return Json.read(((Message) message).content().components());
    }

    /** The one person who sees a private message. */
    public Optional<FakeUser> reader(FakeMessage message) {
        return Optional.ofNullable(((Message) message).origin)
                .filter(origin -> message.isPrivate())
                .map(origin -> origin.user);
    }

    /** Who sees the message marked as mentioning them now. */
    public List<FakeUser> highlighted(FakeMessage message) {
        return ((Message) message).highlighted;
    }

    /** A message's text as the bot wrote it, in markdown. */
    public String markup(FakeMessage message) {
        return ((Message) message).content().markup();
    }

    @Override
    public List<String> violations() {
        return locked(() -> List.copyOf(world.violations));
    }

    @Override
    public long calls() {
        return locked(() -> world.calls);
    }

    /** How often the route has been called, whatever the answer. */
    public long calls(Route route) {
        return locked(() -> api.counts.getOrDefault(route, 0L));
    }

    @Override
    public void delayAnswers(Duration delay) {
        http.delay = delay;
    }

    @Override
    public void onChange(Consumer<FakeMessage> listener) {
        world.listeners.add(listener);
    }

    @Override
    public void close() {
        ticking.cancel(false);
        announcing(interactions::close);
        try (http) {
            socket.stop(1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            clockwork.shutdown();
        }
    }

    private void announcing(Runnable change) {
        List<Runnable> news = locked(() -> {
            change.run();
            return world.takeNews();
        });
        news.forEach(Runnable::run);
    }

    private <T> T locked(Supplier<T> action) {
        synchronized (world) {
            return action.get();
        }
    }
}
