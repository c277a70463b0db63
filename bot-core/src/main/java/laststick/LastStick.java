package laststick;

import java.net.URI;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import laststick.base.ThreadLoop;
import laststick.features.settings.Problems;
import laststick.platform.CommandSpec;
import laststick.platform.Event;
import laststick.platform.Inbox;
import laststick.platform.PersonId;
import laststick.platform.Platform;
import laststick.rules.options.Parsed;
import laststick.rules.options.PartialOptions;
import laststick.runtime.store.Database;
import laststick.runtime.store.StoreException;
import laststick.runtime.text.Languages;
import laststick.table.OwnerLinks;
import laststick.table.Page;
import laststick.table.PageSession;
import org.jspecify.annotations.Nullable;

/** The running game, for adapters to hand their events to. */
public final class LastStick implements Inbox, AutoCloseable {
    private static final Duration LONGEST_DRAIN = Duration.ofSeconds(5);
    private static final Duration DRAIN_POLL = Duration.ofMillis(10);

    /**
     * What the operator decides.
     *
     * @param rules the defaults below each chat's own
     * @param flourishes whether cards are animated
     * @param throttle whether to keep to the platforms' limits and to slow people who flood
     * @param pressToCard hears how long each press waited for its card; it must not block
     * @param table the address of the table's page, ending in a slash, or null if none is served
     * @param owners who may use {@code /owner}
     */
    public record Config(
            PartialOptions rules,
            boolean flourishes,
            boolean throttle,
            Consumer<Duration> pressToCard,
            @Nullable URI table,
            Outsiders outsiders,
            Set<PersonId> owners) {}

    /** Figures for health checks and metrics. Presses and the cache's figures count from the start of the process. */
    public record Vitals(
            boolean databaseUp, long presses, long liveMatches, long cacheHits, long cacheMisses, long viewsBehind) {}

    private final ThreadLoop storeLoop = new ThreadLoop("store");
    private final ThreadLoop deliveryLoop = new ThreadLoop("delivery");
    private final Core core;

    private LastStick(Database database, List<? extends Platform> platforms, Config config) {
        core = new Core(database, platforms, config, storeLoop, deliveryLoop, new SecureRandom());
        core.store().watchFrom(deliveryLoop);
    }

    /** Picks up whatever the database holds. The platforms need not be connected yet. */
    public static LastStick start(Database database, List<? extends Platform> platforms, Config config) {
        return new LastStick(database, platforms, config);
    }

    /** What is wrong with some options, in English, for the operator. */
    public static String explain(Parsed.Problem problem) {
        return Problems.explain(Languages.english(), problem).plain();
    }

    @Override
    public CompletableFuture<Void> accept(Event event) {
        return core.inbox().accept(event);
    }

    /** Takes in a page that has connected to the table, which {@link Config#table} must have switched on. */
    public PageSession connect(Page page) {
        return core.connect(page);
    }

    public OwnerLinks ownerLinks() {
        return core.ownerLinks();
    }

    /** For each adapter to register. */
    public List<CommandSpec> commands() {
        return core.commands();
    }

    /** Any thread may ask, and none is made to wait. */
    public Vitals vitals() {
        return core.vitals();
    }

    /** How many transactions have failed in this way. */
    public long storeFailures(StoreException.Kind kind) {
        return core.store().failures(kind);
    }

    /** How many calls the platforms have refused since the start. Any thread may ask. */
    public long refusedCards() {
        return core.refusedCards();
    }

    /** Gives the cards under way five seconds to arrive; the next start redraws any others. The database stays open. */
    @Override
    public void close() {
        core.drain();
        long giveUp = System.nanoTime() + LONGEST_DRAIN.toNanos();
        while (!core.isIdle() && System.nanoTime() < giveUp) {
            LockSupport.parkNanos(DRAIN_POLL.toNanos());
        }
        deliveryLoop.close();
        storeLoop.close();
        core.store().close();
    }
}
