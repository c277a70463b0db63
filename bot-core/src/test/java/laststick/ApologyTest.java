package laststick;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What someone is told when their act was not stored, or may not have been. */
class ApologyTest extends GameTestBase {
    @Test
    void aBugInOurSqlIsLoggedAndOwnedUpToAndIsNoOutage() {
        world.inStore(tx -> tx.update("ALTER TABLE puzzles RENAME TO misspelt"));

        Message answer = ada.sends("/puzzle");

        assertThat(answer.text()).contains("did not count", "on my side");
        assertThat(world.takeLog()).hasSize(1);
        assertThat(world.vitals().databaseUp()).isTrue();
    }

    @Test
    void anActThatFindsTheQueueFullIsTurnedAwayAtOnce() {
        Message card = match("");
        IntStream.range(0, 10_000).forEach(work -> world.core().store().submit(tx -> {}, () -> {}));

        assertThat(refused(ada, card, "D1")).contains("did not count", "too much");
        assertThat(world.takeLog()).singleElement().asString().contains("cannot keep up");
    }
}
