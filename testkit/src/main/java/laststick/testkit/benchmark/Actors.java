package laststick.testkit.benchmark;

import java.util.concurrent.CompletableFuture;
import laststick.testkit.FakeMessage;

/** The people in one chat, who do one thing at a time. */
interface Actors {
    /** Sends their next command or press, and completes once they have its answer and its card. */
    CompletableFuture<?> act();

    /** The bot has posted or edited a message in their chat. */
    void shown(FakeMessage message);
}
