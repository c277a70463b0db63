package laststick.runtime.timers;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import laststick.ManualLoop;
import laststick.base.SteadyLoop;
import laststick.runtime.store.Database;
import laststick.runtime.store.Databases;
import laststick.runtime.store.Store;
import laststick.runtime.store.StoreException;
import laststick.runtime.store.Tx;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TimersTest {
    private static final String OWNER = "test";

    private final ManualLoop clock = new ManualLoop();
    private final Instant start = clock.instant();
    private final Database database = Databases.inMemory();
    private final Store store = new Store(database, clock);
    private final Timers timers = new Timers(store, new SteadyLoop(clock), List.of());
    private final List<String> rung = new ArrayList<>();
    private String failing = "";
    private int writesRefused;

    @BeforeEach
    void start() {
        timers.register(OWNER, (tx, subject) -> {
            if (subject.equals("unwritable")) {
                writesRefused++;
                throw new StoreException("the database is read-only");
            }
            if (subject.equals(failing)) {
                throw new IllegalStateException("a bug");
            }
            tx.afterCommit(() -> rung.add(
                    subject + " at " + Duration.between(start, tx.now()).toMillis()));
        });
        timers.start();
        clock.settle();
    }

    @AfterEach
    void close() {
        store.close();
        database.close();
    }

    @Test
    void aTimerRingsOnceAtTheEarliestTimeAskedFor() {
        set("a", 9000);
        set("a", 700);
        set("a", 5000);
        set("b", 4321);
        clock.pass(Duration.ofMinutes(1));
        assertThat(rung).containsExactly("a at 700", "b at 4321");
    }

    @Test
    void aCancelledTimerDoesNotRing() {
        set("a", 700);
        commit(tx -> timers.cancel(tx, OWNER, "a"));
        clock.pass(Duration.ofMinutes(1));
        assertThat(rung).isEmpty();
    }

    @Test
    void moreThanAPageOfTimersRingOnTime() {
        IntStream.range(0, 1200).forEach(subject -> set("s" + subject, 1000));
        clock.pass(Duration.ofSeconds(1));
        assertThat(rung).hasSize(1200).doesNotHaveDuplicates();
    }

    @Test
    void aTimerThatFailsIsTriedLaterAndHoldsUpNoOther() {
        failing = "a";
        set("a", 1000);
        set("b", 1000);
        clock.pass(Duration.ofSeconds(7));
        failing = "";
        clock.pass(Duration.ofSeconds(10));
        assertThat(rung).containsExactly("b at 1000", "a at 16000");
    }

    @Test
    void aDueTimerDoesNotSpinWhileTheDatabaseTakesNoWrites() {
        set("unwritable", 1000);

        clock.pass(Duration.ofMinutes(1));

        assertThat(writesRefused).isBetween(2, 60);
    }

    @Test
    void noneRingsOnceTheyAreStopped() {
        set("a", 1000);
        timers.stop();
        clock.pass(Duration.ofMinutes(1));
        assertThat(rung).isEmpty();
    }

    private void set(String subject, int millis) {
        commit(tx -> timers.wakeBy(tx, OWNER, subject, start.plusMillis(millis)));
    }

    private void commit(Consumer<Tx> work) {
        CompletableFuture<Void> done = store.submit(work);
        clock.settle();
        assertThat(done).isCompleted();
    }
}
