package laststick.telegram;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import laststick.http.Proxies;
import laststick.platform.Adapter;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.CommandSpec;
import laststick.platform.CommandSpec.Listing;
import laststick.platform.CommandSpec.Translated;
import laststick.platform.Event;
import laststick.platform.Inbox;
import laststick.platform.Outcome;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.testkit.FakeChat;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;
import laststick.testkit.telegram.Chats;
import laststick.testkit.telegram.FakeTelegram;
import laststick.testkit.telegram.Faults;
import laststick.testkit.telegram.People;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.slf4j.LoggerFactory;

/** The adapter between a fake Telegram and a stand-in for the core. Every test must end with no violation and no leak. */
abstract class AdapterFixture {
    /** Pauses are short. Time limits are not, so that only a planned hang runs into one. */
    static final Timing BRISK = new Timing(
            Duration.ofSeconds(1),
            Duration.ofSeconds(10),
            Duration.ofSeconds(10),
            Duration.ofMillis(10),
            Duration.ofMillis(40));

    static final List<CommandSpec> COMMANDS = List.of(
            command("play", "Play the bot", "Gegen den Bot spielen", Listing.PROMINENT),
            command("learn", "Short lessons", "Kurze Lektionen", Listing.DIRECT),
            command("start", "Welcome", "Willkommen", Listing.UNLISTED));
    static final Card BOARD = Card.of(Text.of("A 1"), ButtonRow.of(new Button("A1", "take:A1", Button.Style.PLAIN)));

    private static final int PATIENCE_SECONDS = 15;

    final FakeTelegram telegram = FakeTelegram.start().withoutRateLimits();
    final People people = telegram.people();
    final Chats chats = telegram.chats();
    final Faults faults = telegram.faults();
    final FakeUser ada = people.user(5_100_000_001L, "Ada", "ada_plays", "de");
    final FakeUser ben = people.user(5_100_000_002L, "Ben", "ben_plays", "en");
    final FakeChat group = telegram.group(ada);

    final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    final List<String> heard = new CopyOnWriteArrayList<>();
    final List<String> log = new CopyOnWriteArrayList<>();
    volatile Inbox core = event -> CompletableFuture.completedFuture(null);
    final List<Event.SignedIn> signIns = new CopyOnWriteArrayList<>();
    volatile CompletableFuture<Void> signInCommit = CompletableFuture.completedFuture(null);
    TelegramAdapter adapter;

    private final List<TelegramAdapter> adapters = new ArrayList<>();
    private final Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);

    private static CommandSpec command(String name, String english, String german, Listing listing) {
        return new CommandSpec(name, new Translated(english, Map.of("de", german)), listing, List.of(), null);
    }

    @BeforeEach
    void captureTheLog() {
        AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent line) {
                log.add(line.getFormattedMessage() + ThrowableProxyUtil.asString(line.getThrowableProxy()));
            }
        };
        appender.start();
        root.detachAndStopAllAppenders();
        root.setLevel(Level.TRACE);
        ((Logger) LoggerFactory.getLogger("org.eclipse.jetty")).setLevel(Level.WARN);
        root.addAppender(appender);
    }

    @AfterEach
    void nothingWasRejectedOrLeaked() {
        adapters.forEach(TelegramAdapter::close);
        telegram.close();
        assertThat(telegram.violations()).isEmpty();
        assertThat(log).noneMatch(line -> line.contains(FakeTelegram.TOKEN.substring(11)));
    }

    void start(TelegramAdapter next) {
        adapter = next;
        adapters.add(next);
        Inbox inbox = event -> {
            if (event instanceof Event.SignedIn signedIn) {
                signIns.add(signedIn);
                return signInCommit;
            }
            CompletableFuture<Void> commit = core.accept(event);
            events.add(event);
            return commit;
        };
        next.start(inbox, COMMANDS, new Adapter.Listener() {
            @Override
            public void connected(String botName, String addToGroupLink) {
                heard.add(botName + " " + addToGroupLink);
            }

            @Override
            public void tokenRejected() {
                heard.add("token rejected");
            }
        });
    }

    void start(Timing timing) {
        start(new TelegramAdapter(FakeTelegram.TOKEN, telegram.apiUrl(), null, Proxies.NONE, timing));
    }

    void connect(Timing timing) {
        start(timing);
        until(() -> adapter.ready() && telegram.connected());
    }

    /** Waits for the last call of a start, too. */
    void connectFully() {
        long before = telegram.calls("getUserProfilePhotos");
        connect();
        until(() -> telegram.calls("getUserProfilePhotos") > before
                && telegram.botFather().pictures() > 0);
    }

    void connect() {
        connect(BRISK);
    }

    <T extends Event> T next(Class<T> kind) throws InterruptedException {
        Event event = events.poll(PATIENCE_SECONDS, SECONDS);
        assertThat(event).isInstanceOf(kind);
        return kind.cast(event);
    }

    Event.Command nextCommand() throws InterruptedException {
        return next(Event.Command.class);
    }

    /** Updates arrive in order, so a command that comes through first shows that nothing before it did. */
    void assertNothingElseArrived() throws InterruptedException {
        people.say(ada, telegram.directWith(ada), "/marker");
        assertThat(nextCommand().name()).isEqualTo("marker");
    }

    Place placeOf(FakeChat chat) {
        return new Place("telegram", Place.Kind.GROUP, chats.id(chat), "");
    }

    Outcome post(Place place, Card card) throws Exception {
        return done(adapter.post(place, card, false, null));
    }

    Outcome edit(Posted posted, Card card) throws Exception {
        return done(adapter.edit(posted.place(), posted.address(), card, null));
    }

    Posted shown(Card card) throws Exception {
        Outcome outcome = post(placeOf(group), card);
        assertThat(outcome).isInstanceOf(Outcome.Accepted.class);
        return new Posted(placeOf(group), ((Outcome.Accepted) outcome).address(), latestIn(group));
    }

    static FakeMessage latestIn(FakeChat chat) {
        List<FakeMessage> messages = chat.messages();
        return messages.get(messages.size() - 1);
    }

    static PersonId idOf(FakeUser user) {
        return new PersonId("telegram", user.id());
    }

    static <T> T done(CompletableFuture<T> future) throws Exception {
        return future.get(PATIENCE_SECONDS, SECONDS);
    }

    static void until(Callable<Boolean> condition) {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(3))
                .atMost(PATIENCE_SECONDS, SECONDS)
                .until(condition);
    }

    record Posted(Place place, String address, FakeMessage message) {}
}
