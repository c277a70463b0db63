package laststick.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class CallersTest {
    private static final int LIMIT = 20;

    private final Callers callers = new Callers("test", LIMIT);
    private final CompletableFuture<Void> platformAnswers = new CompletableFuture<>();

    @AfterEach
    void close() {
        platformAnswers.complete(null);
        callers.shutdownNow();
    }

    private void hang(int calls) throws InterruptedException {
        CountDownLatch started = new CountDownLatch(calls);
        for (int i = 0; i < calls; i++) {
            callers.execute(() -> {
                started.countDown();
                platformAnswers.join();
            });
        }
        started.await();
    }

    @Test
    void hangingCallsHoldUpNoOtherBelowTheLimit() throws Exception {
        hang(LIMIT - 1);

        assertThat(callers.submit(() -> "answered").get()).isEqualTo("answered");
    }

    @Test
    void atTheLimitACallWaitsForAnotherToEnd() throws Exception {
        hang(LIMIT);

        var call = callers.submit(platformAnswers::isDone);
        assertThat(callers.waiting()).isOne();
        platformAnswers.complete(null);

        assertThat(call.get()).isTrue();
    }

    @Test
    void callsThatThrowCostNoThread() throws Exception {
        for (int i = 0; i < LIMIT; i++) {
            callers.execute(() -> {
                throw new IllegalStateException("a bug");
            });
        }

        hang(LIMIT);
        assertThat(callers.waiting()).isZero();
    }

    @Test
    void aThreadThatCannotBeStartedLosesNoCall() throws Exception {
        AtomicBoolean exhausted = new AtomicBoolean();
        CountDownLatch refused = new CountDownLatch(1);
        CountDownLatch hanging = new CountDownLatch(2);
        Callers starved = new Callers(LIMIT, task -> {
            if (exhausted.get()) {
                refused.countDown();
                throw new OutOfMemoryError("unable to create native thread");
            }
            return new Thread(task);
        });
        for (int i = 0; i < 2; i++) {
            starved.execute(() -> {
                hanging.countDown();
                platformAnswers.join();
            });
        }
        hanging.await();
        exhausted.set(true);
        var call = starved.submit(() -> "answered");
        refused.await();

        exhausted.set(false);

        assertThat(call.get()).isEqualTo("answered");
        starved.shutdown();
    }

    @Test
    void closingHandsBackWhatHasNotStartedAndTakesNoMore() throws Exception {
        hang(LIMIT);
        Runnable late = () -> {};
        callers.execute(late);

        assertThat(callers.shutdownNow()).containsExactly(late);
        assertThatThrownBy(() -> callers.execute(late)).isInstanceOf(RejectedExecutionException.class);
    }
}
