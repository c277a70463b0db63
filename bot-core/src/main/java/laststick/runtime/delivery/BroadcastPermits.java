package laststick.runtime.delivery;

import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import laststick.base.Loop;

/**
 * Paces one platform's calls to chats where nobody has just acted, such as the redraws after a restart.
 *
 * <p>A permit is held until a second after its call has ended. However calls bunch up on their way, no more than there are
 * permits can then arrive within one second.
 */
final class BroadcastPermits {
    private static final Duration WINDOW = Duration.ofSeconds(1);
    /** A call that hangs gives its permit back after this long, so that it delays only its own chat. */
    private static final Duration LONGEST_HOLD = Duration.ofSeconds(4);

    private final Loop loop;
    private final Consumer<ChatQueue> onFree;
    private final Set<ChatQueue> first = new LinkedHashSet<>();
    private final Set<ChatQueue> others = new LinkedHashSet<>();
    private int free;

    /** @param onFree told when there is a permit for a chat that had to wait */
    BroadcastPermits(int perSecond, Loop loop, Consumer<ChatQueue> onFree) {
        this.free = perSecond;
        this.loop = loop;
        this.onFree = onFree;
    }

    /**
     * Returns what to run when the call has ended, or nothing if the chat has to wait.
     *
     * @param followsAnAct whether the card follows someone's act elsewhere, such as a rival's move, and so goes first
     */
    Optional<Runnable> acquire(ChatQueue chat, boolean followsAnAct) {
        if (free == 0) {
            (followsAnAct ? first : others).add(chat);
            return Optional.empty();
        }
        free--;
        AtomicBoolean held = new AtomicBoolean(true);
        Runnable release = () -> {
            if (held.getAndSet(false)) {
                free++;
                wake();
            }
        };
        loop.after(LONGEST_HOLD, release);
        return Optional.of(() -> loop.after(WINDOW, release));
    }

    int waitingChats() {
        return first.size() + others.size();
    }

    private void wake() {
        while (free > 0 && waitingChats() > 0) {
            Set<ChatQueue> waiting = first.isEmpty() ? others : first;
            ChatQueue chat = waiting.iterator().next();
            waiting.remove(chat);
            onFree.accept(chat);
        }
    }
}
