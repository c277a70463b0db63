package laststick.base;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import laststick.World;
import laststick.runtime.store.Tx;
import org.junit.jupiter.api.Test;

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
    void aTransactionCannotBeUsedFromTheDeliveryLoop() {
        try (World world = new World()) {
            Tx leaked = world.inStore(tx -> tx);

            world.clock.second().execute(() -> leaked.count("SELECT count(*) AS n FROM views"));

            assertThatThrownBy(world.clock::settle).isInstanceOf(IllegalStateException.class);
        }
    }
}
