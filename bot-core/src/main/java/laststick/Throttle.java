package laststick;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.time.InstantSource;
import laststick.base.Buckets;
import laststick.platform.Event;
import laststick.platform.Interaction;
import laststick.platform.PersonId;

/** Slows a person who sends more than anyone could mean to. Any thread may ask. */
final class Throttle {
    private static final int COMMANDS_AT_ONCE = 8;
    private static final Duration COMMAND_EVERY = Duration.ofSeconds(3);
    private static final int PRESSES_AT_ONCE = 30;
    private static final Duration PRESS_EVERY = Duration.ofMillis(200);

    /** A sweep along a row sends a lift for each stick. */
    private static final int AT_TABLE_AT_ONCE = 60;

    private static final Duration AT_TABLE_EVERY = Duration.ofMillis(50);
    private static final Duration WARNING_EVERY = Duration.ofMinutes(1);

    enum Decision {
        GO,
        WARN,
        IGNORE
    }

    private record Meters(Bucket commands, Bucket presses, Bucket atTable, Bucket warnings) {}

    private final InstantSource clock;
    private final Cache<PersonId, Meters> meters = Caffeine.newBuilder()
            .maximumSize(20_000)
            .expireAfterAccess(WARNING_EVERY)
            .executor(Runnable::run)
            .build();

    Throttle(InstantSource clock) {
        this.clock = clock;
    }

    Decision of(Event.Act act) {
        Interaction sender = act.interaction();
        // All who write as their group share one stand-in, whatever the group.
        PersonId key = sender.anonymous()
                ? new PersonId(sender.place().platform(), sender.place().chat())
                : sender.person().id();
        if (act instanceof Event.Tap) {
            // A page must always hear that its request did not count, and telling it costs no chat anything.
            return allowsAtTable(key) ? Decision.GO : Decision.WARN;
        }
        Meters own = metersOf(key);
        // What is typed in a direct message is mostly moves, and a search comes with every letter.
        if ((act instanceof Event.Command ? own.commands() : own.presses()).tryConsume(1)) {
            return Decision.GO;
        }
        return own.warnings().tryConsume(1) ? Decision.WARN : Decision.IGNORE;
    }

    /** Counts one request by any of the person's pages. */
    boolean allowsAtTable(PersonId person) {
        return metersOf(person).atTable().tryConsume(1);
    }

    private Meters metersOf(PersonId person) {
        return meters.get(
                person,
                unused -> new Meters(
                        full(COMMANDS_AT_ONCE, COMMAND_EVERY),
                        full(PRESSES_AT_ONCE, PRESS_EVERY),
                        full(AT_TABLE_AT_ONCE, AT_TABLE_EVERY),
                        full(1, WARNING_EVERY)));
    }

    private Bucket full(int burst, Duration every) {
        return Buckets.of(burst, every, burst, clock);
    }
}
