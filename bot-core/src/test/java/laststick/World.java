package laststick;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.read.ListAppender;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import laststick.platform.CommandSpec;
import laststick.platform.Event;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.options.PartialOptions;
import laststick.runtime.store.Database;
import laststick.runtime.store.Databases;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.Unbroken;
import laststick.table.Page;
import laststick.table.PageSession;
import org.slf4j.LoggerFactory;

/** The real core on a real database, with two networks, a clock and chance that the test owns. */
public final class World implements AutoCloseable {
    public static final String TABLE = "https://table.example.org/";

    public final ManualLoop clock = new ManualLoop();
    final List<String> violations = new ArrayList<>();
    public final InMemoryPlatform telegram = new InMemoryPlatform("telegram", clock, violations);
    public final InMemoryPlatform discord = new InMemoryPlatform("discord", clock, violations);
    public final FlakyDatabase database;

    /** Chats that force every answer to be private. */
    public final Set<Place> privateOnly = new HashSet<>();

    public final Map<Place, List<String>> missingPermissions = new HashMap<>();
    /** The ids that groups have where the bot is called as a guest. */
    public final Map<Place, String> guestIds = new HashMap<>();

    public final Map<Place, String> titles = new HashMap<>();

    private final ch.qos.logback.classic.Logger log =
            (ch.qos.logback.classic.Logger) LoggerFactory.getLogger("laststick");
    private final ListAppender<ILoggingEvent> errors = new ListAppender<>();
    private final List<FakeInteraction> deeds = new ArrayList<>();
    private final Random random;
    private final Database used;
    private final boolean onSqlite;
    private LastStick.Config config =
            new LastStick.Config(PartialOptions.NONE, false, false, waited -> {}, null, Outsiders.ADMITTED, Set.of());
    private Core core;
    private long ids = 1L << 51;

    public World() {
        this(Databases.inMemory(), 1);
    }

    public World(Database stored, long seed) {
        this(stored, seed, true, Duration.ZERO);
    }

    /** With nothing between the core and the database, so its commits cannot be made to fail. */
    public static World directlyOn(Database stored) {
        return new World(stored, 1, false, Duration.ZERO);
    }

    /** For a database that another world wrote this long ago. */
    public static World later(Database stored, Duration down) {
        return new World(stored, 2, true, down);
    }

    private World(Database stored, long seed, boolean flaky, Duration down) {
        clock.advance(down);
        database = new FlakyDatabase(stored);
        used = flaky ? database : stored;
        onSqlite = !stored.location().startsWith("postgres");
        random = new Random(seed);
        errors.start();
        log.setLevel(Level.WARN);
        log.addAppender(errors);
        start();
    }

    /** Restarts with flourishes and the platforms' limits on or off. Both are off at first. */
    public void pace(boolean flourishes, boolean throttle) {
        config = new LastStick.Config(
                config.rules(),
                flourishes,
                throttle,
                config.pressToCard(),
                config.table(),
                config.outsiders(),
                config.owners());
        restart();
    }

    public void configure(String rules) {
        config = new LastStick.Config(
                PartialOptions.stored(rules),
                config.flourishes(),
                config.throttle(),
                config.pressToCard(),
                config.table(),
                config.outsiders(),
                config.owners());
        restart();
    }

    /** Restarts with the table switched on. */
    public void serveTable() {
        config = new LastStick.Config(
                config.rules(),
                config.flourishes(),
                config.throttle(),
                config.pressToCard(),
                URI.create(TABLE),
                config.outsiders(),
                config.owners());
        restart();
    }

    public PageSession connect(Page page) {
        return core.connect(page);
    }

    public void admit(Outsiders outsiders) {
        config = new LastStick.Config(
                config.rules(),
                config.flourishes(),
                config.throttle(),
                config.pressToCard(),
                config.table(),
                outsiders,
                config.owners());
        restart();
    }

    /** Restarts with these as the bot's owners. */
    public void ownedBy(PersonId... owners) {
        config = new LastStick.Config(
                config.rules(),
                config.flourishes(),
                config.throttle(),
                config.pressToCard(),
                config.table(),
                config.outsiders(),
                Set.of(owners));
        restart();
    }

    public void restart() {
        restartAfter(Duration.ZERO);
    }

    /** Kills the core, losing whatever it had not committed or sent. */
    public void restartAfter(Duration down) {
        clock.clear();
        deeds.clear();
        core.store().close();
        clock.jump(down);
        clock.reboot();
        start();
    }

    public User user(InMemoryPlatform network, String name) {
        String id = nextId();
        return new User(
                this, network, new Person(new PersonId(network.name(), id), name, "u" + Long.toString(ids, 36), "en"));
    }

    public Place group(InMemoryPlatform network) {
        return new Place(network.name(), Place.Kind.GROUP, "-" + nextId(), "");
    }

    public Place guestChat(InMemoryPlatform network) {
        return new Place(network.name(), Place.Kind.GUEST, "-" + nextId(), "");
    }

    /** The bot's messages in a chat, whatever the room, oldest first. */
    public List<Message> messagesIn(Place chat) {
        return networkOf(chat).messages().stream()
                .filter(message -> message.place().chat().equals(chat.chat()))
                .toList();
    }

    public Message latestIn(Place chat) {
        List<Message> messages = messagesIn(chat);
        return messages.get(messages.size() - 1);
    }

    public InMemoryPlatform networkOf(Place chat) {
        return chat.platform().equals(telegram.name()) ? telegram : discord;
    }

    /** Hands in events that arrive together, and so share a commit. */
    public void deliver(Event... events) {
        Arrays.stream(events).forEach(this::enqueue);
        clock.settle();
    }

    /** Hands in an event, and leaves it to the test to run the clock. */
    public void enqueue(Event event) {
        var unused = core.inbox().accept(event);
    }

    public void pass(double seconds) {
        clock.pass(Duration.ofMillis(Math.round(seconds * 1000)));
    }

    /** Lets a long time pass quickly, in steps too short to count as a break in service. */
    public void idle(Duration time) {
        for (long left = time.toMillis(); left > 0; left -= 4000) {
            clock.jump(Duration.ofMillis(Math.min(left, 4000)));
        }
    }

    /** Lets a long time pass in one step, with the bot in service throughout. Only the timers that are due by then ring late. */
    public void skip(Duration time) {
        clock.settle();
        clock.advance(time);
        Unbroken.service(core.timers());
        clock.settle();
    }

    /** Runs work in a transaction of the core's own store. */
    public <T> T inStore(Function<Tx, T> work) {
        List<T> result = new ArrayList<>();
        CompletableFuture<Void> done = core.store().submit(tx -> result.add(work.apply(tx)));
        clock.settle();
        done.join();
        return result.get(result.size() - 1);
    }

    public int rowsIn(String table) {
        return inStore(tx -> tx.count("SELECT count(*) AS n FROM " + table));
    }

    /** Every value in every table. */
    public List<String> everythingStored() {
        String columns = onSqlite
                ? "SELECT t.name AS t, c.name AS c FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
                : "SELECT table_name AS t, column_name AS c FROM information_schema.columns WHERE table_schema = 'public'";
        return inStore(tx ->
                tx.list(columns, row -> "SELECT \"%s\" AS v FROM %s".formatted(row.text("c"), row.text("t"))).stream()
                        .flatMap(sql -> tx.list(sql, row -> sql + ": " + row.textOrNull("v")).stream())
                        .toList());
    }

    public List<CommandSpec> commands() {
        return core.commands();
    }

    public LastStick.Vitals vitals() {
        return core.vitals();
    }

    /** The warnings and errors since the last check, which then no longer fail it. */
    public List<String> takeLog() {
        List<String> lines =
                errors.list.stream().map(ILoggingEvent::getFormattedMessage).toList();
        errors.list.clear();
        return lines;
    }

    public long refusedCards() {
        return core.refusedCards();
    }

    /** Fails on anything that a platform would refuse, an act not answered exactly once, or a logged bug. */
    public void checkConduct() {
        clock.settle();
        assertThat(errors.list.stream()
                        .filter(error -> error.getLevel().equals(Level.ERROR))
                        .filter(error -> !error.getMessage().startsWith("The database at"))
                        .map(error -> error.getFormattedMessage() + "\n"
                                + ThrowableProxyUtil.asString(error.getThrowableProxy())))
                .isEmpty();
        assertThat(violations).isEmpty();
        assertThat(deeds).allMatch(deed -> deed.answers() == 1, "answered once");
        errors.list.clear();
        deeds.clear();
    }

    @Override
    public void close() {
        try {
            checkConduct();
        } finally {
            log.detachAppender(errors);
            core.store().close();
            database.close();
        }
    }

    Core core() {
        return core;
    }

    public String nextId() {
        return String.valueOf(++ids);
    }

    FakeInteraction track(FakeInteraction deed) {
        deeds.add(deed);
        return deed;
    }

    private void start() {
        core = new Core(used, List.of(telegram, discord), config, clock, clock.second(), random);
        clock.settle();
    }
}
