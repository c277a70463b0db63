package laststick.runtime.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Decides which of a chat's waiting messages goes next, and when. It is a pure function, and changes nothing. */
final class SendPolicy {
    /** How long a move's card may wait for each move that is waiting: the promised five seconds, less the call. */
    private static final Duration MOVE_PATIENCE = Duration.ofMillis(4500);
    /** How long a reply gives way to moves before they start making room for it. */
    private static final Duration REPLY_PATIENCE = Duration.ofSeconds(4);

    /** Replies go round the people who wait for one. */
    private static final Comparator<Priority> ORDER = Comparator.comparing(Priority::urgency)
            .reversed()
            .thenComparingInt(waiting -> waiting.urgency == Urgency.REPLY ? waiting.round : 0)
            .thenComparing(Priority::since);

    /**
     * All that the policy knows of a message.
     *
     * @param round how many of the same person's replies go before this one
     */
    record Priority(Urgency urgency, Instant since, int round) {}

    /** @param index of the message, in the list that was given */
    record NextCall(int index, Instant at) {}

    private SendPolicy() {}

    /** Chooses among one or more messages that are all ready to go. */
    static NextCall choose(List<Priority> waiting, ChatRateLimit allowance, Instant now) {
        if (!allowance.isLimited()) {
            // In the order given: the first card may be the one that answers an interaction.
            return new NextCall(0, now);
        }
        List<Priority> queue = waiting.stream().sorted(ORDER).toList();
        Priority first = queue.get(0);
        if (first.urgency == Urgency.MINOR) {
            return new NextCall(waiting.indexOf(first), now.plus(allowance.waitForSpare()));
        }
        Instant allowed = now.plus(allowance.waitFor(1));
        int moves = (int)
                queue.stream().filter(each -> each.urgency == Urgency.MOVE).count();
        if (moves == 0 || moves == queue.size() || !isOverdueReply(queue.get(moves), now)) {
            return new NextCall(waiting.indexOf(first), allowed);
        }
        // Quick players would take every call for ever. So moves use up their patience, until that frees a call.
        Duration patience = MOVE_PATIENCE.multipliedBy(moves);
        boolean roomForReply = IntStream.range(0, moves)
                .noneMatch(i -> now.plus(allowance.waitFor(i + 2))
                        .isAfter(queue.get(i).since.plus(patience)));
        return roomForReply
                ? new NextCall(waiting.indexOf(queue.get(moves)), allowed)
                : new NextCall(waiting.indexOf(first), Collections.max(List.of(allowed, first.since.plus(patience))));
    }

    private static boolean isOverdueReply(Priority waiting, Instant now) {
        return waiting.urgency == Urgency.REPLY && now.isAfter(waiting.since.plus(REPLY_PATIENCE));
    }
}
