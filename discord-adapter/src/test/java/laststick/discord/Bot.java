package laststick.discord;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import laststick.http.Proxies;
import laststick.platform.Adapter;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.CommandSpec;
import laststick.platform.CommandSpec.Kind;
import laststick.platform.CommandSpec.Listing;
import laststick.platform.CommandSpec.Parameter;
import laststick.platform.CommandSpec.Translated;
import laststick.platform.Event;
import laststick.platform.Inbox;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.testkit.FakeButton;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import laststick.testkit.discord.FakeDiscord;
import laststick.testkit.discord.Faults;
import laststick.testkit.discord.Route;
import okhttp3.OkHttpClient;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * The adapter on real JDA against the fake Discord, with the test in the part of the core. Every test also ends by
 * checking that Discord had nothing to refuse.
 */
final class Bot implements AfterEachCallback, Adapter.Listener {
    private static final int PATIENCE_SECONDS = 20;

    static final List<CommandSpec> COMMANDS = List.of(
            new CommandSpec(
                    "play",
                    new Translated(
                            "Play a match",
                            Map.of("es", "Jugar", "pt", "Jogar", "de", "Spielen", "ru", "Я".repeat(120))),
                    Listing.PROMINENT,
                    List.of(
                            parameter("friend", Kind.PERSON),
                            new Parameter(
                                    "level",
                                    english("The level"),
                                    Kind.KEYED,
                                    List.of("easy", "hard"),
                                    Map.of("easy", new Translated("Easy", Map.of("es", "Fácil")))),
                            parameter("rows", Kind.KEYED)),
                    new Translated("Challenge to Nim", Map.of("de", "Zu einer Partie Nim herausfordern"))),
            new CommandSpec(
                    "join",
                    english("Join"),
                    Listing.ORDINARY,
                    List.of(parameter("rows", Kind.KEYED), parameter("code", Kind.BARE)),
                    null),
            new CommandSpec("start", english("Start"), Listing.UNLISTED, List.of(), null));

    /** A card on the fake, and what the core would know it by. */
    record Shown(FakeMessage message, Place place, String address) {}

    final FakeDiscord discord = FakeDiscord.start();
    final Faults faults = discord.faults();
    final FakeUser ada = discord.user("Ada");
    final FakeUser ben = discord.user("Ben");
    final FakeChat group = discord.group(ada);
    final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    final List<String> greetings = new CopyOnWriteArrayList<>();
    final AtomicInteger rejections = new AtomicInteger();

    volatile CompletableFuture<Void> receipt = CompletableFuture.completedFuture(null);
    final List<Event.SignedIn> signIns = new CopyOnWriteArrayList<>();
    volatile CompletableFuture<Void> signInReceipt = CompletableFuture.completedFuture(null);
    URI apiUrl = discord.apiUrl();
    Supplier<OkHttpClient.Builder> client = OkHttpClient.Builder::new;
    DiscordAdapter adapter;

    private final AtomicLong tokenClock = new AtomicLong();

    private static Parameter parameter(String name, Kind kind) {
        return new Parameter(name, english("The " + name), kind, List.of(), Map.of());
    }

    private static Translated english(String words) {
        return new Translated(words, Map.of());
    }

    /** Starts, or restarts with nothing remembered. */
    void start() {
        int greeted = greetings.size();
        long registered = discord.calls(Route.REGISTER);
        launch(discord.token());
        until(() -> greetings.size() > greeted
                && adapter.ready()
                && discord.connected()
                && discord.calls(Route.REGISTER) > registered);
    }

    void launch(String token) {
        if (adapter != null) {
            adapter.close();
        }
        adapter = new DiscordAdapter(token, apiUrl, Proxies.NONE, client, tokenClock::get);
        Inbox inbox = event -> {
            if (event instanceof Event.SignedIn signIn) {
                signIns.add(signIn);
                return signInReceipt;
            }
            CompletableFuture<Void> answer = receipt;
            events.add(event);
            return answer;
        };
        adapter.start(inbox, COMMANDS, this);
    }

    void age(Duration duration) {
        tokenClock.addAndGet(duration.toNanos());
    }

    Event.Command command(FakeUser user, FakeChat chat) {
        discord.command(user, chat, "play", null);
        return next(Event.Command.class);
    }

    Event.Press press(FakeUser user, Shown card, String label) {
        FakeButton button = card.message().buttons().stream()
                .filter(each -> each.label().equals(label))
                .findFirst()
                .orElseThrow();
        var unused = discord.press(user, card.message(), button);
        return next(Event.Press.class);
    }

    /** Ada asks for a card and gets it. */
    Shown show(FakeChat chat, Card card, boolean privately) {
        Interaction act = command(ada, chat).interaction();
        Outcome outcome = post(act.place(), card, privately, act);
        act.acknowledge();
        assertThat(outcome).isInstanceOf(Outcome.Accepted.class);
        return new Shown(last(chat), act.place(), ((Outcome.Accepted) outcome).address());
    }

    Shown board(FakeChat chat) {
        return show(chat, card("Ada to move"), false);
    }

    Outcome post(Place place, Card card, boolean privately, Interaction cause) {
        return outcome(adapter.post(place, card, privately, cause));
    }

    /** Redraws a card although nobody has pressed it, as a fuse does. */
    Outcome redraw(Shown card, String text) {
        return outcome(adapter.edit(card.place(), card.address(), card(text), null));
    }

    /** Answers a press as the core answers a move. */
    Outcome move(Event.Press press, String text) {
        Interaction act = press.interaction();
        CompletableFuture<Outcome> edit = adapter.edit(act.place(), press.address(), card(text), act);
        act.acknowledge();
        return outcome(edit);
    }

    /** Returns once the adapter has read all that the gateway has sent so far. */
    void catchUp() {
        Interaction act = command(ben, discord.directWith(ben)).interaction();
        assertThat(post(act.place(), card("Caught up"), true, act)).isInstanceOf(Outcome.Accepted.class);
    }

    <T extends Event> T next(Class<T> type) {
        try {
            Event event = events.poll(PATIENCE_SECONDS, SECONDS);
            assertThat(event).as("violations: %s", discord.violations()).isInstanceOf(type);
            return type.cast(event);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    static Card card(String text) {
        return Card.of(Text.of(text), ButtonRow.of(button("A1"), button("B1")));
    }

    static Button button(String label) {
        return new Button(label, "take:" + label, Button.Style.PLAIN);
    }

    static PersonId id(FakeUser user) {
        return new PersonId("discord", user.id());
    }

    static FakeMessage last(FakeChat chat) {
        List<FakeMessage> messages = chat.messages();
        return messages.get(messages.size() - 1);
    }

    static Outcome outcome(CompletableFuture<Outcome> call) {
        return call.orTimeout(PATIENCE_SECONDS, SECONDS).join();
    }

    static void until(Callable<Boolean> condition) {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .atMost(PATIENCE_SECONDS, SECONDS)
                .until(condition);
    }

    @Override
    public void connected(String botName, String addToGroupLink) {
        greetings.add(botName + " " + addToGroupLink);
    }

    @Override
    public void tokenRejected() {
        rejections.incrementAndGet();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        try (discord) {
            if (adapter != null) {
                adapter.close();
            }
            assertThat(discord.violations()).isEmpty();
        }
    }
}
