package laststick.testkit.benchmark;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import laststick.testkit.FakeMessage;
import laststick.testkit.FakeUser;

/** Someone in a group of their own, who plays the bot and presses again as soon as they have their card. */
final class HoldsBystander {
    interface Work {
        void run() throws Exception;
    }

    private final HoldsChats chats;
    private final FakeUser player;
    private final FakeMessage card;

    HoldsBystander(HoldsChats chats) {
        this.chats = chats;
        player = chats.telegram.user("Bea");
        card = chats.says(player, chats.approvedGroup(player), "/play level=normal starts=me", "▶");
    }

    /** In milliseconds, from a press until it has both its answer and its card. */
    long longestWaitDuring(Work work, Duration aftermath) throws Exception {
        AtomicBoolean over = new AtomicBoolean();
        CompletableFuture<Long> longest = CompletableFuture.supplyAsync(() -> pressUntil(over));
        try {
            work.run();
            Thread.sleep(aftermath.toMillis());
        } finally {
            over.set(true);
        }
        return Duration.ofNanos(longest.join()).toMillis();
    }

    private long pressUntil(AtomicBoolean over) {
        long longest = 0;
        do {
            long began = System.nanoTime();
            chats.presses(player, card, card.buttons().get(0), "");
            longest = Math.max(longest, System.nanoTime() - began);
        } while (!over.get());
        return longest;
    }
}
