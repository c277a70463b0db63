package laststick.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import laststick.World;
import laststick.store.Tx;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Which thread may touch what. */
class ThreadsTest {
    @Test
    void aLoopKnowsItsOwnThreadFromAnyOther() {
        try (ThreadLoop store = new ThreadLoop("store");
                ThreadLoop delivery = new ThreadLoop("delivery")) {
            CompletableFuture.runAsync(store::checkCurrent, store::execute).join();

            assertThatThrownBy(CompletableFuture.runAsync(store::checkCurrent, delivery::execute)::join)
                    .hasRootCauseMessage("Only the store thread may do this");
        }
    }

    @Test
    @Timeout(30)
    void aThreadThatCannotBeStartedDoesNotWedgeAPool() {
        AtomicBoolean exhausted = new AtomicBoolean(true);
        ThreadPoolExecutor pool = Threads.pool(2, task -> {
            if (exhausted.get()) {
                throw new OutOfMemoryError("unable to create native thread");
            }
            return new Thread(task);
        });
        for (int call = 0; call < 5; call++) {
            assertThatThrownBy(() -> pool.execute(() -> {})).isInstanceOf(OutOfMemoryError.class);
        }

        exhausted.set(false);
        CompletableFuture<String> answer = new CompletableFuture<>();
        pool.execute(() -> answer.complete("answered"));

        assertThat(answer).succeedsWithin(Duration.ofSeconds(5));
        pool.shutdown();
    }

    @Test
    void aPoolGrowsToItsLimitBeforeCallsWait() {
        ThreadPoolExecutor pool = Threads.pool("test", 3);
        CompletableFuture<Void> platformAnswers = new CompletableFuture<>();
        List<CompletableFuture<Void>> calls = IntStream.range(0, 5)
                .mapToObj(call -> CompletableFuture.runAsync(platformAnswers::join, pool))
                .toList();
        assertThat(pool.getQueue()).hasSize(2);

        platformAnswers.complete(null);

        assertThat(calls).allSatisfy(call -> assertThat(call).succeedsWithin(Duration.ofSeconds(5)));
        pool.shutdown();
    }

    @Test
    void aTransactionCannotBeUsedFromTheDeliveryLoop() {
        try (World world = new World()) {
            Tx leaked = world.inStore(tx -> tx);

            world.clock.second().execute(() -> leaked.count("SELECT count(*) AS n FROM views"));

            assertThatThrownBy(world.clock::settle).isInstanceOf(IllegalStateException.class);
        }
    }
}
