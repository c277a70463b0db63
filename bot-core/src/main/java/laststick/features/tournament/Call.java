package laststick.features.tournament;

import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.View;
import org.jspecify.annotations.Nullable;

/**
 * The mention that sends for one player.
 *
 * @param step of the match when they were sent for
 * @param view the message that has it, or null while it waits for others to share one with
 */
record Call(String match, Seat seat, int step, @Nullable String view) {
    /** Whether it asks for Ready, rather than for a move. */
    boolean isFirst() {
        return step == 0;
    }

    boolean isFor(String otherMatch, Seat otherSeat) {
        return match.equals(otherMatch) && seat == otherSeat;
    }

    boolean isIn(View message) {
        return message.id().equals(view);
    }

    boolean isUnanswered(Match now) {
        return now.step() == step && !(isFirst() && now.hasAgreed(seat));
    }

    Call in(@Nullable String message) {
        return new Call(match, seat, step, message);
    }
}
