package laststick.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Which of a chat's waiting cards goes next, and when its allowance lets it. */
record Pick(Slot slot, Instant at) {
    /** How long a move's card may wait for each move that is waiting: the promised five seconds, less the call. */
    private static final Duration MOVE_PATIENCE = Duration.ofMillis(4500);
    /** How long a reply gives way to moves before they start making room for it. */
    private static final Duration REPLY_PATIENCE = Duration.ofSeconds(4);

    /** Replies go round the people who wait for one. */
    private static final Comparator<Slot> ORDER = Comparator.comparing(Slot::urgency)
            .reversed()
            .thenComparingInt(slot -> slot.urgency() == Urgency.REPLY ? slot.round() : 0)
            .thenComparing(Slot::since);

    /** Chooses among one or more cards that could all go now. */
    static Pick among(List<Slot> waiting, Allowance allowance, Instant now) {
        if (!allowance.isLimited()) {
            // In the order given: the first card may be the one that answers an interaction.
            return new Pick(waiting.get(0), now);
        }
        List<Slot> queue = waiting.stream().sorted(ORDER).toList();
        Slot first = queue.get(0);
        if (first.urgency() == Urgency.MINOR) {
            return new Pick(first, now.plus(allowance.waitForSpare()));
        }
        Instant allowed = now.plus(allowance.waitFor(1));
        int moves = (int)
                queue.stream().filter(slot -> slot.urgency() == Urgency.MOVE).count();
        if (moves == 0 || moves == queue.size() || !isOverdueReply(queue.get(moves), now)) {
            return new Pick(first, allowed);
        }
        // Quick players would take every call for ever. So moves use up their patience, until that frees a call.
        Duration patience = MOVE_PATIENCE.multipliedBy(moves);
        boolean roomForReply = IntStream.range(0, moves)
                .noneMatch(i -> now.plus(allowance.waitFor(i + 2))
                        .isAfter(queue.get(i).since().plus(patience)));
        return roomForReply
                ? new Pick(queue.get(moves), allowed)
                : new Pick(first, Collections.max(List.of(allowed, first.since().plus(patience))));
    }

    private static boolean isOverdueReply(Slot slot, Instant now) {
        return slot.urgency() == Urgency.REPLY && now.isAfter(slot.since().plus(REPLY_PATIENCE));
    }
}
