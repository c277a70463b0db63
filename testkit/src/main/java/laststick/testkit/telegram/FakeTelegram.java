package laststick.testkit.telegram;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;
import org.jspecify.annotations.Nullable;

/**
 * The Telegram Bot API on loopback, as far as a game of buttons uses it. Like the real one, it keeps each update until
 * it is confirmed, so the bot may be stopped and started again.
 */
public final class FakeTelegram implements FakePlatform {
    public static final String TOKEN = "7000000001:AAFakeTokenThatOnlyLoopbackWillTake0";
    public static final String BOT_USERNAME = "last_stick_bot";

    private static final List<String> COUNTED =
            List.of("sendMessage", "editMessageText", "answerCallbackQuery", "answerInlineQuery");

    private final World world = new World();
    private final HttpListener listener = new HttpListener();
    private final People people = new People(world);
    private final Chats chats = new Chats(world);
    private final Faults faults = new Faults(world, listener);
    private final Endpoint endpoint = new Endpoint(world, faults);

    private FakeTelegram() {}

    /** Listens on a free port, with the rate limits in force. */
    public static FakeTelegram start() {
        FakeTelegram telegram = new FakeTelegram();
        telegram.listener.start(telegram.endpoint);
        return telegram;
    }

    /** Lets any number of posts and edits through from now on. A 429 given on cue must still be obeyed. */
    public FakeTelegram withoutRateLimits() {
        world.flood.enforce(false);
        return this;
    }

    public URI apiUrl() {
        return listener.url();
    }

    public People people() {
        return people;
    }

    public Chats chats() {
        return chats;
    }

    public BotFather botFather() {
        return world.botFather;
    }

    public Faults faults() {
        return faults;
    }

    @Override
    public Map<String, String> environment() {
        return Map.of("TELEGRAM_BOT_TOKEN", TOKEN, "TELEGRAM_API_URL", apiUrl().toString());
    }

    @Override
    public boolean connected() {
        return !world.menus.isEmpty() && (world.updates.isPolled() || world.webhook.isSet());
    }

    @Override
    public Set<String> commands() {
        return world.menus.values().stream()
                .flatMap(menu -> menu.keySet().stream())
                .collect(Collectors.toSet());
    }

    /**
     * One command menu, with each description by its command.
     *
     * @param scope such as {@code all_group_chats}
     * @param language empty for everyone who has no menu in their own
     */
    public Map<String, String> menu(String scope, String language) {
        return world.menus.getOrDefault(scope + "/" + language, Map.of());
    }

    /** Someone with a username, as most people have. A command that names them tells the bot only that. */
    @Override
    public FakeUser user(String name) {
        long serial = world.nextSerial();
        String letters = name.replaceAll("[^A-Za-z]", "").toLowerCase(Locale.ROOT);
        String username = letters.substring(0, Math.min(letters.length(), 12)) + "plays" + serial;
        return people.user(5_000_000_000L + serial, name, username, "en");
    }

    @Override
    public FakeChat group(FakeUser admin) {
        return chats.group(admin);
    }

    /** The bot cannot write there until the person has. */
    @Override
    public FakeChat directWith(FakeUser user) {
        return world.directWith((Account) user);
    }

    @Override
    public void command(FakeUser user, FakeChat chat, String name, @Nullable FakeUser friend, String... options) {
        people.command((Account) user, (Chat) chat, name, (Account) friend, options);
    }

    /** A button that links to the bot's direct message is followed, and one that copies, shares or opens a Mini App sends nothing. */
    @Override
    public CompletableFuture<Void> press(FakeUser user, FakeMessage message, FakeButton button) {
        if (People.DEEP_LINK.matcher(button.data()).matches()) {
            people.follow(user, button.data());
            return CompletableFuture.completedFuture(null);
        }
        if (Stream.of(Keyboard.COPY, Keyboard.SHARE, Keyboard.MINI_APP).anyMatch(button.data()::startsWith)) {
            return CompletableFuture.completedFuture(null);
        }
        return people.press(user, message, button.data()).thenAccept(answer -> {
            if (!answer.link().isEmpty()) {
                people.follow(user, answer.link());
            }
        });
    }

    /** What can be tapped in a message's text: the URL of each link, and the words of each mention, command or tag. */
    public List<String> links(FakeMessage message) {
        return ((Message) message).content().text().links();
    }

    @Override
    public List<String> violations() {
        return List.copyOf(world.violations);
    }

    @Override
    public long calls() {
        return COUNTED.stream().mapToLong(endpoint::calls).sum();
    }

    /** How often the bot has called a method, such as {@code getUpdates}, with or without success. */
    public long calls(String method) {
        return endpoint.calls(method);
    }

    /** How many updates would be delivered again if the bot restarted now. */
    public int unconfirmed() {
        return world.updates.unconfirmed().size();
    }

    /** How many presses and inline queries still wait for their answer. */
    public int unanswered() {
        return world.queries.unanswered();
    }

    @Override
    public void delayAnswers(Duration delay) {
        listener.delay = delay;
    }

    @Override
    public void onChange(Consumer<FakeMessage> observer) {
        world.listeners.add(observer);
    }

    @Override
    public void close() {
        world.webhook.delete();
        listener.close();
    }
}
