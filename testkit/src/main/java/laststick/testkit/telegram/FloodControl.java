package laststick.testkit.telegram;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** The limits that posts and edits share. Answers to queries are free. */
final class FloodControl {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    /** Telegram allows "short bursts" and gives no number. */
    private static final int BURST = 5;

    private static final int GROUP_PER_MINUTE = 20;
    private static final int BROADCASTS_PER_SECOND = 30;
    /** Also assumed: a call is a broadcast when nobody has acted in its chat for this long. */
    private static final long PROMPTED_FOR = 15 * SECOND;
    /** A call this soon after a 429 may have left before the 429 arrived. */
    private static final long IN_FLIGHT = SECOND / 2;

    private final Map<Room, Allowance> allowances = new HashMap<>();
    private final Map<Room, Ban> bans = new ConcurrentHashMap<>();
    private final Deque<Long> broadcasts = new ArrayDeque<>();
    private volatile boolean enforced = true;

    void enforce(boolean on) {
        enforced = on;
    }

    boolean isEnforced() {
        return enforced;
    }

    /** Shuts the bot out of a chat, and returns the refusal that says so. */
    Refusal ban(Room room, long seconds, boolean deserved) {
        long now = System.nanoTime();
        bans.put(room, new Ban(now, now + seconds * SECOND));
        return Refusal.tooManyRequests(seconds, deserved);
    }

    /** Counts one post or edit, or throws the 429 that it earns. */
    void spend(Room room) {
        long now = System.nanoTime();
        Ban ban = bans.get(room);
        if (ban != null && now - ban.until < 0) {
            throw Refusal.tooManyRequests(seconds(ban.until - now), now - ban.since > IN_FLIGHT);
        }
        if (enforced) {
            count(room, now);
        }
    }

    private synchronized void count(Room room, long now) {
        Allowance allowance = allowances.computeIfAbsent(room, unused -> new Allowance(now));
        allowance.lastMinute.removeIf(at -> now - at >= 60 * SECOND);
        broadcasts.removeIf(at -> now - at >= SECOND);
        long debt = Math.max(0, allowance.refilledAt - now);
        Long lastAct = room.lastActNanos;
        boolean broadcast = lastAct == null || now - lastAct > PROMPTED_FOR;
        if (!room.isPrivate() && allowance.lastMinute.size() >= GROUP_PER_MINUTE) {
            throw ban(room, seconds(allowance.lastMinute.element() + 60 * SECOND - now), true);
        }
        if (debt > (BURST - 1) * SECOND || (broadcast && broadcasts.size() >= BROADCASTS_PER_SECOND)) {
            throw ban(room, 1, true);
        }
        allowance.refilledAt = now + debt + SECOND;
        allowance.lastMinute.add(now);
        if (broadcast) {
            broadcasts.add(now);
        }
    }

    private static long seconds(long nanos) {
        return (nanos + SECOND - 1) / SECOND;
    }

    private record Ban(long since, long until) {}

    private static final class Allowance {
        final Deque<Long> lastMinute = new ArrayDeque<>();
        long refilledAt;

        Allowance(long now) {
            refilledAt = now;
        }
    }
}
